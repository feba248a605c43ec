# Both games.
screen-yes = ja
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
screen-undone-draw = { $player } zieht eine Karte.
screen-undone-look = das Nachsehen von { $player }.
screen-undone-no = das Nein von { $player }.
status-noted = In Ordnung.
status-no-table = Bei diesem Spiel schaut keine Kamera zu. Nimm einen Zug zurück, wenn etwas falsch war.
refusal-dealer-does-that = In diesem Spiel würfle und gebe ich. Wähle eine der Möglichkeiten.
refusal-nothing-on-offer = { $player } muss gerade nicht über einen Extrawürfel oder das Klopfen entscheiden.

# Seats that the product plays.
refusal-robot-seat = Für { $player } spiele ich.
refusal-robots-only = Lass mindestens einen Platz für einen Menschen frei.
refusal-robot-needs-dealer = Der Coach kann keine echten Karten halten. Er spielt Beverbende nur am Bildschirm.
screen-throw-for = Würfle für { $player }. Ich sage dir, welche Würfel du wohin legst.

# Clever.
screen-next-round = Runde { $round }.
screen-last-round = Runde { $round }, die letzte.
screen-round-gift = Dazu kommt { $reward }.
screen-turn = { $player } ist dran.
screen-solo-turn = Jetzt der passive Zug.
screen-roll = Wurf { $roll }: { $dice }.
screen-move-dice =
    { $count ->
        [0] Lege { CAPITAL($die) } auf Feld { $field }.
       *[other] Lege { CAPITAL($die) } auf Feld { $field }. Auf das Silbertablett: { $sent }.
    }
screen-nothing-fits = Nichts passt.
screen-ask-extra = { $player }, ein Extrawürfel?
screen-ask-last-extra = { $player }, ein Extrawürfel? Es ist deine letzte Gelegenheit.
screen-game-over = Das Spiel ist vorbei.
screen-stars = Sterne: { $stars } von 5.

# Beverbende.
screen-new-game = Wir spielen Beverbende.
screen-round-scores = Diese Runde: { $totals }.
screen-ask-deal = Bereit für die nächste Runde?
screen-answer-deal = austeilen
screen-ask-look = { $player }, bereit für deine beiden äußeren Karten? Die anderen schauen und hören weg.
screen-answer-look = ansehen
screen-ask-turn = Ziehen oder nehmen?
screen-answer-draw = eine Karte ziehen
screen-answer-draw-in-company = eine Karte ziehen, die nur du sehen darfst
screen-play-on = weiterspielen
refusal-look-once = Deine äußeren Karten siehst du dir nur einmal an, gleich nach dem Austeilen.
refusal-look-first = { $player } muss sich zuerst die äußeren Karten ansehen.
refusal-draw-first = Zieh zuerst eine Karte oder nimm die oberste vom Ablagestapel.
refusal-already-drawn = Du hast schon gezogen. Behalte die Karte, lege sie ab oder spiele sie.
refusal-other-card-drawn = Du kannst nur die Aktionskarte spielen, die du gerade gezogen hast.
refusal-other-deal = Diese Züge wurden mit anderen Karten gespielt, deshalb kann das Spiel damit nicht weitergehen.
