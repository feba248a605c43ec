# The record.
record-damaged = Les parties enregistrées sont abîmées ({ $detail }). Rien n’a été modifié. Remets une copie du fichier, ou déplace-le pour repartir de zéro.
record-game-damaged = La partie { $id } est abîmée et ne peut pas être rejouée. Rien n’a été modifié.
record-foreign = Cette base de données n’est pas celle de tableref. Rien n’a été modifié. Déplace-la.
record-newer = Ces parties viennent d’un tableref plus récent (format { $found } ; celui-ci lit { $known }). Rien n’a été modifié. Mets tableref à jour.
record-disk-full = Le disque est plein, donc ceci n’a pas été enregistré. Les coups précédents sont à l’abri. Libère de la place et réessaie.
record-unreachable = Impossible de lire ou d’écrire les parties enregistrées ({ $detail }). Rien n’a été modifié. Vérifie que le disque n’est pas plein et qu’on peut écrire dans le dossier.
record-busy = Un autre programme bloque les parties enregistrées. Rien n’a été modifié. Ferme-le et réessaie.
record-changed-elsewhere = La partie { $id } vient d’être modifiée ailleurs, donc ceci n’a pas été enregistré. Regarde la partie et réessaie.
record-no-such-game = Il n’y a pas de partie { $id }.
record-no-games = Aucune partie n’est encore enregistrée.
record-no-such-move =
    { $count ->
        [0] Cette partie n’a pas encore de coups.
        [one] Cette partie n’a qu’un seul coup.
       *[other] Choisis un nombre de 1 à { $count } : c’est le nombre de coups de la partie.
    }
record-later-move-refused = Rien n’a été modifié, car le coup { $number } ({ $move }) ne serait plus permis : { $why }

# Game files.
gamefile-missing = Ce fichier n’existe pas.
gamefile-folder = C’est un dossier, pas un fichier de partie.
gamefile-unreadable = Impossible de lire le fichier ({ $detail }).
gamefile-too-large = Le fichier est trop gros pour une partie : la limite est de { $megabytes } Mo.
gamefile-not-text = Ce n’est pas du texte brut, ou le fichier est tronqué. Enregistre la partie en fichier .txt.
gamefile-at-line = ligne { $line } : { $why }
gamefile-exists = Le fichier existe déjà. Choisis un autre nom, ou ajoute --force pour l’écraser.

# How a game stands.
standing-legal = tous les coups sont permis
standing-unfinished = pas encore finie
standing-finished = finie
standing-winners =
    { $count ->
        [one] { $players } gagne
       *[other] { $players } se partagent la victoire
    }
standing-stars = { $stars } sur 5 étoiles
standing-foxes = renards
standing-options = Possible maintenant :
standing-game =
    { $moves ->
        [one] Partie { $id }, { $name }, { $moves } coup
       *[other] Partie { $id }, { $name }, { $moves } coups
    }
standing-saved = Enregistré : { $move }
standing-look-saved = Coup d’œil secret enregistré.
standing-undone = Annulé : { $move }
standing-type-moves = Tape un coup par ligne, « undo » pour en annuler un, « options » pour les lister, ou « quit ».
standing-confirm-delete = Supprimer la partie { $id } pour de bon ?
standing-deleted = La partie { $id } est supprimée.
