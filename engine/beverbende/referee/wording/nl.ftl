# What may be done now.
table-cards-ready = Klaar. Deel de kaarten, en draai er een om.
table-deal = Ronde { $round }: geef iedereen { $size } kaarten, en draai er een om.
table-deal-again = Deel opnieuw.
table-look = Bekijk je buitenste kaarten.
table-anyone = Wie wil, begint.
table-turn = { $player } is aan de beurt.
table-last-turn = Laatste beurt voor { $player }.
table-take-or-draw = Neem { $top }, of trek.
table-draw = Trek een kaart.
table-draw-again =
    { $count ->
        [one] Trek je tweede kaart.
       *[other] Trek opnieuw. Leg je die ongebruikt af, dan trek je er nog een.
    }
table-use-spiek = Spiek: je mag een van je eigen kaarten bekijken.
table-use-ruil = Ruil: je mag een van je kaarten ruilen met die van een ander, zonder te kijken.
table-reveal = De ronde is voorbij. Draai alle rijen om.
table-replace = Vervang elke actiekaart door een kaart van de trekstapel, tot er een getal komt.
table-discarded = Op de aflegstapel: { $top }.
table-must-replace = De { $top } is van de aflegstapel genomen. Die moet een kaart van je rij vervangen.

# The record.
table-as-it-lies = Ik neem de tafel zoals ze ligt, met { $top } op de aflegstapel.
table-taken-back = Ik neem de laatste zet terug.
table-taken-back-too = En die daarvoor.
table-noted = Genoteerd.
table-corrected = De kaart is verbeterd.
table-points = { $player } { $points }
table-round-scores = Ronde { $round }: { $scores }.
table-totals = In totaal: { $scores }.
table-winners =
    { $count ->
        [one] { $players } wint!
       *[other] { $players } winnen samen!
    }

# Doubts and questions.
table-unclear-move = Die zet heb ik niet goed gezien.
table-unclear-card = Ik lees ‘{ $face }’, maar niet duidelijk. Verbeter me als het een andere kaart is.
table-unread-top = Ik kan de bovenste kaart van de aflegstapel niet lezen. Leg ze recht, uit de weerschijn.
table-unread-row = Ik kan de rij van { $player } niet helemaal lezen. Schuif de kaarten uit elkaar, uit de weerschijn.
table-unread-round = Er is opnieuw gedeeld, maar ik heb niet alle rijen van de vorige ronde gezien. Voer in wat ontbreekt.
table-whose-turn = Was { $player } aan de beurt? Misschien heb ik een zet gemist, dus ik ga vanaf hier verder.
table-lost-track = Ik heb iets gemist, en weet niet meer welke kaart waar ligt.
table-no-knock = Er ligt een rij open, en ik heb niemand horen kloppen.
table-ended-early = De rijen liggen open voordat iedereen een laatste beurt had. Ik tel ze zoals ze liggen.
table-rows-differ = Ik zie { $rows } rijen, voor { $players } spelers. Zijn alle rijen in beeld?
table-if-missed = Alleen als ik het gemist heb. { $question }
table-ask-who-knocked = Wie heeft geklopt?
table-ask-knock = Wie klopt?
table-knocks = { $player } klopt
table-ask-top = Welke kaart ligt boven op de aflegstapel?
table-ask-places = { $player }, vul alleen { $count ->
        [one] plek
       *[other] de plekken
    } { $slots } in.
table-enter-top = die kaart invoeren
table-no-move = dat was geen zet
refusal-no-question = Er is nu geen twijfel over een zet. Je kunt de laatste zet wel terugnemen.

# Fouls. Each says how to mend it.
table-resolved = Dat is hersteld. Speel verder.
table-foul-row-out-of-turn = De rij van { $player } is veranderd, maar { $due } is aan de beurt. Leg de kaarten terug, met { $top } op de aflegstapel.
table-foul-swap = Kaarten van { $players } zijn zonder Ruil verwisseld. Leg ze terug.
table-foul-take-replaces-nothing = De { $top } is van de aflegstapel genomen, en moet dus een kaart van de rij vervangen. Leg die kaart af.
table-foul-action-from-discard-spiek = Een Spiek van de aflegstapel werkt niet, dus { $player } mag niet kijken. Verklap niets, en speel verder.
table-foul-action-from-discard-ruil = Een Ruil van de aflegstapel werkt niet. Ruil de twee kaarten terug.
table-foul-action-from-discard-trek2x = Een Trek twee keer van de aflegstapel werkt niet. Leg de kaarten terug, met { $top } op de aflegstapel.
table-foul-action-from-row-spiek = Een Spiek die uit een rij komt werkt niet, dus { $player } mag niet kijken. Verklap niets, en speel verder.
table-foul-action-from-row-ruil = Een Ruil die uit een rij komt werkt niet. Ruil de twee kaarten terug.
table-foul-action-from-row-trek2x = Een Trek twee keer die uit een rij komt werkt niet. Leg de kaarten terug, met { $top } op de aflegstapel.
table-foul-row-count = De rij van { $player } heeft { $count } kaarten, en moet er { $size } hebben. Zet dat recht.
table-foul-card-moved = Iedereen zag de { $face } naar plek { $slot } van { $player } gaan, en er kwam een andere kaart uit. Neem de zet terug, en leg de rij weer op volgorde.
table-foul-card-moved-shown = Iedereen zag de { $face } naar plek { $slot } van { $player } gaan, en daar ligt ze niet. Leg de rij weer op volgorde.
table-foul-turn-after-end = De ronde is voorbij, en niemand krijgt nog een beurt. Leg de kaarten terug, met { $top } op de aflegstapel.
table-foul-take-action-card = In dit spel mag je de { $top } niet nemen. Leg de kaarten terug, en trek een kaart.
table-foul-draw-due = Na Trek twee keer moet { $player } trekken, niet nemen. Leg de kaarten terug, met { $top } op de aflegstapel.
refusal-camera-reads-rows = Ik lees de rijen van de tafel, dus draai ze om. Wil je alleen de punten geven, ga dan zonder camera verder.
