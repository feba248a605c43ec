# Clever's dice and sheet, as the page draws them
page-sheet = Blad van { $name }
page-roll = Worp { $number }
page-picked = Gekozen
page-field = Dobbelsteenvak { $number }
page-points = { $number } pt
page-points-one = { $number } pt
page-total = Totaal
page-foxes = Vossen: { $number }
page-blue-print = plus wit · 2–4, 10–12: +4
page-cell-grid = rij { $row }, getal { $number }
page-cell-row = vakje { $number }
page-cell-left = vakje { $number } links
page-cell-right = vakje { $number } rechts
page-cell-shows = getal { $number }
page-cell-shaded-yellow = grijs
page-cell-shaded-turquoise = gekleurd
page-cell-crossed = aangekruist
page-cell-lost = overgeslagen
page-cell-written = bevat { $number }
page-cell-factor = maal { $number }
page-cell-open-nothing = kan nu
page-cell-open-extra = kan met een extra dobbelsteen
page-cell-open-joker = kan met een joker
page-reward-reroll = overgooien
page-reward-joker = joker
page-reward-extra = extra dobbelsteen
page-reward-fox = vos
page-reward-yellow = { clever-reward-yellow }
page-reward-turquoise = { clever-reward-turquoise }
page-reward-blue = { clever-reward-blue }
page-reward-brown = { clever-reward-brown }
page-reward-pink = { clever-reward-pink }
page-reward-any = { clever-reward-any }

# A kept sheet.
read-sheet-on-paper = { $player } speelt op een papieren blad.
read-sheet-whole = { $player } heeft { $total }: { $areas }.
read-sheet-area = { CAPITAL($area) }, { $points }.
read-sheet-empty = Nog niets.
read-sheet-full = Er past niets meer.
read-sheet-row = Aangekruist in rij { $row }: { $numbers }.
read-sheet-blue-side =
    { $side ->
        [left] Links
       *[right] Rechts
    }: { $count ->
        [0] nog niets.
       *[other] { $numbers }.
    }
read-sheet-blue-takes = Daar past { $numbers }.
read-sheet-brown-crossed =
    { $count ->
        [0] Nog niets.
        [one] Vakje { $cells } is aangekruist.
       *[other] Vakjes { $cells } zijn aangekruist.
    }
read-sheet-brown-ahead = Nog open, op volgorde: { $numbers }.
read-sheet-pink-first = In het eerste vakje komt de helft.
read-sheet-pink-written = Ingevuld: { $numbers }.
read-sheet-pink-next = Hierna: maal { $factor }, of de helft.
read-sheet-actions = Overgooien: { $rerolls }. Extra dobbelstenen: { $extras }. Vossen: { $foxes }.
read-sheet-jokers =
    { $count ->
        [0] Geen joker.
        [one] Een joker voor { $numbers }.
       *[other] Jokers voor { $numbers }.
    }
read-sheet-any-number = een vrij getal
read-sheet-waiting = Nog in te vullen: { $bonuses }.
read-sheet-weakest = Het zwakst: { $areas }, dus een vos is { $points } waard.
read-sheet-next = De volgende levert { $gains } op.
read-sheet-next-rows = { $points } in rij { $places }
read-sheet-next-blue = { $points } voor { $places }
read-sheet-near = Nog één zet: { $prospects }.
read-sheet-none-near = Geen bonus is met één zet te halen.
read-sheet-far = Verderop: { $prospects }.
read-sheet-prospect = { $reward } voor { $place }
read-sheet-in-area = in { $area }, { $prospect }
read-sheet-grid-cells =
    { $count ->
        [one] { $numbers } in rij { $rows }
       *[other] { $numbers } in de rijen { $rows }
    }
read-sheet-brown-cells =
    { $count ->
        [one] { $numbers } in vakje { $cells }
       *[other] { $numbers } in de vakjes { $cells }
    }
read-sheet-pink-cell = de helft in vakje { $cell }
read-sheet-reroll-fox = een vos als je nog { $count } keer overgooien verdient

# Commands and the menu.
command-tray = dienblad
command-sheet = blad
meaning-tray = het dienblad
meaning-sheet = mijn blad
meaning-whole-sheet = de punten van elke kleur
meaning-other-sheets = het blad van een ander
meaning-actions = acties, bonussen en vossen
meaning-recolour = de kleur van een dobbelsteen verbeteren
ask-read-colour = de kleur die ik noemde
ask-true-colour = de juiste kleur
ask-wrong-die = de dobbelsteen die niet klopt
status-tray = Op het dienblad: { $dice }.
status-tray-empty = Het dienblad is leeg.
status-no-sheet = In dit spel houd ik geen bladen bij.
status-no-such-area = Noem een speler, en dan geel, blauwgroen, blauw, bruin, roze of acties.
