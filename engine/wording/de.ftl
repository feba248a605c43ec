# Colours of dice, uninflected.
colour-white = weiß
colour-yellow = gelb
colour-turquoise = türkis
colour-blue = blau
colour-brown = braun
colour-pink = pink
colour-red = rot
colour-green = grün
colour-black = schwarz
colour-orange = orange
colour-purple = lila
colour-other = eine andere Farbe

# The notation.
notation-word = „{ $word }“
notation-number = eine Zahl von { $low } bis { $high }
notation-end = das Ende der Zeile
refusal-word-unexpected = Hier gehört { $expected } hin, nicht „{ $found }“.
refusal-word-missing = Die Zeile endet zu früh: Es fehlt { $expected }.
refusal-number-out-of-range = Hier gehört eine Zahl von { $low } bis { $high } hin, nicht { $found }.
refusal-line-too-long = Die Zeile ist zu lang: Schreibe einen Zug pro Zeile, mit höchstens { $most } Zeichen.
refusal-too-many-lines = Ein Spiel darf höchstens { $most } Zeilen haben.
refusal-no-game = Hier steht kein Spiel. Beginne mit { $expected } und den Namen der Mitspielenden.
refusal-game-unknown = „{ $found }“ ist kein Spiel. Beginne mit { $expected } und den Namen der Mitspielenden.
refusal-player-count = Dieses Spiel ist für { $fewest } bis { $most } Personen, nicht für { $count }.
refusal-name-too-long = Der Name „{ $name }“ ist zu lang: Nimm höchstens { $most } Buchstaben.
refusal-name-not-a-word = „{ $name }“ geht nicht als Name. Ein Name ist ein Wort, wie Anne-Marie, ohne Komma, = oder #.
refusal-name-reserved = „{ $name }“ ist ein Wort des Spiels. Wähle einen anderen Namen.
refusal-name-twice = Zwei heißen { $name }. Gib einem davon einen anderen Namen.
refusal-option-form = Schreibe eine Option pro Zeile, so: option NAME=WERT.
refusal-option-unknown = Dieses Spiel hat keine Option „{ $found }“. Wähle { $expected }.
refusal-option-value = Die Option { $option } kann nicht „{ $found }“ sein. Wähle { $expected }.
refusal-option-late = Optionen stehen vor dem ersten Zug.
refusal-game-over = Das Spiel ist vorbei. Beginne ein neues, um weiterzuspielen.

# Menus.
menu-parts = { $parts }
menu-chosen = { CAPITAL($chosen) }.
menu-for = { $player }:
menu-more = weitere Möglichkeiten
menu-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
menu-told-line = Notiert: { $line }.
offer-one-of = { CAPITAL($choices) }.
offer-range = { $low } bis { $high }.
offer-keys = Drücke { $keys }.
offer-key = { $key } für { $choice }
offer-asked = { CAPITAL($choices) }?

# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = wahrscheinlich { $colour } { $value }
unsure-reading = Das erkenne ich schlecht: { $dice }. Mehr Licht oder mehr Abstand zwischen den Würfeln hilft.

# Answers to the players.
status-on-table = Auf dem Tisch: { $dice }.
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
status-too-blurred = Das Bild ist zu unscharf. Stell die Kamera scharf, oder wisch die Linse ab.
status-camera-back = Ich sehe den Tisch wieder.
status-other-deck = Diese Karten kenne ich nicht. Wenn es ein anderer Kartensatz ist, wählt ihn aus oder lernt ihn erst an.
status-mirrored = Die Kamera liefert ein Spiegelbild. Ich habe es zurückgedreht.
status-not-mirrored = Ich nehme das Bild so, wie die Kamera es liefert.

# Faces of cards.
face-spiek = Ansehen
face-ruil = Tauschen
face-trek2x = Zweimal ziehen
