kiosk-hello = tableref ist bereit.
kiosk-help = Drücke eine Ziffer zum Wählen, Minus für zurück, und Eingabe, um die Auswahl noch einmal zu hören.
kiosk-no-pad = Ich finde keinen Ziffernblock. Schließe einen an.
kiosk-pad-forbidden = Ich darf den Ziffernblock nicht lesen. Füge diesen Benutzer der Gruppe „input“ hinzu.
kiosk-pad-found = Der Ziffernblock ist angeschlossen.
kiosk-num-lock = { terminal-num-lock }

# The menu.
kiosk-ask-menu = Hauptmenü.
kiosk-resume = fortsetzen
kiosk-resume-game = { $game } fortsetzen, mit { $players }
kiosk-carry-on = dieses Spiel fortsetzen
kiosk-nothing-saved = Es gibt kein unbeendetes Spiel.
kiosk-game = neues Spiel
kiosk-ask-game = Welches Spiel?
kiosk-dice = normale Würfel
kiosk-ask-how = Wie?
kiosk-way-scores = nur die Punkte zählen
kiosk-way-table = am Tisch
kiosk-way-paper = am Tisch, mit Papierblättern
kiosk-way-kept = am Tisch, und ich führe die Blätter
kiosk-way-table-coach = am Tisch, gegen den Coach
kiosk-way-table-lesson = eine Lektion am Tisch
kiosk-way-entry =
    ohne Kamera: du gibst die { $game ->
        [clever] Würfe ein
       *[other] Karten ein
    }
kiosk-way-screen =
    ohne die Schachtel: { $game ->
        [clever] ich würfle
       *[other] ich teile aus
    }
kiosk-way-screen-coach = ohne die Schachtel, gegen den Coach
kiosk-way-screen-lesson = eine Lektion ohne die Schachtel
kiosk-way-children = eine Lektion mit drei Karten, für kleine Kinder
kiosk-players = Spieler, zurzeit { $players }
kiosk-ask-who = Wer spielt?
kiosk-count =
    { $count ->
        [one] ein Spieler
       *[other] { $count } Spieler
    }
kiosk-player = Spieler{ $number }
kiosk-coach = Coach
kiosk-language = Sprache, language, taal, langue
kiosk-ask-language = Welche Sprache?
kiosk-language-nl = Nederlands
kiosk-language-fr = français
kiosk-language-en = English
kiosk-language-de = Deutsch
kiosk-phones = Handys
kiosk-ask-phones = Handys.
kiosk-invite = wie man beitritt
kiosk-release = die Plätze der Handys freigeben
kiosk-released = Kein Handy hat jetzt einen Platz.
kiosk-no-phones = Handys können nicht beitreten: Das ist ausgeschaltet, oder der Port ist belegt.
kiosk-speech = Sprechtempo und Lautsprecher
kiosk-ask-speech = Sprechtempo und Lautsprecher.
kiosk-other-loudspeaker = ein anderer Lautsprecher
kiosk-loudspeaker = Ich spreche jetzt über diesen Lautsprecher.
kiosk-one-loudspeaker = Hier gibt es keinen anderen Lautsprecher. Auf einem Desktop wählst du ihn in den Toneinstellungen.
kiosk-loudspeaker-trial =
    Das ist { $kind ->
        [usb] der USB-Lautsprecher
        [hdmi] der HDMI-Ausgang
       *[other] die Soundkarte
    }. Drücke 1, wenn es so bleiben soll.
kiosk-shut-down = ausschalten
kiosk-ask-sure = Ausschalten?
kiosk-off = ja
kiosk-stay-on = nein
kiosk-seats = Namen und Papierblätter
kiosk-ask-seat = Für wen?
kiosk-spell = einen Namen buchstabieren
kiosk-to-paper = schreibt auf Papier
kiosk-to-kept = ich führe das Blatt
kiosk-ask-spelling = Die Buchstaben liegen wie am Telefon. Minus löscht einen.
kiosk-ask-letter = Welcher Buchstabe?
kiosk-spelled = { $letters }.
kiosk-name-done = fertig, { $name }
kiosk-name-taken = Der Name ist schon vergeben.
kiosk-next-players = Das nächste Spiel ist für { $players }.
kiosk-on-paper = { score-on-paper }

# What follows.
kiosk-started = Ein neues Spiel, für { $players }.
kiosk-house-rules = Mit denselben Regeln wie beim letzten Mal. { $rules }.
kiosk-way-back = Stern ist das Menü des Spiels, und zweimal Stern das Hauptmenü.
kiosk-player-count = Das Spiel ist für { $fewest } bis { $most } Spieler, nicht { $count }. Wähle zuerst die Spieler.
kiosk-no-camera = Ich finde keine Kamera, die funktioniert. Schließe eine an, oder wähle ein Spiel ohne Kamera.
kiosk-cannot-start = Das Spiel kann nicht beginnen: { $cause }
kiosk-goodbye = Ich schalte aus. Warte eine halbe Minute, bevor du den Stecker ziehst.
kiosk-still-on = Ich konnte nicht ausschalten. Das Spiel ist gespeichert.
