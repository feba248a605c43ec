# Both games.
screen-no = nein
screen-total = { $player } { $points }
screen-scores = Stand: { $totals }.
screen-final-scores = Endstand: { $totals }.
screen-winners =
    { $count ->
        [one] { $players } gewinnt!
       *[other] { $players } gewinnen gemeinsam!
    }
screen-same-chance = Was danach kommt, bleibt gleich.
screen-undone-no = das Nein von { $player }.
status-noted = In Ordnung.
status-no-table = Bei diesem Spiel schaut keine Kamera zu. Nimm einen Zug zurück, wenn etwas falsch war.
refusal-dealer-does-that = In diesem Spiel würfle und gebe ich. Wähle eine der Möglichkeiten.
refusal-needs-camera = Dieses Spiel wird nur unter einer Kamera gespielt.
refusal-nothing-on-offer = { $player } muss gerade nicht über einen Extrawürfel oder das Klopfen entscheiden.

# Seats that the product plays.
refusal-robot-seat = Für { $player } spiele ich.
refusal-robots-only = Lass mindestens einen Platz für einen Menschen frei.
screen-throw-for = Würfle für { $player }. Ich sage dir, welche Würfel du wohin legst.
