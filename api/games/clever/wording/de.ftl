# Clever's dice and sheet, as the page draws them
page-sheet = Blatt von { $name }
page-roll = Wurf { $number }
page-picked = Gewählt
page-field = Würfelfeld { $number }
page-points = { $number } Pkt.
page-points-one = { $number } Pkt.
page-total = Gesamt
page-foxes = Füchse: { $number }
page-blue-print = plus Weiß · 2–4, 10–12: +4
page-cell-grid = Reihe { $row }, Zahl { $number }
page-cell-row = Feld { $number }
page-cell-left = Feld { $number } links
page-cell-right = Feld { $number } rechts
page-cell-shows = Zahl { $number }
page-cell-shaded-yellow = grau
page-cell-shaded-turquoise = hinterlegt
page-cell-crossed = angekreuzt
page-cell-lost = übersprungen
page-cell-written = enthält { $number }
page-cell-factor = mal { $number }
page-cell-open-nothing = jetzt möglich
page-cell-open-extra = mit Extrawürfel möglich
page-cell-open-joker = mit Joker möglich
page-reward-reroll = Nachwürfeln
page-reward-joker = Joker
page-reward-extra = Extrawürfel
page-reward-fox = Fuchs
page-reward-yellow = { clever-reward-yellow }
page-reward-turquoise = { clever-reward-turquoise }
page-reward-blue = { clever-reward-blue }
page-reward-brown = { clever-reward-brown }
page-reward-pink = { clever-reward-pink }
page-reward-any = { clever-reward-any }

# A kept sheet.
read-sheet-on-paper = { $player } spielt auf einem Papierblatt.
read-sheet-whole = { $player } hat { $total }: { $areas }.
read-sheet-area = { CAPITAL($area) }, { $points }.
read-sheet-empty = Noch nichts.
read-sheet-full = Mehr passt nicht.
read-sheet-row = Angekreuzt in Reihe { $row }: { $numbers }.
read-sheet-blue-side =
    { $side ->
        [left] Links
       *[right] Rechts
    }: { $count ->
        [0] noch nichts.
       *[other] { $numbers }.
    }
read-sheet-blue-takes = Dort passt { $numbers }.
read-sheet-brown-crossed =
    { $count ->
        [0] Noch nichts.
        [one] Feld { $cells } ist angekreuzt.
       *[other] Die Felder { $cells } sind angekreuzt.
    }
read-sheet-brown-ahead = Noch frei, der Reihe nach: { $numbers }.
read-sheet-pink-first = Ins erste Feld kommt die Hälfte.
read-sheet-pink-written = Eingetragen: { $numbers }.
read-sheet-pink-next = Als Nächstes: mal { $factor }, oder die Hälfte.
read-sheet-actions = Nachwürfeln: { $rerolls }. Extrawürfel: { $extras }. Füchse: { $foxes }.
read-sheet-jokers =
    { $count ->
        [0] Kein Joker.
        [one] Ein Joker für { $numbers }.
       *[other] Joker für { $numbers }.
    }
read-sheet-any-number = eine freie Zahl
read-sheet-waiting = Noch einzutragen: { $bonuses }.
read-sheet-weakest = Am schwächsten: { $areas }, also ist ein Fuchs { $points } wert.
read-sheet-next = Der nächste Eintrag bringt { $gains }.
read-sheet-next-rows = { $points } in Reihe { $places }
read-sheet-next-blue = { $points } für { $places }
read-sheet-near = Einen Zug entfernt: { $prospects }.
read-sheet-none-near = Kein Bonus ist mit einem Zug zu holen.
read-sheet-far = Später: { $prospects }.
read-sheet-prospect = { $reward } für { $place }
read-sheet-in-area = in { $area }, { $prospect }
read-sheet-grid-cells =
    { $count ->
        [one] { $numbers } in Reihe { $rows }
       *[other] { $numbers } in den Reihen { $rows }
    }
read-sheet-brown-cells =
    { $count ->
        [one] { $numbers } in Feld { $cells }
       *[other] { $numbers } in den Feldern { $cells }
    }
read-sheet-pink-cell = die Hälfte in Feld { $cell }
read-sheet-reroll-fox = ein Fuchs, wenn du noch { $count }-mal Nachwürfeln verdienst

# Commands and the menu.
command-tray = tablett
command-sheet = blatt
meaning-tray = das Tablett
meaning-sheet = mein Blatt
meaning-whole-sheet = die Punkte aller Bereiche
meaning-other-sheets = ein anderes Blatt
meaning-actions = Aktionen, Boni und Füchse
meaning-recolour = die Farbe eines Würfels korrigieren
ask-read-colour = die Farbe, die ich genannt habe
ask-true-colour = die richtige Farbe
ask-wrong-die = der Würfel, der nicht stimmt
status-tray = Auf dem Tablett: { $dice }.
status-tray-empty = Das Tablett ist leer.
status-no-sheet = In diesem Spiel führe ich keine Blätter.
status-no-such-area = Nenne einen Spieler, dann gelb, türkis, blau, braun, pink oder aktionen.
