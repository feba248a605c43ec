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
refusal-reroll-not-active = Alleen de actieve speler mag nogmaals dobbelen, en niemand in de passieve solobeurt.
refusal-no-reroll = { $player } kan niet meer nogmaals dobbelen. Speel verder met deze worp.
refusal-no-extra = { $player } heeft geen extra dobbelsteen om te gebruiken.
refusal-extra-too-early = Een extra dobbelsteen komt aan het eind van de beurt, nadat { $player } voor het laatst gekozen of gepast heeft.
refusal-extra-die-used = Je hebt { $die } in deze beurt al als extra dobbelsteen gebruikt. Kies een andere.
refusal-no-joker = { $player } heeft geen getallenjoker. Gebruik het getal van de dobbelsteen.
refusal-joker-same-number = De dobbelsteen toont al een { $number }. Bewaar je getallenjoker.
refusal-joker-wrong-number = Je hebt geen getallenjoker voor een { $number }, alleen voor een { $numbers }.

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
clever-reward-reroll = een keer nogmaals dobbelen
clever-reward-joker = een getallenjoker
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
clever-ask-place = Waar?
clever-ask-pink = De helft of maal?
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
clever-answer-joker = met een getallenjoker
clever-answer-reroll = nogmaals dobbelen
clever-answer-pass = passen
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
clever-told-reroll = { $player } dobbelt nogmaals.
clever-told-next = De beurt is voorbij.

# A paper sheet's points.
clever-ask-score = { $player }: zal ik je blad optellen?
clever-ask-points = { $player }, de punten op je blad.
clever-ask-points-again = { $player }, je score klopte niet. Tel je blad opnieuw op.
clever-answer-score = de vijf kleuren en de vossen invullen
clever-fox-count = aantal vossen
