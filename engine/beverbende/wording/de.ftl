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

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = Platz { $slot }
beverbende-with = mit { $player }
beverbende-some-card = eine Karte
beverbende-top = die Karte, die jetzt oben auf dem Ablagestapel liegt
beverbende-new-card = die neue Karte für Platz { $slot }
beverbende-ask-who = Wer spielt?
beverbende-ask-turn = Was machst du?
beverbende-ask-out = Wohin in deiner Reihe?
beverbende-ask-own = Welche deiner Karten?
beverbende-ask-other = Mit wem?
beverbende-ask-theirs = Gegen welche Karte von { $player }?
beverbende-ask-replace = Welche Aktionskarte ersetzt du?
beverbende-ask-start = Teile die Karten aus und decke eine auf.
beverbende-ask-knock = Klopfst du?
beverbende-ask-reveal = Decke deine Reihe auf.
beverbende-answer-start = diese Karte eingeben
beverbende-answer-knock = klopfen
beverbende-answer-reveal = die Karten eingeben
beverbende-answer-take = die Karte { $face } nehmen
beverbende-answer-keep = die gezogene Karte behalten
beverbende-answer-discard = die gezogene Karte ablegen
beverbende-answer-spiek = Ansehen spielen
beverbende-answer-ruil = Tauschen spielen
beverbende-answer-trek2x = 2x ziehen spielen

# Moves made.
beverbende-told-start = Runde { $round }. Auf dem Ablagestapel: { $face }.
beverbende-told-take = { $player } nimmt die Karte { $top } für Platz { $slot }. Heraus kommt: { $out }.
beverbende-told-keep = { $player } zieht eine Karte für Platz { $slot }. Heraus kommt: { $out }.
beverbende-told-discard = { $player } zieht und legt ab: { $face }.
beverbende-told-spiek = { $player } spielt Ansehen und schaut auf Platz { $slot } nach.
beverbende-told-ruil = { $player } spielt Tauschen: den eigenen Platz { $slot } gegen Platz { $theirs } von { $other }.
beverbende-told-trek2x = { $player } spielt 2x ziehen.
beverbende-told-knock = { $player } klopft! Alle anderen sind noch einmal dran.
beverbende-told-reveal = { $player } hat { $faces }.
beverbende-told-replace = { $player } zieht für Platz { $slot }: { $face }.
beverbende-told-sees = { $player }, auf deinem Platz { $slot }: { $face }.
beverbende-told-sees-drawn = { $player }, du hast gezogen: { $face }.
