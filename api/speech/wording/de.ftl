speech-missing =
    Das Sprachprogramm ist nicht installiert. { $system ->
        [win32] Starte das Windows-Installationsprogramm von eSpeak NG.
        [darwin] Installiere es: brew install espeak-ng
       *[other] Installiere es: sudo apt install espeak-ng
    }
speech-no-voice = Es startet nicht mit der Stimme „{ $language }“. Installiere espeak-ng neu, mit den Stimmen.
speech-unheard = Es kommt kein Ton. Schließe einen Lautsprecher an, und mache ihn zum Standardgerät.
speech-secret = Nur für { $player }. Drück den Punkt, wenn niemand mithört.

# The terminal.
terminal-keys = Drücke 0 für Hilfe zu den Tasten, Doppelpunkt, um einen Befehl zu tippen, und Q zum Beenden.
terminal-lines = Tippe die Nummer einer Antwort, oder menü, hilfe oder beenden. Das Spiel wird laufend gespeichert.
terminal-num-lock = Diese Taste tut hier nichts. Liegt sie auf dem Ziffernblock, drücke Num Lock.
