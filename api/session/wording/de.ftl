# Typed commands: one word each, and every language's word is understood in all.
command-repeat = wiederholen
command-table = tisch
command-throw = wurf
command-options = möglichkeiten
command-scores = stand
command-history = züge
command-aim = ausrichten
command-mirror = spiegeln
command-hint = tipp
command-review = rückblick
command-terms = begriffe
command-overrule = verwerfen
command-accept = übernehmen
command-undo = zurück
command-question = frage
command-other = andere
command-back = vorige
command-menu = menü
command-help = hilfe
command-keys = tasten
command-faster = schneller
command-slower = langsamer
command-new = neu
command-quit = beenden
command-where = wo
command-sit = sitze
command-me = ich
command-why = warum
command-what = was
command-score = rechnung
command-correct = korrigieren
command-option = regel
command-detail = detail
command-aid = merkhilfe
command-show = zeigen
command-hide = verbergen
command-word-on = an
command-word-off = aus
command-word-brief = kurz
command-word-normal = normal
command-word-full = ausführlich
command-word-actions = aktionen
command-word-here = hier
command-word-bottom = unten
command-word-left = links
command-word-top = oben
command-word-right = rechts
status-help = Tippe die Nummer einer Antwort, oder menü für alles. Oder tippe wiederholen, möglichkeiten, wurf, tablett, blatt, stand, ablage, wo, tipp, warum, klopfen, zurück, verwerfen (einen Fehler), übernehmen (den Tisch, wie er liegt) oder korrigieren, etwa „korrigieren gelb 5“.
status-unknown-command = Das verstehe ich nicht. { status-help }

# Keys.
key-digits = Mit Ziffern beantwortest du die Frage.
key-explained = { CAPITAL($key) }: { $meaning }.
key-enter = Eingabe
key-point = Komma
key-plus = Plus
key-slash = Schrägstrich
key-star = Stern
key-minus = Minus

# What a key or an entry of the menu does.
meaning-question = alle Möglichkeiten, mit Punkten
meaning-repeat = wiederholen
meaning-throw = der Wurf
meaning-table = die Würfel auf dem Tisch
meaning-other = eine andere Frage oder Wahl
meaning-menu = Menü
meaning-back = ein Schritt zurück
meaning-keys = Hilfe zu den Tasten
meaning-options = meine Möglichkeiten
meaning-scores = der Punktestand
meaning-where = wo etwas liegt
meaning-all-dice = alle Würfel
meaning-sit = ich sitze, wo ein Würfel allein liegt
meaning-history = die letzten Züge
meaning-coach = Tipps und Erklärungen
meaning-hint = ein Tipp
meaning-why = warum nicht
meaning-what = was ein Zug bringt
meaning-score = wie sich meine Punkte ergeben
meaning-terms = was ein Wort bedeutet
meaning-review = der Rückblick aufs Spiel
meaning-mend = etwas berichtigen
meaning-undo = zurücknehmen
meaning-overrule = den Fehler verwerfen
meaning-accept = den Tisch nehmen, wie er liegt
meaning-correct = die Zahl eines Würfels korrigieren
meaning-more = Wiederholen, Einstellungen und mehr
meaning-speech = Sprachausgabe
meaning-faster = schneller sprechen
meaning-slower = langsamer sprechen
meaning-own-detail = wie viel eine Person hört
meaning-aim = Hilfe beim Ausrichten der Kamera
meaning-mirror = links und rechts im Bild tauschen
meaning-option = die Regeln dieses Spiels
meaning-aid-on = die Merkhilfe einschalten
meaning-aid-off = die Merkhilfe ausschalten
meaning-me = wem diese Tasten gehören
meaning-new = ein neues Spiel
detail-brief = wenig sagen
detail-normal = das Nötige sagen
detail-full = alles sagen

# Questions, read out.
ask-heading = { CAPITAL($heading) }.
ask-answer = { $number }: { $label }.
ask-number = { $low } bis { $high }.
ask-blank = { CAPITAL($what) }?
ask-filled = { $what } { $word }
ask-read-number = die Zahl, die ich gelesen habe
ask-true-number = die richtige Zahl
ask-switch-yes = mit dieser Regel spielen
ask-switch-no = die Regeln so lassen
status-typed = { $digits }. Dann Eingabe.
status-no-such-answer = Es gibt keine Antwort { $number }.
status-nothing-asked = Ich frage gerade nichts. Stern öffnet das Menü.
status-waiting-for = Ich frage dich gerade nichts. { $player } ist dran.
status-on-offer = { $question } Zum Antworten drück den Schrägstrich.
status-no-way-back = Es gibt keinen Schritt zurück. Zurücknehmen steht im Menü.
status-closed = Zurück zum Spiel.
status-not-open = Das geht gerade nicht.
status-not-your-seat = Das kann nur { $player } eingeben.
status-not-your-move = Der letzte Zug war nicht deiner. Am Tisch lässt er sich zurücknehmen.
status-so-far = Bisher: { $answers }.
status-as-first-read = Es ist wieder { $dice }.
undone-step = { $answer }.
undone-accept = das Übernehmen des Tisches, wie er liegt.
undone-overrule = das Durchgehenlassen des Fehlers.
undone-rules = die Änderung der Regeln.
undone-tray = die Änderung des Tabletts.
undone-mirror = das Spiegeln des Bildes.
undone-correction = die Korrektur.
undone-look = die Karte, die du angesehen hast.
undone-answer = die letzte Antwort.
status-new-game = Auf zu einem neuen Spiel.
status-colour-and-number = Nenne die Farbe des Würfels, dann die Zahl, die er zeigt.

# The game as it stands.
status-nothing-said = Ich habe noch nichts gesagt.
status-turn = { $player } ist dran.
status-throw = Der Wurf: { $dice }.
status-no-throw = Gerade liegt kein Wurf zur Wahl.
status-no-scores = In diesem Spiel zähle ich keine Punkte.
status-no-moves = Es wurde noch kein Zug gemacht.
status-no-such-card = Dort sehe ich keine Karte.
status-no-camera = Dieses Spiel hat keine Kamera.
score-round = Runde { $round } von { $rounds }.
score-of = { $player } { $points }
score-list = { $scores }.
score-on-paper = Auf Papier: { $players }.
score-winners =
    { $count ->
        [one] { $players } gewinnt.
       *[other] { $players } gewinnen gemeinsam.
    }

# Where dice lie. Twelve o'clock is straight ahead.
where-zone =
    { $zone ->
        [tray] auf dem Tablett
        [sheet] auf einem Blatt
       *[open] auf dem Tisch
    }
where-die = { CAPITAL($die) } liegt { $zone }, auf { $hour } Uhr, etwa { $distance } Zentimeter entfernt.
where-rank =
    { $rank ->
        [1] Der erste
        [2] Der zweite
        [3] Der dritte
       *[other] Nummer { $rank }
    } von { $side ->
        [left] links.
       *[right] rechts.
    }
where-all = { CAPITAL($zone) }, von links nach rechts: { $dice }.
where-seat-guessed = Ich rate, wo du sitzt. Lege einen Würfel direkt vor dich, und wähle „ich sitze“ im Menü, unter „wo etwas liegt“.
status-sit-how = Lege einen Würfel direkt vor dich, weit weg von den anderen, und frag noch einmal. Oder tippe „sitze“ mit unten, links, oben oder rechts: deine Seite des Bildes.
status-seated = Jetzt weiß ich, wo du sitzt. Zwölf Uhr ist die Mitte des Tisches.

# Aiming the camera.
aim-sees-dice =
    { $count ->
        [0] Ich sehe keine Würfel.
        [one] Ich sehe einen Würfel.
       *[other] Ich sehe { $count } Würfel.
    }
aim-sees-cards =
    { $count ->
        [0] Ich sehe keine Karten.
        [one] Ich sehe eine Karte.
       *[other] Ich sehe { $count } Karten.
    }
aim-wait = Die Kamera startet.
aim-good = Die Kamera steht gut.
aim-no-dice = Lege die Würfel dorthin, wo du werfen willst, und richte die Kamera von oben darauf.
aim-no-cards = Teile die Karten aus, und richte die Kamera von oben darauf.
aim-other-deck = { status-other-deck }
aim-move-left = Bewege die Kamera nach links.
aim-move-right = Bewege die Kamera nach rechts.
aim-move-away = Bewege die Kamera von dir weg.
aim-move-towards = Bewege die Kamera zu dir hin.
aim-higher = Nicht alles passt ins Bild. Stelle die Kamera höher.
aim-dice-too-small = Die Würfel sind zu klein, um sie gut zu lesen. Stelle die Kamera tiefer.
aim-dice-too-large = Es ist wenig Platz zum Werfen. Stelle die Kamera höher.
aim-cards-too-small = Die Karten sind zu klein, um sie gut zu lesen. Stelle die Kamera tiefer.
aim-tray-out-of-view = Das Tablett liegt teils außerhalb des Bildes. { $move }
aim-tray-not-found = Ich sehe das Tablett nicht. Stelle es neben die Würfel. Steht es schon da, lerne ich den Platz beim Spielen.
aim-dice-missing = Clever hat sechs. Lege sie auseinander, oder stelle die Kamera höher.

# Settings.
status-rate = Sprechtempo { $percent } Prozent.
status-detail = Ab jetzt werde ich { $detail }.
status-own-detail = Für { $player } werde ich { $detail }.
status-me = Das sind die Tasten von { $player }.
status-aid-on = Die Merkhilfe ist an für { $players }.
status-aid-off = Die Merkhilfe ist aus für { $players }.
status-aid-needed = Das ist ein Merkspiel. Schalte im Menü die Merkhilfe ein, um das zu hören.
status-aid-nobody = Alle haben ein Handy. Dort wird die Merkhilfe eingestellt.

# Secrets at a table that several players share.
meaning-show = zeigen
meaning-hide = verbergen
ask-show = Das ist nur für { $player }. Die anderen schauen und hören weg.
ask-show-no = jetzt nicht
ask-hide = Gemerkt, { $player }?
status-hidden = Verborgen.
status-nothing-to-show = Es gibt gerade nichts zu zeigen.
status-rules-kept = Die Regeln bleiben, wie sie sind.
status-rules-fixed = In diesem Spiel lässt sich diese Regel nicht ändern.
status-rules-too-late = Diese Regel verbietet einen Zug, der schon gemacht wurde, also bleiben die Regeln, wie sie sind.
status-rules-changed = Die Regeln sind geändert. { $rules }.
rule-is = { $title }: { $value }

# Hints and explanations.
status-no-rules = Hier sage ich nur Würfe an, und kenne keine Regeln.
status-not-in-this-game = Das hat dieses Spiel nicht.
status-no-sheets-kept = Dafür muss ich das Spiel mitschreiben. Starte eines mit den Namen der Spieler.
status-no-such-player = { $name } spielt nicht mit.
review-for = Die teuersten Entscheidungen von { $player }.
review-nothing = Ich habe keinen besseren Zug zu zeigen.

# Saving.
status-not-saved = Dieses Spiel wird nicht gespeichert. { $why }
status-saved-again = Das Spiel ist wieder gespeichert, mit allen Zügen.
status-saved-apart-no-such-game = Spiel { $old } wurde gelöscht. Das Spiel an diesem Tisch wird jetzt als Spiel { $new } gespeichert.
status-saved-apart-changed-elsewhere = Spiel { $old } wurde anderswo weitergespielt und bleibt, wie es dort ist. Das Spiel an diesem Tisch wird jetzt als Spiel { $new } gespeichert.
record-none-unfinished = Es ist kein unbeendetes Spiel dieser Art gespeichert.
