# The cards.
beverbende-spiek = Ansehen
beverbende-ruil = Tauschen
beverbende-trek2x = 2x ziehen
beverbende-face = eine Karte (0 bis 9, spiek, ruil oder trek2x)

# Refusals.
refusal-face-unseen = Sag, welche Karte es ist.
refusal-deal-due = Teile zuerst die Karten aus und decke eine für den Ablagestapel auf.
refusal-knock-due = Noch hat niemand geklopft, also geht die Runde weiter.
refusal-last-turn-due = { $player } ist noch ein letztes Mal dran.
refusal-reveal-due =
    { $count ->
        [one] Die Züge sind vorbei. { $players } muss jetzt die eigene Reihe aufdecken.
       *[other] Die Züge sind vorbei. { $players } müssen jetzt ihre Reihen aufdecken.
    }
refusal-replace-due = Ersetze zuerst jede Aktionskarte in den Reihen durch eine Karte vom Nachziehstapel.
refusal-not-your-turn = { $player } ist dran.
refusal-draw-due = Nach „2x ziehen“ muss { $player } vom Nachziehstapel ziehen.
refusal-take-action-card = In diesem Spiel darfst du „{ $face }“ nicht vom Ablagestapel nehmen. Zieh eine Karte.
refusal-card-known = Alle haben gesehen, dass Karte { $slot } von { $player } „{ $face }“ ist. Sieh dir die Karte noch einmal an.
refusal-too-many-copies = Das Spiel hat nur { $count } Karten „{ $face }“, und diese wäre eine zu viel. Sieh dir die Karte noch einmal an.
refusal-ruil-own-row = Tausche mit der Karte einer anderen Person, nicht mit einer eigenen.
refusal-already-knocked = { $player } hat in dieser Runde schon geklopft. Spielt die letzten Züge.
refusal-knock-not-after-turn = { $player } darf nur gleich nach dem eigenen Zug klopfen.
refusal-knock-before-lap = In diesem Spiel darfst du erst klopfen, wenn alle einmal dran waren.
refusal-already-revealed = Die Reihe von { $player } liegt schon offen. Deckt die anderen Reihen auf.
refusal-replace-not-played = In diesem Spiel bleibt eine Aktionskarte in der Reihe und zählt 9.
refusal-replace-number = Karte { $slot } von { $player } ist eine Zahl und bleibt liegen. Nur Aktionskarten werden ersetzt.
