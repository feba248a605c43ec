command-wrong = erreur
meaning-wrong = c’était une erreur
status-recording-on = J’enregistre l’image, sans le son. Des cartes et des visages peuvent y figurer. Rien n’est envoyé.
status-recording-off = L’enregistrement est arrêté.
status-recording-failed = L’enregistrement est arrêté : le disque est plein ou inaccessible. La partie continue.
status-marked = J’ai marqué ce moment dans l’enregistrement.
status-not-recording = Aucun enregistrement n’est en cours, je ne peux donc rien marquer.

page-record = Enregistrer la table
page-record-advice = Pour signaler une erreur de l’arbitre. Les images de la caméra et les saisies restent sur cet ordinateur, jusqu’à 4 Go par heure. Des cartes et des visages peuvent y figurer, mais pas le son.
page-record-folder = L’enregistrement se trouve dans { $folder }.
page-recording = Enregistrement en cours
page-wrong = C’était une erreur
page-error-not-recorded = Je ne peux pas enregistrer : { $cause }
