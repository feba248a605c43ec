command-wrong = falsch
meaning-wrong = das war falsch
status-recording-on = Ich nehme das Bild auf, ohne Ton. Karten und Gesichter können darauf zu sehen sein. Nichts wird verschickt.
status-recording-off = Die Aufnahme ist beendet.
status-recording-failed = Die Aufnahme ist beendet: Der Speicher ist voll oder nicht beschreibbar. Das Spiel geht weiter.
status-marked = Ich habe diese Stelle in der Aufnahme markiert.
status-not-recording = Es läuft keine Aufnahme, also kann ich nichts markieren.

page-record = Den Tisch aufnehmen
page-record-advice = Um eine falsche Ansage zu melden. Die Kamerabilder und deine Eingaben bleiben auf diesem Computer, bis zu 4 GB pro Stunde. Karten und Gesichter können zu sehen sein; Ton wird nicht aufgenommen.
page-record-folder = Die Aufnahme liegt in { $folder }.
page-recording = Aufnahme läuft
page-wrong = Das war falsch
page-error-not-recorded = Ich kann nicht aufnehmen: { $cause }
