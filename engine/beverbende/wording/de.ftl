# The cards.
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
refusal-draw-due = Nach „Zweimal ziehen“ muss { $player } vom Nachziehstapel ziehen.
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
refusal-total-due = Mir fehlen für diese Runde noch die Punkte von { $players }.
refusal-total-given = Für { $player } habe ich in dieser Runde schon { $points } notiert. Stimmt das nicht, nimm es zurück.

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = Platz { $slot }
beverbende-with = mit { $player }
beverbende-some-card = eine Karte
beverbende-top = die Karte, die jetzt oben auf dem Ablagestapel liegt
beverbende-new-card = die neue Karte für Platz { $slot }
beverbende-ask-who = Wer spielt?
beverbende-ask-turn = Was machst du?
beverbende-ask-out = Welcher Platz?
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
beverbende-answer-take = { $face } nehmen
beverbende-answer-keep = die gezogene Karte behalten
beverbende-answer-discard = die gezogene Karte ablegen
beverbende-answer-spiek = Ansehen spielen
beverbende-answer-ruil = Tauschen spielen
beverbende-answer-trek2x = Zweimal ziehen spielen
beverbende-offer-draw = ziehen
beverbende-offer-discard = ablegen
beverbende-offer-keep = behalten

# Moves made.
beverbende-told-start = Runde { $round }. Auf dem Ablagestapel: { $face }.
beverbende-told-take = { $player } nimmt { $top } für Platz { $slot } und legt { $out } ab.
beverbende-told-keep = { $player } zieht für Platz { $slot } und legt { $out } ab.
beverbende-told-discard = { $player } zieht { $face } und legt die Karte ab.
beverbende-told-spiek = { $player } spielt Ansehen und schaut auf Platz { $slot } nach.
beverbende-told-ruil = { $player } spielt Tauschen: den eigenen Platz { $slot } gegen Platz { $theirs } von { $other }.
beverbende-told-trek2x = { $player } spielt Zweimal ziehen.
beverbende-told-knock = { $player } klopft!
beverbende-told-last-turns = Alle anderen sind noch einmal dran.
beverbende-told-reveal = { $player } hat { $faces }.
beverbende-told-total = { $player } hat { $points }.
beverbende-told-row = { $player } hat { $faces }. Das macht { $points }.
beverbende-told-replace = { $player } zieht für Platz { $slot }: { $face }.
beverbende-told-sees = Auf Platz { $slot }: { $face }.
beverbende-told-sees-drawn = Du ziehst { $face }.

# The lesson: setting up.
lesson-beverbende-welcome = Willkommen bei Biberbande! Du hast vier verdeckte Karten und willst sie so niedrig wie möglich: Die wenigsten Punkte gewinnen. Die Kunst ist, sie dir zu merken. Antworte mit den Nummern, und Fehler sind erlaubt.
lesson-beverbende-welcome-children = Hallo, kleiner Biber! Du bekommst drei geheime Karten. Kleine Zahlen sind gut, und große müssen weg. Kannst du dir merken, wo sie liegen? Das finden wir zusammen heraus. Jemand Großes darf mit den Tasten helfen.
lesson-beverbende-box = Nimm die Karten aus der Schachtel und mische sie. Gib allen je { $cards }, verdeckt in einer Reihe. Noch nicht ansehen! Der Rest kommt als Nachziehstapel in die Mitte. Decke daneben eine Karte auf: Das ist der Ablagestapel.
lesson-beverbende-box-on-screen = Mit der echten Schachtel mischst du und gibst allen je { $cards } Karten, verdeckt in einer Reihe. Der Rest ist der Nachziehstapel, und eine offene Karte ist der Ablagestapel. Heute gebe ich, und du spielst gegen { $other }. Du siehst nur deine beiden äußeren Karten, ein einziges Mal. Merk sie dir gut!
lesson-looking = Jetzt sehen sich alle ihre beiden äußeren Karten an, heimlich und nur einmal. Merk sie dir gut! Die Plätze zählst du von links. Wenn du die Karten nicht sehen kannst, verbinde dein Handy: Es liest sie nur dir vor.

# The lesson: a turn.
lesson-turn = In deinem Zug nimmst du die offene Karte, oder du ziehst eine und siehst sie heimlich an. Eine Karte, die du behältst, ersetzt eine aus deiner Reihe, und die alte kommt offen auf den Ablagestapel. Eine gezogene Karte darf auch gleich dorthin.
lesson-taken-ask = Du hast die offene Karte genommen. Was nun?
lesson-taken-1 = sie ersetzt eine meiner Karten
lesson-taken-1-reply = Richtig. Nimm sie also nur, wenn sie niedrig ist.
lesson-taken-2 = ich darf sie zurücklegen
lesson-taken-2-reply = Nur eine gezogene Karte darfst du wegwerfen. Die offene muss in deine Reihe.
lesson-taking = In deinem Zug darfst du die offene Karte nehmen. Sie ersetzt eine von deinen. Diese 1 ist eine prima Karte!
lesson-take-ask = Wohin legst du die 1?
lesson-take-1 = nach rechts, auf Platz { $cards }
lesson-take-1-reply = Dort liegt deine 2, und die ist schon niedrig. Die 8 liegt links.
lesson-take-2 = nach links, auf Platz 1
lesson-take-2-reply = Ja! Tschüss, 8.
lesson-reorder-ask = Es wäre praktisch, deine niedrigen Karten nebeneinander zu legen. Darfst du sie umlegen?
lesson-reorder-1 = ja
lesson-reorder-1-reply = Praktisch schon, aber nein. Jede Karte bleibt an ihrem Platz, damit auch die anderen sie verfolgen können.
lesson-reorder-2 = nein
lesson-reorder-2-reply = Richtig. In einer Reihe wechseln Karten nie den Platz.
lesson-draw-ask = Die offene Karte ist eine 9. Was machst du?
lesson-draw-1 = sie nehmen
lesson-draw-1-reply = Eine 9 ist die schlechteste Karte, und du müsstest sie behalten.
lesson-draw-2 = eine Karte ziehen
lesson-draw-2-reply = Gut. Eine gezogene Karte darfst du immer wegwerfen.
lesson-discard-ask = Was machst du mit dieser 9?
lesson-discard-1 = behalten
lesson-discard-1-reply = Keine deiner Karten ist schlechter als eine 9. Weg damit!
lesson-discard-2 = ablegen
lesson-discard-2-reply = Ja. Und jetzt deine zweite Chance.
lesson-keep-ask = Eine 3 lohnt sich. Weißt du noch, wo deine 7 liegt?
lesson-keep-1 = Platz 1
lesson-keep-1-reply = Das ist die 1, die du genommen hast. Die 7 hast du mit Ansehen gefunden.
lesson-keep-2 = Platz 2
lesson-keep-2-reply = Was für ein Gedächtnis!
lesson-keep-3 = Platz { $cards }
lesson-keep-3-reply = Das ist deine 2. Die 7 hast du mit Ansehen gefunden.
lesson-your-turn = Spiel jetzt einen Zug ganz allein.

# The lesson: action cards.
lesson-red-cards = Los geht's! Ziehst du eine rote Karte, lege sie auf den Ablagestapel, und ich sage dir, was sie kann.
lesson-actions = Die roten Karten sind Aktionskarten. Sie wirken nur, wenn sie frisch vom Nachziehstapel kommen.
lesson-discarded-action-ask = Auf dem Ablagestapel liegt eine Aktionskarte. Darfst du sie nehmen und ihre Aktion nutzen?
lesson-discarded-action-1 = ja
lesson-discarded-action-1-reply = Vom Ablagestapel bewirkt sie nichts. Sie läge nur in deiner Reihe und würde dich Punkte kosten.
lesson-discarded-action-2 = nein, ich ziehe eine Karte
lesson-discarded-action-2-reply = Richtig. Auf dem Ablagestapel ist ihre Kraft verbraucht.
lesson-peek-ask = Welche Karte siehst du dir an?
lesson-peek-1 = Platz 1
lesson-peek-1-reply = Die kennst du schon: Es ist die 1, die du genommen hast. Nimm eine, die du noch nie gesehen hast.
lesson-peek-2 = Platz 2
lesson-peek-2-reply = Gut, die ist noch geheim.
lesson-swapped = Oh! Mit Tauschen wechselt jemand eine eigene Karte gegen eine fremde. Du hast eine neue Karte.
lesson-swapping = Mit Tauschen wechselst du eine deiner Karten gegen die einer anderen Person.
lesson-swap-ask = Darfst du die Karte ansehen, die du beim Tausch bekommst?
lesson-swap-1 = ja
lesson-swap-1-reply = Nicht spicken! Beide Karten bleiben verdeckt, und niemand schaut.
lesson-swap-2 = nein
lesson-swap-2-reply = Richtig. Es bleibt eine Überraschung, außer du hast vorher gut aufgepasst.

# The lesson: the end.
lesson-knock =
    { $cards ->
        [3] Glaubst du, deine Reihe ist die niedrigste? Dann klopfe, gleich nach deinem Zug, und sag es mir mit einer Taste. Die anderen sind ein letztes Mal dran, dann wird alles aufgedeckt. Bei 7 oder weniger ist ein guter Moment.
       *[other] Glaubst du, deine Reihe ist die niedrigste? Dann klopfe, gleich nach deinem Zug, und sag es mir mit einer Taste. Die anderen sind ein letztes Mal dran, dann wird alles aufgedeckt. Bei 10 oder weniger ist ein guter Moment.
    }
lesson-nine-ask = Am Ende zählt jede Karte ihre Zahl. Was meinst du, was zählt eine Aktionskarte in einer Reihe?
lesson-nine-1 = nichts
lesson-nine-1-reply = Schön wär's! Sie ist so schlecht wie die höchste Zahl.
lesson-nine-2 = 5 Punkte
lesson-nine-2-reply = Noch schlimmer: Sie ist so schlecht wie die höchste Zahl.
lesson-nine-3 = 9 Punkte
lesson-nine-3-reply = Ja, 9. Behalte also keine Aktionskarten in deiner Reihe.
lesson-beverbende-done = Gut gemacht, du kannst Biberbande spielen! Ein ganzes Spiel hat eine Runde pro Person, und die kleinste Summe gewinnt. Kleine Kinder können mit drei Karten spielen und lernen: Wähle das bei den Regeln.
lesson-beverbende-done-children = Hurra, jetzt bist du ein echter Biber! Spiel, so oft du magst. Wenn drei Karten zu leicht werden, probiere vier.
lesson-again = Versuch es noch einmal.

# Without a camera.
screen-undone-draw = { $player } zieht eine Karte.
screen-undone-look = das Nachsehen von { $player }.
refusal-robot-needs-dealer = Der Coach kann keine echten Karten halten. Er spielt Biberbande nur am Bildschirm.

# Beverbende.
screen-new-game = Wir spielen Biberbande.
screen-round-scores = Diese Runde: { $totals }.
screen-ask-deal = Bereit für die nächste Runde?
screen-answer-deal = austeilen
screen-ask-look = { $player }, bereit für deine beiden äußeren Karten? Die anderen schauen und hören weg.
screen-ask-look-again = { $player }, Karten ansehen?
screen-answer-look = ansehen
screen-answer-draw = eine Karte ziehen
screen-answer-draw-in-company = eine Karte ziehen, die nur du sehen darfst
screen-play-on = weiterspielen
refusal-look-once = Deine äußeren Karten siehst du dir nur einmal an, gleich nach dem Austeilen.
refusal-look-first = { $player } muss sich zuerst die äußeren Karten ansehen.
refusal-draw-first = Zieh zuerst eine Karte oder nimm die oberste vom Ablagestapel.
refusal-already-drawn = Du hast schon gezogen. Behalte die Karte, lege sie ab oder spiele sie.
refusal-other-card-drawn = Du kannst nur die Aktionskarte spielen, die du gerade gezogen hast.
refusal-other-deal = Diese Züge wurden mit anderen Karten gespielt, deshalb kann das Spiel damit nicht weitergehen.

# Just keeping the score.
scores-how = Spielt die Runde und gebt mir dann die Punkte. Soll ich eine Reihe zusammenzählen, drückt Schrägstrich.
scores-round = Runde { $round } von { $rounds }.
scores-starter = { $player } fängt an.
scores-how-many = wie viele Punkte
scores-ask-row = Soll ich die Reihe von { $player } zusammenzählen?
scores-answer-row = die Karten eingeben
scores-lead =
    { $count ->
        [one] { $players } liegt vorn.
       *[other] { $players } liegen gemeinsam vorn.
    }
scores-level = Es steht unentschieden.
refusal-only-scores = In diesem Spiel zähle ich nur die Punkte. Gebt sie mir, wenn die Runde vorbei ist.

# Why a key does not work now.
beverbende-key-no-pass = Passen geht nicht.
beverbende-key-knock-later = Geklopft wird nach dem Zug.
beverbende-key-knocked = Es wurde schon geklopft.
beverbende-key-drawn = Du hast schon gezogen.
beverbende-key-must-draw = Jetzt musst du ziehen.
beverbende-key-other-card = Diese Karte hast du nicht gezogen.
beverbende-key-draw-first = Zieh zuerst eine Karte.
beverbende-key-places = Es gibt nur { $count } Plätze.
