kiosk-hello = tableref est prêt.
kiosk-help = Appuie sur un chiffre pour choisir, sur moins pour revenir, et sur entrée pour réécouter les choix.
kiosk-no-pad = Je ne trouve pas de pavé numérique. Branches-en un.
kiosk-pad-forbidden = Je n’ai pas le droit de lire le pavé numérique. Ajoute cet utilisateur au groupe « input ».
kiosk-pad-found = Le pavé numérique est branché.
kiosk-num-lock = { terminal-num-lock }

# The menu.
kiosk-ask-menu = Menu principal.
kiosk-resume = reprendre
kiosk-resume-game = reprendre { $game }, avec { $players }
kiosk-carry-on = reprendre cette partie
kiosk-nothing-saved = Il n’y a pas de partie inachevée.
kiosk-game = nouvelle partie
kiosk-ask-game = Quel jeu ?
kiosk-dice = des dés ordinaires
kiosk-ask-how = Comment ?
kiosk-way-scores = juste compter les points
kiosk-way-table = à la table
kiosk-way-paper = à la table, avec des feuilles de papier
kiosk-way-kept = à la table, et je tiens les feuilles
kiosk-way-table-coach = à la table, contre le coach
kiosk-way-table-lesson = une leçon à la table
kiosk-way-entry =
    sans caméra : tu saisis les { $game ->
        [clever] lancers
       *[other] cartes
    }
kiosk-way-screen =
    sans la boîte : { $game ->
        [clever] je lance
       *[other] je distribue
    }
kiosk-way-screen-coach = sans la boîte, contre le coach
kiosk-way-screen-lesson = une leçon sans la boîte
kiosk-way-children = une leçon à trois cartes, pour les petits
kiosk-players = les joueurs, actuellement { $players }
kiosk-ask-who = Qui joue ?
kiosk-count =
    { $count ->
        [one] un joueur
       *[other] { $count } joueurs
    }
kiosk-player = Joueur{ $number }
kiosk-coach = Coach
kiosk-language = langue, language, taal, Sprache
kiosk-ask-language = Quelle langue ?
kiosk-language-nl = Nederlands
kiosk-language-fr = français
kiosk-language-en = English
kiosk-language-de = Deutsch
kiosk-phones = téléphones
kiosk-ask-phones = Téléphones.
kiosk-invite = comment rejoindre la partie
kiosk-release = libérer les places des téléphones
kiosk-released = Plus aucun téléphone n’a de place.
kiosk-no-phones = Les téléphones ne peuvent pas rejoindre : c’est désactivé, ou le port est occupé.
kiosk-speech = la vitesse de la voix et le haut-parleur
kiosk-ask-speech = Vitesse de la voix et haut-parleur.
kiosk-other-loudspeaker = un autre haut-parleur
kiosk-loudspeaker = Je parle maintenant par ce haut-parleur.
kiosk-one-loudspeaker = Il n’y a pas d’autre haut-parleur à choisir ici. Sur un ordinateur de bureau, cela se règle dans les paramètres du son.
kiosk-loudspeaker-trial =
    Voici { $kind ->
        [usb] le haut-parleur USB
        [hdmi] la sortie HDMI
       *[other] la carte son
    }. Appuie sur 1 pour garder ce choix.
kiosk-shut-down = éteindre
kiosk-ask-sure = Éteindre ?
kiosk-off = oui
kiosk-stay-on = non
kiosk-seats = noms et feuilles de papier
kiosk-ask-seat = Quel joueur ?
kiosk-spell = épeler un nom
kiosk-to-paper = écrit sur papier
kiosk-to-kept = je tiens la feuille
kiosk-ask-spelling = Les lettres sont comme sur un téléphone. Moins en efface une.
kiosk-ask-letter = Quelle lettre ?
kiosk-spelled = { $letters }.
kiosk-name-done = terminé, { $name }
kiosk-name-taken = Ce nom est déjà pris.
kiosk-next-players = La prochaine partie est pour { $players }.
kiosk-on-paper = { score-on-paper }

# What follows.
kiosk-started = Une nouvelle partie, pour { $players }.
kiosk-house-rules = Avec les mêmes règles que la dernière fois. { $rules }.
kiosk-way-back = L’étoile ouvre le menu de la partie, et deux fois l’étoile le menu principal.
kiosk-player-count = Ce jeu se joue de { $fewest } à { $most }, pas à { $count }. Choisis d’abord les joueurs.
kiosk-no-camera = Je ne trouve pas de caméra qui fonctionne. Branches-en une, ou choisis une partie sans caméra.
kiosk-cannot-start = Cette partie ne peut pas commencer : { $cause }
kiosk-goodbye = J’éteins. Attends une demi-minute avant de débrancher.
kiosk-still-on = Je n’ai pas pu éteindre. La partie est enregistrée.
