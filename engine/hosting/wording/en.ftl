# Both games.
screen-no = no
screen-total = { $player } { $points }
screen-scores = Scores: { $totals }.
screen-final-scores = Final scores: { $totals }.
screen-winners =
    { $count ->
        [one] { $players } wins!
       *[other] { $players } share the win!
    }
screen-same-chance = What comes next stays the same.
screen-undone-no = the no from { $player }.
status-noted = All right.
status-no-table = No camera is watching this game. Use undo to take back a move.
refusal-dealer-does-that = In this game I roll and deal. Choose one of the options.
refusal-needs-camera = This game is only played under a camera.
refusal-nothing-on-offer = { $player } has no extra die or knock to turn down now.

# Seats that the product plays.
refusal-robot-seat = I play for { $player }.
refusal-robots-only = Leave at least one seat for a person.
screen-throw-for = Throw for { $player }. I will say which dice to move.
