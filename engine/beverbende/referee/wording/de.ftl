# What may be done now.
table-cards-ready = Bereit. Teilt die Karten aus und deckt eine auf.
table-deal = Runde { $round }: Gebt allen { $size } Karten und deckt eine auf.
table-deal-again = Teilt neu aus.
table-look = Seht euch eure äußeren Karten an.
table-anyone = Wer will, fängt an.
table-turn = { $player } ist dran.
table-last-turn = Letzter Zug für { $player }.
table-take-or-draw = Nimm { $top } oder zieh.
table-draw = Zieh eine Karte.
table-draw-again =
    { $count ->
        [one] Zieh deine zweite Karte.
       *[other] Zieh noch einmal. Legst du die Karte ungenutzt ab, ziehst du eine weitere.
    }
table-use-spiek = Ansehen: Du darfst dir eine deiner Karten ansehen.
table-use-ruil = Tauschen: Du darfst eine deiner Karten gegen eine fremde tauschen, ohne hinzusehen.
table-reveal = Die Runde ist vorbei. Deckt alle Reihen auf.
table-replace = Ersetzt jede Aktionskarte vom Nachziehstapel, bis eine Zahl kommt.
table-discarded = Auf dem Ablagestapel: { $top }.
table-must-replace = Die Karte { $top } wurde vom Ablagestapel genommen. Sie muss eine Karte deiner Reihe ersetzen.

# The record.
table-as-it-lies = Ich nehme den Tisch, wie er liegt, mit der Karte { $top } auf dem Ablagestapel.
table-taken-back = Ich nehme den letzten Zug zurück.
table-taken-back-too = Und den davor.
table-noted = Notiert.
table-corrected = Die Karte ist berichtigt.
table-points = { $player } { $points }
table-round-scores = Runde { $round }: { $scores }.
table-totals = Insgesamt: { $scores }.
table-winners =
    { $count ->
        [one] { $players } gewinnt!
       *[other] { $players } gewinnen gemeinsam!
    }

# Doubts and questions.
table-unclear-move = Diesen Zug habe ich nicht gut gesehen.
table-unclear-card = Ich lese „{ $face }“, aber nicht deutlich. Berichtigt mich, wenn es eine andere Karte ist.
table-unread-top = Ich kann die oberste Karte des Ablagestapels nicht lesen. Legt sie gerade hin, ohne Spiegelung.
table-unread-row = Ich kann die Reihe von { $player } nicht ganz lesen. Schiebt die Karten auseinander, ohne Spiegelung.
table-unread-round = Es ist neu ausgeteilt, aber ich habe nicht alle Reihen der letzten Runde gesehen. Gebt ein, was fehlt.
table-whose-turn = War { $player } an der Reihe? Vielleicht habe ich einen Zug verpasst, also mache ich von hier aus weiter.
table-lost-track = Mir ist etwas entgangen, und ich weiß nicht mehr, welche Karte wo liegt.
table-no-knock = Eine Reihe liegt offen, und ich habe niemanden klopfen hören.
table-ended-early = Die Reihen liegen offen, bevor alle ihren letzten Zug hatten. Ich zähle sie, wie sie liegen.
table-rows-differ = Ich sehe { $rows } Reihen, für { $players } Personen. Sind alle Reihen im Bild?
table-if-missed = Nur falls ich es übersehen habe. { $question }
table-ask-who-knocked = Wer hat geklopft?
table-ask-knock = Wer klopft?
table-knocks = { $player } klopft
table-ask-top = Welche Karte liegt oben auf dem Ablagestapel?
table-ask-places = { $player }, gib nur { $count ->
        [one] Platz
       *[other] die Plätze
    } { $slots } ein.
table-enter-top = diese Karte eingeben
table-no-move = das war kein Zug
refusal-no-question = Gerade ist kein Zug unklar. Du kannst aber den letzten zurücknehmen.

# Fouls. Each says how to mend it.
table-resolved = Das ist behoben. Spielt weiter.
table-foul-row-out-of-turn = Die Reihe von { $player } hat sich geändert, aber { $due } ist dran. Legt die Karten zurück, mit der Karte { $top } auf dem Ablagestapel.
table-foul-swap = Karten von { $players } wurden ohne Tauschen vertauscht. Legt sie zurück.
table-foul-take-replaces-nothing = Die Karte { $top } wurde vom Ablagestapel genommen und muss daher eine Karte der Reihe ersetzen. Leg diese ab.
table-foul-action-from-discard-spiek = Ansehen vom Ablagestapel wirkt nicht, also darf { $player } nicht nachsehen. Verrate nichts, und spielt weiter.
table-foul-action-from-discard-ruil = Tauschen vom Ablagestapel wirkt nicht. Tauscht die beiden Karten zurück.
table-foul-action-from-discard-trek2x = Zweimal ziehen vom Ablagestapel wirkt nicht. Legt die Karten zurück, mit der Karte { $top } auf dem Ablagestapel.
table-foul-action-from-row-spiek = Ansehen aus einer Reihe wirkt nicht, also darf { $player } nicht nachsehen. Verrate nichts, und spielt weiter.
table-foul-action-from-row-ruil = Tauschen aus einer Reihe wirkt nicht. Tauscht die beiden Karten zurück.
table-foul-action-from-row-trek2x = Zweimal ziehen aus einer Reihe wirkt nicht. Legt die Karten zurück, mit der Karte { $top } auf dem Ablagestapel.
table-foul-row-count = Die Reihe von { $player } hat { $count } Karten und muss { $size } haben. Bringt das in Ordnung.
table-foul-card-moved = Alle haben gesehen, dass die Karte { $face } auf Platz { $slot } von { $player } kam, und heraus kam eine andere. Nimm den Zug zurück und ordne die Reihe wieder.
table-foul-card-moved-shown = Alle haben gesehen, dass die Karte { $face } auf Platz { $slot } von { $player } kam, und dort liegt sie nicht. Ordne die Reihe wieder.
table-foul-turn-after-end = Die Runde ist vorbei, und niemand ist mehr dran. Legt die Karten zurück, mit der Karte { $top } auf dem Ablagestapel.
table-foul-take-action-card = In diesem Spiel darf die Karte { $top } nicht genommen werden. Leg die Karten zurück und zieh eine.
table-foul-draw-due = Nach Zweimal ziehen muss { $player } ziehen, nicht nehmen. Leg die Karten zurück, mit der Karte { $top } auf dem Ablagestapel.
refusal-camera-reads-rows = Ich lese die Reihen vom Tisch, also deckt sie auf. Wollt ihr nur die Punkte angeben, spielt ohne Kamera weiter.
