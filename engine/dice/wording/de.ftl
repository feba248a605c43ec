# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = wahrscheinlich { $colour } { $value }
dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Zusammen { $total }.
    }
dice-amended = Korrektur: { $throw }
unsure-reading = Das erkenne ich schlecht: { $dice }. Mehr Licht oder mehr Abstand zwischen den Würfeln hilft.

# Answers to the players.
status-on-table = Auf dem Tisch: { $dice }.
refusal-only-throws = Hier sage ich nur Würfe an; es gibt keine Züge zu melden.
status-die-named = Das ist { $dice }.
status-no-dice = Ich sehe keine Würfel.
status-no-foul = Es gibt keinen Fehler zu verwerfen.
status-overruled = Verworfen. Spielt weiter.
status-nothing-to-undo = Es gibt nichts zurückzunehmen.
status-taken-back = Zurückgenommen: { $what }
status-catching-up = Zuerst die Fragen, die offen geblieben sind.
status-last-throw = der letzte Wurf.
status-taken-as-it-lies = Ich nehme den Tisch, wie er liegt.
status-corrected = Korrigiert: { $dice }.
status-no-such-die = Diesen Würfel sehe ich nicht.
status-several-dice = Mehrere Würfel passen: { $dice }. Nenne Farbe und Zahl, die ich gelesen habe, und dann die richtigen.
status-colours-not-stored = Ich verwende diese Farbe jetzt, konnte sie aber nicht speichern.

# The camera.
status-ready = Bereit. Ihr könnt würfeln.
status-camera-lost = Die Kamera liefert kein Bild. Prüfe Kabel oder Verbindung; das Spiel bleibt erhalten.
status-camera-frozen = Das Bild steht still. Ich starte die Kamera neu.
status-camera-covered = Etwas verdeckt die Kamera.
status-too-dark = Es ist zu dunkel. Mach Licht an oder gib die Kamera frei.
status-camera-back = Ich sehe den Tisch wieder.
