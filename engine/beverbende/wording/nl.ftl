# The cards.
beverbende-face = een kaart (0 tot en met 9, spiek, ruil of trek2x)

# Refusals.
refusal-face-unseen = Zeg welke kaart het is.
refusal-deal-due = Deel eerst de kaarten, en draai er een om voor de aflegstapel.
refusal-knock-due = Er heeft nog niemand geklopt, dus de ronde gaat door.
refusal-last-turn-due = { $player } krijgt nog een laatste beurt.
refusal-reveal-due =
    { $count ->
        [one] De beurten zijn voorbij. { $players } moet nu de eigen rij omdraaien.
       *[other] De beurten zijn voorbij. { $players } moeten nu hun rij omdraaien.
    }
refusal-replace-due = Vervang eerst elke actiekaart in de rijen door een kaart van de trekstapel.
refusal-not-your-turn = { $player } is aan de beurt.
refusal-draw-due = Na Trek twee keer moet { $player } van de trekstapel trekken.
refusal-take-action-card = In dit spel mag je ‘{ $face }’ niet van de aflegstapel nemen. Trek een kaart.
refusal-card-known = Iedereen zag dat kaart { $slot } van { $player } een ‘{ $face }’ is. Bekijk de kaart nog eens.
refusal-too-many-copies = Het spel heeft maar { $count } kaarten ‘{ $face }’, en dit zou er een te veel zijn. Bekijk de kaart nog eens.
refusal-ruil-own-row = Ruil met een kaart van een andere speler, niet met een van jezelf.
refusal-already-knocked = { $player } heeft in deze ronde al geklopt. Speel de laatste beurten.
refusal-knock-not-after-turn = { $player } mag alleen kloppen meteen na de eigen beurt.
refusal-knock-before-lap = In dit spel mag je pas kloppen als iedereen een beurt heeft gehad.
refusal-already-revealed = De rij van { $player } ligt al open. Draai de andere rijen om.
refusal-replace-not-played = In dit spel blijft een actiekaart in de rij liggen, en telt ze voor 9.
refusal-replace-number = Kaart { $slot } van { $player } is een getal, en blijft liggen. Alleen actiekaarten worden vervangen.
refusal-total-due = Ik mis voor deze ronde nog de punten van { $players }.
refusal-total-given = Ik heb voor { $player } in deze ronde al { $points } genoteerd. Klopt dat niet, maak het dan ongedaan.

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = plek { $slot }
beverbende-with = met { $player }
beverbende-some-card = een kaart
beverbende-top = de kaart die nu boven op de aflegstapel ligt
beverbende-new-card = de nieuwe kaart voor plek { $slot }
beverbende-ask-who = Wie speelt?
beverbende-ask-turn = Wat doe je?
beverbende-ask-out = Welke plek?
beverbende-ask-own = Welke van je kaarten?
beverbende-ask-other = Met wie?
beverbende-ask-theirs = Voor welke kaart van { $player }?
beverbende-ask-replace = Welke actiekaart vervang je?
beverbende-ask-start = Deel de kaarten, en draai er een om.
beverbende-ask-knock = Klop je?
beverbende-ask-reveal = Draai je rij om.
beverbende-answer-start = die kaart invoeren
beverbende-answer-knock = kloppen
beverbende-answer-reveal = de kaarten invoeren
beverbende-answer-take = { $face } nemen
beverbende-answer-keep = de getrokken kaart houden
beverbende-answer-discard = de getrokken kaart afleggen
beverbende-answer-spiek = Spiek spelen
beverbende-answer-ruil = Ruil spelen
beverbende-answer-trek2x = Trek twee keer spelen
beverbende-offer-draw = trekken
beverbende-offer-discard = afleggen
beverbende-offer-keep = houden

# Moves made.
beverbende-told-start = Ronde { $round }. Op de aflegstapel: { $face }.
beverbende-told-take = { $player } neemt { $top } voor plek { $slot }, en legt { $out } af.
beverbende-told-keep = { $player } trekt voor plek { $slot }, en legt { $out } af.
beverbende-told-discard = { $player } trekt { $face }, en legt die af.
beverbende-told-spiek = { $player } speelt Spiek, en bekijkt plek { $slot }.
beverbende-told-ruil = { $player } speelt Ruil: de eigen plek { $slot } voor plek { $theirs } van { $other }.
beverbende-told-trek2x = { $player } speelt Trek twee keer.
beverbende-told-knock = { $player } klopt!
beverbende-told-last-turns = De anderen krijgen nog één beurt.
beverbende-told-reveal = { $player } heeft { $faces }.
beverbende-told-total = { $player } heeft { $points }.
beverbende-told-row = { $player } heeft { $faces }. Dat maakt { $points }.
beverbende-told-replace = { $player } trekt voor plek { $slot }: { $face }.
beverbende-told-sees = Op plek { $slot }: { $face }.
beverbende-told-sees-drawn = Je trekt { $face }.

# The lesson: setting up.
lesson-beverbende-welcome = Welkom bij Beverbende! Je hebt vier gedekte kaarten, en die wil je zo laag mogelijk: wie de minste punten heeft, wint. De kunst is ze te onthouden. Antwoord met de nummers, en fouten maken mag.
lesson-beverbende-welcome-children = Dag, kleine bever! Je krijgt drie geheime kaarten. Kleine getallen zijn goed, en grote getallen moeten weg. Kun jij onthouden waar ze liggen? Dat zoeken we samen uit. Een groot iemand mag helpen met de toetsen.
lesson-beverbende-box = Haal de kaarten uit de doos, en schud ze. Geef iedereen er { $cards }, gedekt op een rij. Nog niet kijken! Leg de rest in het midden als trekstapel, en draai er één kaart naast open: dat is de aflegstapel.
lesson-beverbende-box-on-screen = Met de echte doos schud je, en geef je iedereen { $cards } kaarten, gedekt op een rij. De rest is de trekstapel, en één open kaart is de aflegstapel. Vandaag deel ik, en speel je tegen { $other }. Je ziet alleen je twee buitenste kaarten, één keer. Onthou ze dus goed!
lesson-looking = Nu bekijkt iedereen de twee buitenste kaarten van de eigen rij, stiekem en maar één keer. Onthou ze goed! De plekken tel je van links. Kun je de kaarten niet zien, doe dan mee met je telefoon: die leest ze alleen aan jou voor.

# The lesson: a turn.
lesson-turn = In je beurt neem je de open kaart, of je trekt er een en bekijkt ze stiekem. Een kaart die je houdt, vervangt er een uit je rij, en de oude gaat open op de aflegstapel. Een getrokken kaart mag daar ook meteen op.
lesson-taken-ask = Je hebt de open kaart genomen. Wat nu?
lesson-taken-1 = ze vervangt een van mijn kaarten
lesson-taken-1-reply = Juist. Neem ze dus alleen als ze laag is.
lesson-taken-2 = ik mag ze terugleggen
lesson-taken-2-reply = Alleen een getrokken kaart mag je weggooien. De open kaart moet in je rij.
lesson-taking = In je beurt mag je de open kaart nemen. Ze vervangt een van de jouwe. Die 1 is een prima kaart!
lesson-take-ask = Waar leg je de 1?
lesson-take-1 = rechts, op plek { $cards }
lesson-take-1-reply = Daar ligt je 2, en die is al laag. De 8 ligt links.
lesson-take-2 = links, op plek 1
lesson-take-2-reply = Ja! Dag, 8.
lesson-reorder-ask = Het zou handig zijn om je lage kaarten naast elkaar te leggen. Mag je ze verleggen?
lesson-reorder-1 = ja
lesson-reorder-1-reply = Handig wel, maar het mag niet. Elke kaart blijft op haar plek, zodat ook de anderen ze kunnen volgen.
lesson-reorder-2 = nee
lesson-reorder-2-reply = Juist. In een rij wisselen kaarten nooit van plek.
lesson-draw-ask = De open kaart is een 9. Wat doe je?
lesson-draw-1 = ze nemen
lesson-draw-1-reply = Een 9 is de slechtste kaart, en je zou ze moeten houden.
lesson-draw-2 = een kaart trekken
lesson-draw-2-reply = Goed. Een kaart die je trekt, mag je altijd weggooien.
lesson-discard-ask = Wat doe je met deze 9?
lesson-discard-1 = houden
lesson-discard-1-reply = Geen enkele kaart van jou is slechter dan een 9. Weg ermee!
lesson-discard-2 = afleggen
lesson-discard-2-reply = Ja. En nu je tweede kans.
lesson-keep-ask = Een 3 wil je houden. Weet je nog waar je 7 ligt?
lesson-keep-1 = plek 1
lesson-keep-1-reply = Dat is de 1 die je nam. De 7 vond je met Spiek.
lesson-keep-2 = plek 2
lesson-keep-2-reply = Wat een geheugen!
lesson-keep-3 = plek { $cards }
lesson-keep-3-reply = Dat is je 2. De 7 vond je met Spiek.
lesson-your-turn = Speel nu zelf een beurt.

# The lesson: action cards.
lesson-red-cards = Begin maar! Trek je een rode kaart, leg ze dan op de aflegstapel, en ik zeg wat ze doet.
lesson-actions = De rode kaarten zijn actiekaarten. Ze werken alleen als ze vers van de trekstapel komen.
lesson-discarded-action-ask = Op de aflegstapel ligt een actiekaart. Mag je ze nemen en de actie doen?
lesson-discarded-action-1 = ja
lesson-discarded-action-1-reply = Van de aflegstapel doet ze niets. Ze komt dan alleen in je rij, en kost je punten.
lesson-discarded-action-2 = nee, ik trek een kaart
lesson-discarded-action-2-reply = Juist. Op de aflegstapel is haar kracht op.
lesson-peek-ask = Welke kaart bekijk je?
lesson-peek-1 = plek 1
lesson-peek-1-reply = Die ken je al: het is de 1 die je nam. Neem er een die je nog nooit zag.
lesson-peek-2 = plek 2
lesson-peek-2-reply = Goed, die is nog geheim.
lesson-swapped = Oei! Met Ruil wisselt een speler een eigen kaart met die van een ander. Je hebt een nieuwe kaart.
lesson-swapping = Met Ruil wissel je een van je kaarten met een van een andere speler.
lesson-swap-ask = Mag je de kaart bekijken die je bij een ruil krijgt?
lesson-swap-1 = ja
lesson-swap-1-reply = Niet spieken! Beide kaarten blijven gedekt, en niemand kijkt.
lesson-swap-2 = nee
lesson-swap-2-reply = Juist. Het blijft een verrassing, tenzij je eerder goed oplette.

# The lesson: the end.
lesson-knock =
    { $cards ->
        [3] Denk je dat jouw rij de laagste is? Klop dan, meteen na je beurt, en meld het me met een toets. De anderen krijgen een laatste beurt, en alle kaarten gaan open. Bij 7 of minder is het een goed moment.
       *[other] Denk je dat jouw rij de laagste is? Klop dan, meteen na je beurt, en meld het me met een toets. De anderen krijgen een laatste beurt, en alle kaarten gaan open. Bij 10 of minder is het een goed moment.
    }
lesson-nine-ask = Op het einde telt elke kaart voor haar getal. Wat denk je dat een actiekaart in een rij telt?
lesson-nine-1 = niets
lesson-nine-1-reply = Was het maar waar! Ze is even slecht als het hoogste getal.
lesson-nine-2 = 5 punten
lesson-nine-2-reply = Nog erger: ze is even slecht als het hoogste getal.
lesson-nine-3 = 9 punten
lesson-nine-3-reply = Ja, 9. Hou dus geen actiekaarten in je rij.
lesson-beverbende-done = Goed gedaan, je kunt Beverbende spelen! Een heel spel heeft één ronde per speler, en het laagste totaal wint. Jonge kinderen kunnen spelen, en deze les volgen, met drie kaarten: kies dat bij de regels.
lesson-beverbende-done-children = Hoera, nu ben je een echte bever! Speel zo vaak je wilt. Worden drie kaarten makkelijk, probeer er dan vier.
lesson-again = Probeer het nog eens.

# Without a camera.
screen-undone-draw = { $player } trekt een kaart.
screen-undone-look = het kijken van { $player }.
refusal-robot-needs-dealer = De coach kan geen echte kaarten vasthouden, en speelt Beverbende alleen op het scherm.

# Beverbende.
screen-new-game = We spelen Beverbende.
screen-round-scores = Deze ronde: { $totals }.
screen-ask-deal = Klaar voor de volgende ronde?
screen-answer-deal = delen
screen-ask-look = { $player }, klaar om je twee buitenste kaarten te zien? De anderen kijken en luisteren niet mee.
screen-ask-look-again = { $player }, je kaarten bekijken?
screen-answer-look = bekijken
screen-answer-draw = een kaart trekken
screen-answer-draw-in-company = een kaart trekken, die alleen jij mag zien
screen-play-on = doorspelen
refusal-look-once = Je bekijkt je buitenste kaarten maar één keer, meteen na het delen.
refusal-look-first = { $player } moet eerst de buitenste kaarten bekijken.
refusal-draw-first = Trek eerst een kaart, of neem de bovenste van de aflegstapel.
refusal-already-drawn = Je hebt al een kaart getrokken. Hou ze, leg ze af of speel ze.
refusal-other-card-drawn = Je kunt alleen de actiekaart spelen die je net getrokken hebt.
refusal-other-deal = Deze zetten zijn met andere kaarten gespeeld, dus het spel kan er niet mee verder.

# Just keeping the score.
scores-how = Speel de ronde, en geef me dan de punten. Moet ik een rij optellen, druk dan op de schuine streep.
scores-round = Ronde { $round } van { $rounds }.
scores-starter = { $player } begint.
scores-how-many = hoeveel punten
scores-ask-row = Zal ik de rij van { $player } optellen?
scores-answer-row = de kaarten invoeren
scores-lead =
    { $count ->
        [one] { $players } staat voor.
       *[other] { $players } staan samen voor.
    }
scores-level = Het staat gelijk.
refusal-only-scores = In dit spel houd ik alleen de score bij. Geef me de punten als de ronde voorbij is.

# Why a key does not work now.
beverbende-key-no-pass = Passen kan niet.
beverbende-key-knock-later = Kloppen doe je na je zet.
beverbende-key-knocked = Er is al geklopt.
beverbende-key-drawn = Je hebt al getrokken.
beverbende-key-must-draw = Nu moet je trekken.
beverbende-key-other-card = Die kaart heb je niet getrokken.
beverbende-key-draw-first = Trek eerst een kaart.
beverbende-key-places = Er zijn maar { $count } plekken.
