# Both games.
screen-no = nee
screen-total = { $player } { $points }
screen-scores = Stand: { $totals }.
screen-final-scores = Eindstand: { $totals }.
screen-winners =
    { $count ->
        [one] { $players } wint!
       *[other] { $players } winnen samen!
    }
screen-same-chance = Wat hierna komt, blijft hetzelfde.
screen-undone-no = het nee van { $player }.
status-noted = Goed.
status-no-table = Bij dit spel kijkt geen camera mee. Neem een zet terug als er iets fout ging.
refusal-dealer-does-that = In dit spel gooi en deel ik. Kies een van de opties.
refusal-needs-camera = Dit spel wordt alleen onder een camera gespeeld.
refusal-nothing-on-offer = { $player } hoeft nu niet over een extra dobbelsteen of kloppen te beslissen.

# Seats that the product plays.
refusal-robot-seat = Voor { $player } speel ik.
refusal-robots-only = Laat minstens één plaats over voor een mens.
screen-throw-for = Gooi voor { $player }. Ik zeg welke dobbelstenen je verlegt.
