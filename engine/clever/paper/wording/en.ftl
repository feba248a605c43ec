# A paper sheet that was read from a photo.
marked-score =
    Total { $total }: { $areas }; { $foxes ->
        [0] no fox
        [one] one fox for { $points }
       *[other] { $foxes } foxes for { $points }
    }.
marked-points = { $area } { $points }
marked-area = { CAPITAL($area) }, { $points }.
marked-area-empty = No marks.
marked-row =
    { $area ->
        [blue] { $row ->
            [1] Left
           *[2] Right
        }
        [brown] Crossed cells
        [pink] Written
       *[grid] Row { $row }
    }: { $numbers }.
marked-cell =
    { $area ->
        [blue] { $colour }, { $row ->
            [1] left
           *[2] right
        }, cell { $place }
        [brown] { $colour }, cell { $place }, the { $shown }
        [pink] { $colour }, cell { $place }
       *[grid] { $colour }, row { $row }, the { $shown }
    }
marked-blank = empty
marked-crossed = crossed
marked-doubt = Not sure of { $cell }. My guess: { $mark }.
marked-ask-pink-fox = Is the 3 in pink cell 9 a half, which gives a fox?
marked-ask-reroll-fox = Were all seven rerolls earned, which gives a fox?
marked-slip-gap = A slip on the sheet: { $cell } was skipped.
marked-slip-closed = A slip on the sheet: { $cell } holds { $number }, but nothing fits there.
marked-slip-number = A slip on the sheet: { $cell } holds { $number }, but takes { $fitting }.

# Checking it.
marked-game-title = Clever Cubed
marked-is-right = that is right
marked-is-blank = it is empty
marked-is-crossed = it is crossed
marked-other-number = something else stands there
marked-keep-all = keep all { $count } guesses
marked-yes = yes
marked-no = no
marked-hear = hear the sheet
marked-hear-what = Which part?
marked-the-score = the score
marked-correct = correct a cell
marked-correct-what = Correct what?
marked-left = left
marked-right = right
marked-foxes = the foxes
marked-which-row = which row
marked-which-die = which number
marked-which-from-middle = which cell, from the middle
marked-which-from-left = which cell, from the left
marked-which-number = which number, or 0 for none
marked-which-foxes = how many foxes
marked-corrected = { CAPITAL($cell) }: { $mark }.
marked-total = Total { $total }.
