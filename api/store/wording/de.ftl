# The record.
record-damaged = Die gespeicherten Spiele sind beschädigt ({ $detail }). Nichts wurde geändert. Spiele eine Kopie der Datei zurück oder verschiebe sie, um neu anzufangen.
record-game-damaged = Spiel { $id } ist beschädigt und lässt sich nicht nachspielen. Nichts wurde geändert.
record-foreign = Diese Datenbank gehört nicht zu tableref. Nichts wurde geändert. Verschiebe sie.
record-newer = Diese Spiele stammen von einem neueren tableref (Format { $found }; dieses liest { $known }). Nichts wurde geändert. Aktualisiere tableref.
record-disk-full = Der Datenträger ist voll, deshalb wurde das nicht gespeichert. Frühere Züge sind sicher. Schaffe Platz und versuche es noch einmal.
record-unreachable = Die gespeicherten Spiele lassen sich nicht lesen oder schreiben ({ $detail }). Nichts wurde geändert. Prüfe, ob der Datenträger voll ist und ob der Ordner beschreibbar ist.
record-busy = Ein anderes Programm blockiert die gespeicherten Spiele. Nichts wurde geändert. Schließe es und versuche es noch einmal.
record-changed-elsewhere = Spiel { $id } wurde gerade woanders geändert, deshalb wurde das nicht gespeichert. Sieh dir das Spiel an und versuche es noch einmal.
record-no-such-game = Es gibt kein Spiel { $id }.
record-no-games = Es sind noch keine Spiele gespeichert.
record-no-such-move =
    { $count ->
        [0] Dieses Spiel hat noch keine Züge.
        [one] Dieses Spiel hat nur einen Zug.
       *[other] Wähle eine Zahl von 1 bis { $count }: So viele Züge hat das Spiel.
    }
record-later-move-refused = Nichts wurde geändert, denn Zug { $number } ({ $move }) wäre nicht mehr erlaubt: { $why }

# Game files.
gamefile-missing = Diese Datei gibt es nicht.
gamefile-folder = Das ist ein Ordner, keine Spieldatei.
gamefile-unreadable = Die Datei lässt sich nicht lesen ({ $detail }).
gamefile-too-large = Die Datei ist zu groß für ein Spiel: Die Grenze liegt bei { $megabytes } MB.
gamefile-not-text = Das ist kein reiner Text, oder die Datei ist abgeschnitten. Speichere das Spiel als .txt-Datei.
gamefile-at-line = Zeile { $line }: { $why }
gamefile-exists = Die Datei gibt es schon. Wähle einen anderen Namen oder überschreibe sie mit --force.

# How a game stands.
standing-legal = alle Züge sind erlaubt
standing-unfinished = noch nicht beendet
standing-finished = beendet
standing-winners =
    { $count ->
        [one] { $players } gewinnt
       *[other] { $players } teilen sich den Sieg
    }
standing-stars = { $stars } von 5 Sternen
standing-foxes = Füchse
standing-options = Jetzt möglich:
standing-game =
    { $moves ->
        [one] Spiel { $id }, { $name }, 1 Zug
       *[other] Spiel { $id }, { $name }, { $moves } Züge
    }
standing-saved = Gespeichert: { $move }
standing-look-saved = Geheimen Blick gespeichert.
standing-undone = Zurückgenommen: { $move }
standing-type-moves = Tippe einen Zug pro Zeile, „undo“ zum Zurücknehmen, „options“ für die Möglichkeiten oder „quit“.
standing-confirm-delete = Spiel { $id } endgültig löschen?
standing-deleted = Spiel { $id } ist gelöscht.
