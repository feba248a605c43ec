# Clever's dice and sheet, as the page draws them
page-sheet = { $name }’s sheet
page-roll = Roll { $number }
page-picked = Picked
page-field = Die field { $number }
page-points = { $number } pts
page-points-one = { $number } pt
page-total = Total
page-foxes = Foxes: { $number }
page-blue-print = plus white · 2–4, 10–12: +4
page-cell-grid = row { $row }, number { $number }
page-cell-row = cell { $number }
page-cell-left = cell { $number } on the left
page-cell-right = cell { $number } on the right
page-cell-shows = number { $number }
page-cell-shaded-yellow = grey
page-cell-shaded-turquoise = shaded
page-cell-crossed = crossed
page-cell-lost = skipped
page-cell-written = holds { $number }
page-cell-factor = times { $number }
page-cell-open-nothing = possible now
page-cell-open-extra = possible with an extra die
page-cell-open-joker = possible with a joker
page-reward-reroll = reroll
page-reward-joker = joker
page-reward-extra = extra die
page-reward-fox = fox
page-reward-yellow = { clever-reward-yellow }
page-reward-turquoise = { clever-reward-turquoise }
page-reward-blue = { clever-reward-blue }
page-reward-brown = { clever-reward-brown }
page-reward-pink = { clever-reward-pink }
page-reward-any = { clever-reward-any }

# A kept sheet.
read-sheet-on-paper = { $player } keeps a paper sheet.
read-sheet-whole = { $player } has { $total }: { $areas }.
read-sheet-area = { CAPITAL($area) }, { $points }.
read-sheet-empty = Nothing yet.
read-sheet-full = Nothing more fits.
read-sheet-row = Crossed in row { $row }: { $numbers }.
read-sheet-blue-side =
    { $side ->
        [left] Left
       *[right] Right
    }: { $count ->
        [0] nothing yet.
       *[other] { $numbers }.
    }
read-sheet-blue-takes = It takes { $numbers }.
read-sheet-brown-crossed =
    { $count ->
        [0] Nothing yet.
        [one] Cell { $cells } is crossed.
       *[other] Cells { $cells } are crossed.
    }
read-sheet-brown-ahead = Still open, in order: { $numbers }.
read-sheet-pink-first = The first cell takes half.
read-sheet-pink-written = Written: { $numbers }.
read-sheet-pink-next = Next: times { $factor }, or half.
read-sheet-actions = Rerolls: { $rerolls }. Extra dice: { $extras }. Foxes: { $foxes }.
read-sheet-jokers =
    { $count ->
        [0] No joker.
        [one] A joker for { $numbers }.
       *[other] Jokers for { $numbers }.
    }
read-sheet-any-number = any number
read-sheet-waiting = Still to enter: { $bonuses }.
read-sheet-weakest = Weakest: { $areas }, so a fox is worth { $points }.
read-sheet-next = The next one scores { $gains }.
read-sheet-next-rows = { $points } in row { $places }
read-sheet-next-blue = { $points } for { $places }
read-sheet-near = One move away: { $prospects }.
read-sheet-none-near = No bonus is one move away.
read-sheet-far = Further on: { $prospects }.
read-sheet-prospect = { $reward } for { $place }
read-sheet-in-area = in { $area }, { $prospect }
read-sheet-grid-cells =
    { $count ->
        [one] { $numbers } in row { $rows }
       *[other] { $numbers } in rows { $rows }
    }
read-sheet-brown-cells =
    { $count ->
        [one] { $numbers } in cell { $cells }
       *[other] { $numbers } in cells { $cells }
    }
read-sheet-pink-cell = half in cell { $cell }
read-sheet-reroll-fox =
    { $count ->
        [one] a fox for one more reroll earned
       *[other] a fox for { $count } more rerolls earned
    }

# Commands and the menu.
command-tray = tray
command-sheet = sheet
meaning-tray = the tray
meaning-sheet = my sheet
meaning-whole-sheet = the points of every area
meaning-other-sheets = another player's sheet
meaning-actions = actions, bonuses and foxes
meaning-recolour = correct a die's colour
ask-read-colour = the colour that I named
ask-true-colour = the right colour
ask-wrong-die = the die that is wrong
status-tray = On the tray: { $dice }.
status-tray-empty = The tray is empty.
status-no-sheet = I keep no sheets in this game.
status-no-such-area = Name a player, then yellow, turquoise, blue, brown, pink or actions.
