# Parts of sentences.
clever-bonus-yellow = de gele bonus
clever-bonus-turquoise = de blauwgroene bonus
clever-bonus-blue = de blauwe bonus
clever-bonus-brown = de bruine bonus
clever-bonus-pink = de roze bonus
clever-bonus-any = de zwarte bonus
clever-blue-left = links in blauw
clever-blue-right = rechts in blauw
clever-blue-area = in blauw
clever-brown-fits =
    { $count ->
        [0] een { $number } past niet meer in bruin
       *[other] een { $number } past in vakje { $cells }
    }

# Outside the grammar.
refusal-die-twice = { CAPITAL($die) } staat er twee keer. Van elke kleur is er één dobbelsteen.
refusal-as-missing = Zeg in welke kleur wit komt, na een eventuele joker, zoals in ‘white as pink’.
refusal-as-misplaced = Alleen wit mag in een andere kleur. Laat ‘as’ weg.
refusal-rows-not-rising = Schrijf de rijen van laag naar hoog, elk één keer, zoals in ‘rows 1 3’.

# The turn.
refusal-where-missing = Dat past op meer dan één manier. Kies { $choices }.
refusal-roll-due = Gooi eerst { $dice }.
refusal-roll-wrong-dice = Gooi precies deze dobbelstenen: { $dice }.
refusal-no-roll-left = Deze beurt heeft geen worp meer. Maak de beurt af voor je opnieuw gooit.
refusal-pick-due = { $player } moet eerst kiezen wat er met deze worp gebeurt.
refusal-rolls-over = { $player } heeft alle worpen gehad. Alleen een extra dobbelsteen kan nog.
refusal-rolls-not-over = { $player } moet wachten tot { $active } klaar is met gooien en kiezen.
refusal-already-picked = { $player } heeft in deze beurt al gekozen of gepast. Nog een dobbelsteen kost een extra dobbelsteen.
refusal-passive-due =
    { $count ->
        [one] { $players } moet eerst een dobbelsteen van het dienblad kiezen, of passen.
       *[other] { $players } moeten eerst elk een dobbelsteen van het dienblad kiezen, of passen.
    }
refusal-die-not-rolled = { CAPITAL($die) } zat niet in deze worp. Kies { $dice }.
refusal-tray-first = { CAPITAL($die) } ligt op een dobbelsteenveld. Die mag je alleen kiezen als niets op het dienblad past, en je kunt { $dice } gebruiken.
refusal-pass-not-stuck = In dit spel mag je alleen passen als geen enkele dobbelsteen past. Kies { $dice }.
refusal-place-due = Leg eerst de drie laagste dobbelstenen op het dienblad, en de andere op de dobbelsteenvelden.
refusal-place-not-due = Zo verdeel je de dobbelstenen alleen in een solospel, meteen na de worp van de passieve beurt.
refusal-place-die-missing = Leg elke dobbelsteen één keer neer. Je vergat { $dice }.
refusal-place-tray-higher = De drie laagste dobbelstenen gaan op het dienblad. Wissel { $high } en { $low } om.

# Bonuses and actions.
refusal-bonus-waiting = { $player } moet eerst { $bonuses } invullen.
refusal-no-bonus = { $player } heeft geen bonus om in te vullen.
refusal-reroll-not-active = Alleen de actieve speler mag overgooien, en niemand in de passieve solobeurt.
refusal-no-reroll = { $player } kan niet meer overgooien. Speel verder met deze worp.
refusal-no-extra = { $player } heeft geen extra dobbelsteen om te gebruiken.
refusal-extra-too-early = Een extra dobbelsteen komt aan het eind van de beurt, nadat { $player } voor het laatst gekozen of gepast heeft.
refusal-extra-die-used = Je hebt { $die } in deze beurt al als extra dobbelsteen gebruikt. Kies een andere.
refusal-no-joker = { $player } heeft geen joker. Gebruik het getal van de dobbelsteen.
refusal-joker-same-number = De dobbelsteen toont al een { $number }. Bewaar je joker.
refusal-joker-wrong-number = Je hebt geen joker voor een { $number }, alleen voor een { $numbers }.

# The areas.
refusal-yellow-wrong-row = Deze dobbelsteen hoort bij worp { $row }, dus de { $number } komt in gele rij { $row }.
refusal-yellow-not-grey = Deze dobbelsteen moet in geel op een grijs vakje. De grijze { $number } staat in rij { $row }.
refusal-yellow-cell-taken =
    { $count ->
        [one] De gele { $number } in rij { $rows } is al aangekruist. Kies iets anders.
       *[other] De gele { $number } is al aangekruist in rij { $rows }. Kies een ander getal.
    }
refusal-turquoise-column-full = Elke blauwgroene { $number } is al aangekruist. Kies iets anders.
refusal-turquoise-cell-taken = De blauwgroene { $number } in rij { $row } is al aangekruist. Neem rij { $free }.
refusal-turquoise-too-many =
    { $most ->
        [one] Je krijgt één kruisje, want er ligt geen andere { $number } bij deze dobbelsteen.
       *[other] Je krijgt hoogstens { $most } kruisjes: één voor deze dobbelsteen, en één voor elke andere { $number } die erbij ligt.
    }
refusal-turquoise-bonus-once = Een bonus geeft één blauwgroen kruisje. Kies één rij.
refusal-blue-wrong-number = { $number } past niet { $place }; daar heb je { $fitting } nodig.
refusal-blue-closed = Er past niets meer { $place }. Kies iets anders.
refusal-blue-seven-never = In dit spel mag je geen 7 in blauw schrijven. Kies iets anders.
refusal-blue-seven-twice = In dit spel mag een 7 niet meteen na een 7 komen, ook niet na de gedrukte.
refusal-brown-no-cell = Rechts van je laatste kruisje staat geen bruine { $number } meer. Kies iets anders.
refusal-brown-wrong-number = Bruin vakje { $cell } vraagt een { $shown }; { $advice }.
refusal-brown-cell-taken = Bruin vakje { $cell } is al aangekruist; { $advice }.
refusal-brown-cell-passed = Bruin vakje { $cell } ligt links van je laatste kruisje; { $advice }.
refusal-pink-first-half = In het eerste roze vakje komt altijd de helft van het getal.
refusal-pink-full = Roze is vol. Kies iets anders.

# Paper sheets, and the table as it lies.
refusal-sheet-on-paper = { $player } speelt op een papieren blad, en schrijft dit daarop.
refusal-sheet-not-on-paper = { $player } heeft geen papieren blad. Zeg waar elke dobbelsteen komt.
refusal-paper-score-impossible = { CAPITAL($area) } kan niet op { $points } uitkomen. Tel nog eens: het dichtst in de buurt komt { $nearest }.
refusal-paper-turn-not-due = { $player } is niet aan de beurt om te gooien.
refusal-table-in-the-past = Die beurt is al voorbij. Neem zetten terug om ernaar terug te gaan.
refusal-table-die-missing = Geef de getallen van alle zes de dobbelstenen.
refusal-table-fields = Op een dobbelsteenveld ligt één dobbelsteen, en het blijft leeg tot er uit die worp gekozen is.
refusal-table-loose-dice = Een worp heeft minstens één losse dobbelsteen nodig. Na de worpen ligt elke dobbelsteen op het dienblad of een dobbelsteenveld.

# What a move gives. German names a reward in the nominative.
clever-reward-reroll = een keer overgooien
clever-reward-joker = een joker
clever-reward-extra = een extra dobbelsteen
clever-reward-fox = een vos
clever-reward-yellow = een gele bonus
clever-reward-turquoise = een blauwgroene bonus
clever-reward-blue = een blauwe bonus
clever-reward-brown = een bruine bonus
clever-reward-pink = een roze bonus
clever-reward-any = een zwarte bonus
clever-skips =
    { $count ->
        [one] slaat 1 vakje over
       *[other] slaat { $count } vakjes over
    }
clever-loses-dice =
    { $count ->
        [one] kost 1 dobbelsteen
       *[other] kost { $count } dobbelstenen
    }
clever-loses-rolls = daarna geen worp meer

# Menus.
clever-ask-die = Welke dobbelsteen?
clever-ask-extra = Welke extra dobbelsteen?
clever-ask-bonus = Welke bonus?
clever-ask-area = In welke kleur?
clever-ask-number = Welk getal?
clever-ask-blue = Links of rechts?
clever-ask-brown = Welk vakje?
clever-ask-row = Welke rij?
clever-ask-another-row = En welke rij nog?
clever-ask-pink = De helft, of maal { $factor }?
clever-ask-tray = Welke drie dobbelstenen liggen op het dienblad?
clever-ask-field = Op welk dobbelsteenveld ligt { $die }?
clever-ask-next = Is iedereen klaar?
clever-ask-roll =
    { $count ->
        [6] Gooi alle zes de dobbelstenen, en voer de getallen in.
        [one] Gooi { $dice }, en voer het getal in.
       *[other] Gooi { $dice }, en voer de getallen in.
    }
clever-answer-roll = de worp invoeren
clever-answer-joker = met een joker
clever-answer-reroll = overgooien
clever-answer-pass = passen
clever-answer-no-more = zo laten
clever-answer-next = de beurt afsluiten
clever-answer-field = veld { $field }
clever-as-number = als een { $number }
clever-in-area = in { $area }
clever-place-rows =
    { $count ->
        [one] rij { $rows }
       *[other] rijen { $rows }
    }
clever-place-left = { $number } links
clever-place-right = { $number } rechts
clever-way-left = links
clever-way-right = rechts
clever-way-half = de helft
clever-way-times = maal
clever-place-cell = vakje { $number }
clever-place-half = de helft
clever-place-times = maal { $factor }

# Moves made.
clever-told-roll = { CAPITAL($dice) }.
clever-told-place = Op het dienblad: { $dice }.
clever-told-pick = { $player } kiest { $entry }: { $gains }.
clever-told-extra = { $player } neemt als extra dobbelsteen { $entry }: { $gains }.
clever-told-bonus = { $player } gebruikt een bonus voor { $entry }: { $gains }.
clever-told-paper = { $player } kiest { $die }.
clever-told-pass = { $player } past.
clever-told-reroll = { $player } gooit over.
clever-told-next = De beurt is voorbij.
clever-said-pick = { $player } kiest { $entry }.
clever-said-extra = { $player } neemt ook { $entry }.
clever-said-bonus = { $player } noteert { $entry }.
clever-said-earns = Dat geeft { $rewards }.

# A paper sheet's points.
clever-ask-score = { $player }: zal ik je blad optellen?
clever-ask-points = { $player }, de punten op je blad.
clever-ask-points-again = { $player }, je score klopte niet. Tel je blad opnieuw op.
clever-answer-score = de vijf kleuren en de vossen invullen
clever-fox-count = aantal vossen

# The lesson: setting up.
lesson-clever-welcome = Welkom bij Clever! Je gooit, kiest een dobbelsteen en vult die in bij zijn kleur. Wie de meeste punten heeft, wint. We leren al spelend: antwoord met de nummers, en fouten maken mag.
lesson-clever-box = Open de doos. Neem de zes dobbelstenen eruit, en voor iedereen een blad en een stift. Zet de open doos naast de plek waar je gooit: de schaal die erin gedrukt staat, is het zilveren dienblad. Ik hou je score ook bij, dus schrijven hoeft niet.
lesson-clever-box-on-screen = Met de echte doos neemt iedereen een blad en een stift, en één speler de zes dobbelstenen. De open doos komt in het midden: de schaal die erin gedrukt staat, is het zilveren dienblad. Vandaag gooi ik, en hou ik je blad bij.
lesson-dice-in-hand = Neem alle zes de dobbelstenen in je hand. Kies beginnen, en gooi ze dan.

# The lesson: picking.
lesson-picking = Je krijgt drie worpen, en kiest uit elke worp één dobbelsteen. Maar pas op: elke dobbelsteen die lager is dan je keuze, gaat op het dienblad, en daar gooi je niet meer mee.
lesson-first-ask = Welke dobbelsteen kies je eerst?
lesson-first-1 = roze 6
lesson-first-1-reply = Verleidelijk! Maar de vijf andere zijn lager. Ze gaan dan op het dienblad, en je bent twee worpen kwijt.
lesson-first-2 = geel 2
lesson-first-2-reply = Goed gekozen. Niets is lager, dus je houdt vijf dobbelstenen.
lesson-high-ask = Welke dobbelsteen kies je dus meestal best eerst?
lesson-high-1 = de hoogste
lesson-high-1-reply = Verleidelijk! Maar alle lagere gaan dan op het dienblad, en misschien hou je niets over om te gooien.
lesson-high-2 = een lage
lesson-high-2-reply = Ja. Begin laag, en bewaar de hoge voor je laatste worp.
lesson-laying = Leg de dobbelsteen die je kiest op het bovenste witte veld van je blad, en de lagere op het dienblad. Gooi dan de rest. Of vraag je opties en kies met een nummer; dan help ik je verder.
lesson-equal-ask = Een andere dobbelsteen toont hetzelfde getal als je keuze. Waar gaat die heen?
lesson-equal-1 = op het dienblad
lesson-equal-1-reply = Alleen lagere dobbelstenen gaan op het dienblad. Een gelijke blijft in het spel.
lesson-equal-2 = mee in de volgende worp
lesson-equal-2-reply = Juist: gelijke dobbelstenen blijven in het spel.
lesson-lost-rolls = Die dobbelsteen was zo hoog dat er niets meer te gooien is. Dat mag, maar een lagere keuze levert meestal meer op.

# The lesson: the areas.
lesson-yellow = Geel heeft drie rijen, één voor elke worp. Je kruist het getal aan in de rij van die worp. Hoe voller een rij, hoe meer elk kruisje waard is.
lesson-turquoise = Blauwgroen houdt van tweelingen. Kruis het getal aan in een van de vijf rijen, en nog eens voor elke dobbelsteen met dat getal die je deze beurt al gekozen hebt.
lesson-turquoise-ask = Je koos een gele 2, en neemt nu blauwgroen 2. Hoeveel kruisjes krijg je?
lesson-turquoise-1 = één
lesson-turquoise-1-reply = Je krijgt er meer: de gele 2 is gelijk, en geeft een kruisje erbij.
lesson-turquoise-2 = twee
lesson-turquoise-2-reply = Ja, twee kruisjes met één dobbelsteen.
lesson-blue = Blauw komt nooit alleen: je telt de witte dobbelsteen erbij, waar die ook ligt. Blauw begint met een 7 in het midden. Naar links tel je af, naar rechts op, telkens één. Met een nieuwe 7 begin je aan een kant opnieuw.
lesson-blue-ask = Blauw toont 3, en wit 5. Wat schrijf je naast de 7?
lesson-blue-1 = een 3, links
lesson-blue-1-reply = Vergeet wit niet: blauw 3 plus wit 5 is 8.
lesson-blue-2 = een 8, links
lesson-blue-2-reply = 8 klopt, maar links tel je af. Daar hoort een 6.
lesson-blue-3 = een 8, rechts
lesson-blue-3-reply = Precies. Daarna wil de rechterkant een 9.
lesson-brown = Bruin is een pad van twaalf getallen, van links naar rechts. Je mag vooruit springen, maar nooit terug. Hoe meer kruisjes, hoe meer punten.
lesson-brown-ask = Je neemt bruin 1. In vakje 1 en vakje 10 staat een 1. Wat is slimmer?
lesson-brown-1 = vakje 1
lesson-brown-1-reply = Goed: het hele pad blijft open.
lesson-brown-2 = vakje 10
lesson-brown-2-reply = Dat mag, maar de negen vakjes ervoor ben je dan voorgoed kwijt.
lesson-pink = In roze past elk getal, en wat je schrijft, is je score. Schrijf de helft, naar boven afgerond, en krijg de bonus van het vakje. Of vermenigvuldig, zonder bonus. Het eerste vakje is altijd de helft.
lesson-pink-ask = Je neemt roze 3 voor het eerste vakje. Wat schrijf je?
lesson-pink-1 = een 1
lesson-pink-1-reply = De helft van 3 is anderhalf, en je mag naar boven afronden.
lesson-pink-2 = een 2
lesson-pink-2-reply = Ja, de helft van 3, naar boven afgerond.
lesson-pink-3 = een 3
lesson-pink-3-reply = In het eerste vakje komt altijd de helft.
lesson-white = Wit kan alles: die mag in elke kleur.
lesson-white-ask = Je neemt wit 5 voor bruin. Ernaast liggen geel 6, blauw 5 en roze 3. Wat gaat op het dienblad?
lesson-white-1 = geel 6
lesson-white-1-reply = Die is hoger, dus daar gooi je opnieuw mee.
lesson-white-2 = roze 3
lesson-white-2-reply = Juist, alleen die is lager.
lesson-white-3 = niets
lesson-white-3-reply = Wit kan alles, maar ook wit stuurt lagere dobbelstenen naar het dienblad.

# The lesson: the tray.
lesson-passive = Na de laatste worp gaat de rest op het dienblad. De anderen kiezen daar nu elk één dobbelsteen, en laten die liggen. Dan neemt de volgende speler alle zes.
lesson-passive-solo = Met vrienden kies je na elk van hun beurten één dobbelsteen van het dienblad. Alleen doen we dat na: alle zes worden gegooid, de drie laagste gaan op het dienblad, en daar kies je er een van.
lesson-grey = Van het dienblad mag geel alleen op de grijze vakjes: 5 en 6 in de eerste rij, 3 en 4 in de tweede, 1 en 2 in de derde.
lesson-grey-ask = Je neemt geel 3 van het dienblad. Waar komt die?
lesson-grey-1 = in de eerste rij
lesson-grey-1-reply = Daar zijn alleen de 5 en de 6 grijs.
lesson-grey-2 = in de tweede rij
lesson-grey-2-reply = Juist, daar is de 3 grijs.
lesson-grey-3 = in een rij naar keuze
lesson-grey-3-reply = Van het dienblad heb je geen keuze. Zoek de rij waar de 3 grijs is.

# The lesson: actions, bonuses and foxes.
lesson-reroll = Valt een worp tegen? Je begint het spel met één keer overgooien: dan gaan die dobbelstenen opnieuw.
lesson-your-choice = Nu kies je zelf, zoals in een echt spel: neem een dobbelsteen van het dienblad.
lesson-extra = Met een extra dobbelsteen vul je aan het eind van een beurt nog een van de zes in. Je mag hem bewaren voor later.
lesson-joker = Met een joker telt een dobbelsteen als een ander getal. Je eerste joker maakt er een 3 van, de volgende een 4, een 5 en een 6.
lesson-bonus = Sommige vakjes geven een gekleurde bonus: meteen een gratis getal in die kleur. En de ene bonus kan de volgende opleveren!
lesson-use-joker = Probeer maar! Geel toont 1, maar een gele 3 komt onder je andere 3, en dat geeft een bonus. Kies de joker, en dan geel.
lesson-answer-joker = de joker gebruiken, en geel 3 aankruisen
lesson-joker-ask = Je kiest een 6, en je joker maakt er een 3 van. Welke dobbelstenen gaan op het dienblad?
lesson-joker-1 = alles onder de 6
lesson-joker-1-reply = Juist. De joker verandert wat je opschrijft, niet de dobbelsteen.
lesson-joker-2 = alles onder de 3
lesson-joker-2-reply = De dobbelsteen wordt niet gedraaid. Voor het dienblad blijft het een 6.
lesson-use-bonus = De jouwe is blauw. Er hoort geen dobbelsteen bij: kies zelf een getal dat past.
lesson-bonus-ask = Je verdient een blauwe bonus. Welk getal schrijf je op?
lesson-bonus-1 = een getal naar keuze, als het past
lesson-bonus-1-reply = Ja, je kiest zelf. Maar bewaren voor later kan niet.
lesson-bonus-2 = wat blauw en wit tonen
lesson-bonus-2-reply = Bij een bonus hoort geen dobbelsteen, dus daar zit je niet aan vast.
lesson-use-extra = We gebruiken de jouwe voor roze 3, want roze is nog leeg.
lesson-foxes = Tot slot de vossen, die je onderweg verdient. Op het einde is elke vos evenveel waard als je laagste kleur.
lesson-foxes-ask = Stel, je hebt twee vossen. Vier kleuren geven elk 20, en één is leeg. Wat zijn de vossen waard?
lesson-foxes-1 = 40 punten
lesson-foxes-1-reply = Was het maar waar! De lege kleur telt ook mee, en die is de laagste.
lesson-foxes-2 = 20 punten
lesson-foxes-2-reply = Elke vos telt als je laagste kleur, en dat is hier de lege.
lesson-foxes-3 = niets
lesson-foxes-3-reply = Helaas wel. Vul dus in elke kleur iets in.
lesson-clever-done = Goed gedaan, je kunt Clever spelen! De les stopt hier, en je mag het spel uitspelen. Via het menu vraag je altijd waarom iets niet mag, wat een woord betekent, of een tip.

# Without a camera.
screen-next-round = Ronde { $round }.
screen-last-round = Ronde { $round }, de laatste.
screen-round-gift = Rondebonus: { $reward }.
screen-turn = { $player } is aan de beurt.
screen-solo-turn = Nu de passieve beurt.
screen-roll = Worp { $roll }: { $dice }.
screen-to-tray = Naar het dienblad: { $dice }.
screen-move-dice =
    { $count ->
        [0] Leg { $die } op veld { $field }.
       *[other] Leg { $die } op veld { $field }, en { $sent } op het dienblad.
    }
screen-nothing-fits = Er past niets.
screen-ask-extra = { $player }, een extra dobbelsteen?
screen-ask-last-extra = { $player }, een extra dobbelsteen? Het is je laatste kans.
screen-game-over = Het spel is afgelopen.
screen-stars = Sterren: { $stars } van de 5.

# Why a key does not work now.
clever-key-on-tray = { CAPITAL($die) } ligt op het dienblad.
clever-key-picked = { CAPITAL($die) } is al gekozen.
clever-key-not-thrown = { CAPITAL($die) } zit niet in deze worp.
clever-key-used = { CAPITAL($die) } heb je net gebruikt.
clever-key-fits-nowhere = { CAPITAL($die) } past nergens.
clever-key-needs-joker = { CAPITAL($die) } kan alleen met een joker.
clever-key-no-joker = Je hebt geen joker.
clever-key-joker-useless = Een joker helpt hier niet.
clever-key-joker-useless-for = Een joker helpt niet bij { $die }.
clever-key-joker-number = Je joker is voor een { $numbers }.
clever-key-same-number = Dat is al een { $number }.
clever-key-no-reroll = Je mag niet meer overgooien.
clever-key-reroll-not-now = Overgooien kan alleen bij je eigen worp.
clever-key-no-pass = Er past iets, dus je moet kiezen.
clever-key-no-bonus = Je hebt geen bonus voor { $area }.
clever-key-no-room = Dat past niet in { $area }.
clever-key-number = Een { $number } past niet.
clever-key-row-crossed = In rij { $row } staat al een kruisje.
clever-key-row-chosen = Rij { $row } heb je al.
clever-key-cell-passed = Vakje { $cell } ben je al voorbij.
clever-key-cell-needs = Vakje { $cell } vraagt een { $number }.

# The valid options, for the ear.
clever-offer-all =
    { $count ->
        [2] Kan allebei.
       *[other] Alles kan.
    }
clever-offer-all-but = Alles behalve { $colours }.
clever-offer-only = Alleen { $colour }.
clever-offer-or = Of { $actions }.
clever-offer-joker = joker
clever-offer-fields = Van de dobbelsteenvelden: { $dice }.
clever-offer-key = { $key } { $name }
clever-offer-keys = De toetsen: { $keys }. Met enter hoor je de punten.
