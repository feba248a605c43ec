command-wrong = verkeerd
meaning-wrong = dat was verkeerd
status-recording-on = Ik neem het beeld op, zonder geluid. Er kunnen kaarten en gezichten op staan. Er wordt niets verstuurd.
status-recording-off = De opname is gestopt.
status-recording-failed = De opname is gestopt: de schijf is vol of niet beschrijfbaar. Het spel gaat verder.
status-marked = Ik heb dit moment in de opname aangeduid.
status-not-recording = Er loopt geen opname, dus ik kan het niet aanduiden.

page-record = De tafel opnemen
page-record-advice = Om een vergissing van de scheidsrechter te melden. De camerabeelden en wat je invoert blijven op deze computer, tot 4 GB per uur. Er kunnen kaarten en gezichten op staan; geluid niet.
page-record-folder = De opname staat in { $folder }.
page-recording = Opname loopt
page-wrong = Dat was verkeerd
page-error-not-recorded = Ik kan niet opnemen: { $cause }
