# Colours of dice, uninflected.
colour-white = wit
colour-yellow = geel
colour-turquoise = blauwgroen
colour-blue = blauw
colour-brown = bruin
colour-pink = roze
colour-red = rood
colour-green = groen
colour-black = zwart
colour-orange = oranje
colour-purple = paars
colour-other = een andere kleur

# The notation.
notation-word = ‘{ $word }’
notation-number = een getal van { $low } tot en met { $high }
notation-end = het einde van de regel
refusal-word-unexpected = Hier hoort { $expected }, niet ‘{ $found }’.
refusal-word-missing = De regel stopt te vroeg: er moet nog { $expected } komen.
refusal-number-out-of-range = Hier hoort een getal van { $low } tot en met { $high }, niet { $found }.
refusal-line-too-long = De regel is te lang: schrijf één zet per regel, in hoogstens { $most } tekens.
refusal-too-many-lines = Een spel mag hoogstens { $most } regels hebben.
refusal-no-game = Hier staat geen spel. Begin met { $expected } en de namen van de spelers.
refusal-game-unknown = ‘{ $found }’ is geen spel. Begin met { $expected } en de namen van de spelers.
refusal-player-count = Dit spel is voor { $fewest } tot { $most } spelers, niet voor { $count }.
refusal-name-too-long = De naam ‘{ $name }’ is te lang: gebruik hoogstens { $most } letters.
refusal-name-not-a-word = ‘{ $name }’ kan geen naam zijn. Een naam is één woord, zoals Anne-Marie, zonder komma, = of #.
refusal-name-reserved = ‘{ $name }’ is een woord van het spel. Kies een andere naam.
refusal-name-twice = Twee spelers heten { $name }. Geef een van hen een andere naam.
refusal-option-form = Schrijf één optie per regel, als: option NAAM=WAARDE.
refusal-option-unknown = Dit spel heeft geen optie ‘{ $found }’. Kies { $expected }.
refusal-option-value = De optie { $option } kan niet ‘{ $found }’ zijn. Kies { $expected }.
refusal-option-late = Opties komen vóór de eerste zet.
refusal-game-over = Het spel is afgelopen. Begin een nieuw spel om verder te spelen.

# Menus.
menu-parts = { $parts }
menu-chosen = { CAPITAL($chosen) }.
menu-for = { $player }:
menu-more = meer keuzes
menu-points =
    { $count ->
        [one] 1 punt
       *[other] { $count } punten
    }
menu-told-line = Genoteerd: { $line }.
offer-one-of = { CAPITAL($choices) }.
offer-range = { $low } tot { $high }.
offer-keys = Toets { $keys }.
offer-key = { $key } voor { $choice }
offer-asked = { CAPITAL($choices) }?

# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = waarschijnlijk { $colour } { $value }
unsure-reading = Dit zie ik niet goed: { $dice }. Meer licht of meer ruimte tussen de dobbelstenen helpt.

# Answers to the players.
status-on-table = Op tafel: { $dice }.
status-die-named = Dat is { $dice }.
status-no-dice = Ik zie geen dobbelstenen.
status-no-foul = Er is geen fout om te verwerpen.
status-overruled = Verworpen. Speel verder.
status-nothing-to-undo = Er is niets om terug te nemen.
status-taken-back = Teruggenomen: { $what }
status-catching-up = Eerst de vragen die nog openstonden.
status-last-throw = de laatste worp.
status-taken-as-it-lies = Ik neem de tafel zoals die ligt.
status-corrected = Verbeterd: { $dice }.
status-no-such-die = Die dobbelsteen zie ik niet.
status-several-dice = Meerdere dobbelstenen passen: { $dice }. Geef de kleur en het getal die ik las, en dan de juiste.
status-colours-not-stored = Ik gebruik deze kleur nu, maar kon ze niet bewaren.

# The camera.
status-ready = Klaar. Gooi maar.
status-camera-lost = De camera geeft geen beeld. Kijk de kabel of verbinding na; het spel blijft bewaard.
status-camera-frozen = Het beeld staat stil. Ik start de camera opnieuw.
status-camera-covered = Er zit iets voor de camera.
status-too-dark = Het is te donker. Doe een lamp aan, of maak de camera vrij.
status-too-blurred = Het beeld is te wazig. Stel de camera scherp, of veeg de lens schoon.
status-camera-back = Ik zie de tafel weer.
status-other-deck = Deze kaarten ken ik niet. Is het een ander kaartspel, kies dat dan, of leer het me eerst aan.
status-mirrored = De camera geeft een spiegelbeeld. Ik heb het teruggedraaid.
status-not-mirrored = Ik neem het beeld zoals de camera het geeft.

# Faces of cards.
face-spiek = Spiek
face-ruil = Ruil
face-trek2x = Trek twee keer
