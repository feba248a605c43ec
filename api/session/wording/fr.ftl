# Typed commands: one word each, and every language's word is understood in all.
command-repeat = répéter
command-table = table
command-throw = lancer
command-options = choix
command-scores = scores
command-history = coups
command-aim = viser
command-mirror = miroir
command-hint = conseil
command-review = bilan
command-terms = termes
command-overrule = rejeter
command-accept = accepter
command-undo = annuler
command-question = question
command-other = autre
command-back = retour
command-menu = menu
command-help = aide
command-keys = touches
command-faster = vite
command-slower = lentement
command-new = nouvelle
command-quit = quitter
command-where = où
command-sit = assis
command-me = moi
command-why = pourquoi
command-what = quoi
command-score = calcul
command-correct = corriger
command-option = règle
command-detail = détail
command-aid = mémoire
command-show = montrer
command-hide = cacher
command-word-on = oui
command-word-off = non
command-word-brief = bref
command-word-normal = normal
command-word-full = complet
command-word-actions = actions
command-word-here = ici
command-word-bottom = bas
command-word-left = gauche
command-word-top = haut
command-word-right = droite
status-help = Tape le numéro d’une réponse, ou menu pour tout voir. Ou tape répéter, choix, lancer, plateau, feuille, scores, défausse, où, conseil, pourquoi, toquer, annuler, rejeter (une faute), accepter (la table telle quelle) ou corriger, par exemple « corriger rose 5 ».
status-unknown-command = Je ne comprends pas. { status-help }

# Keys.
key-digits = Les chiffres répondent à la question.
key-explained = { CAPITAL($key) } : { $meaning }.
key-enter = entrée
key-point = point
key-plus = plus
key-slash = barre oblique
key-star = étoile
key-minus = moins

# What a key or an entry of the menu does.
meaning-question = les choix en détail, avec les points
meaning-repeat = répéter
meaning-throw = le lancer
meaning-table = les dés sur la table
meaning-other = une autre question ou un autre choix
meaning-menu = menu
meaning-back = revenir en arrière
meaning-keys = l’aide des touches
meaning-options = mes choix
meaning-scores = les scores
meaning-where = où se trouvent les choses
meaning-all-dice = tous les dés
meaning-sit = je suis là où un dé est à l’écart
meaning-history = les derniers coups
meaning-coach = conseils et explications
meaning-hint = un conseil
meaning-why = pourquoi pas
meaning-what = ce qu’un coup rapporte
meaning-score = le calcul de mon score
meaning-terms = le sens d’un mot
meaning-review = le bilan de la partie
meaning-mend = rectifier quelque chose
meaning-undo = annuler
meaning-overrule = rejeter la faute
meaning-accept = prendre la table telle quelle
meaning-correct = corriger la valeur d’un dé
meaning-more = répéter, réglages et plus
meaning-speech = la voix
meaning-faster = parler plus vite
meaning-slower = parler plus lentement
meaning-own-detail = ce qu’entend un seul joueur
meaning-aim = l’aide pour viser avec la caméra
meaning-mirror = inverser la gauche et la droite de l’image
meaning-option = les règles de cette partie
meaning-aid-on = activer l’aide-mémoire
meaning-aid-off = désactiver l’aide-mémoire
meaning-me = à qui sont ces touches
meaning-new = une nouvelle partie
detail-brief = en dire peu
detail-normal = dire l’essentiel
detail-full = tout dire

# Questions, read out.
ask-heading = { CAPITAL($heading) }.
ask-answer = { $number } : { $label }.
ask-number = De { $low } à { $high }.
ask-blank = { CAPITAL($what) } ?
ask-filled = { $what } { $word }
ask-read-number = la valeur que j’ai lue
ask-true-number = la bonne valeur
ask-switch-yes = passer à cette règle
ask-switch-no = garder les règles
status-typed = { $digits }. Puis entrée.
status-no-such-answer = Il n’y a pas de réponse { $number }.
status-nothing-asked = Je ne demande rien pour l’instant. L’étoile ouvre le menu.
status-waiting-for = Je ne te demande rien pour l’instant. C’est à { $player }.
status-on-offer = { $question } Pour y répondre, appuie sur la barre oblique.
status-no-way-back = Il n’y a pas d’étape précédente. Annuler est dans le menu.
status-closed = Retour à la partie.
status-not-open = Ce n’est pas jouable maintenant.
status-not-your-seat = C’est à { $player } de saisir cela.
status-not-your-move = Le dernier coup n’était pas le tien. On peut l’annuler à la table.
status-so-far = Jusqu’ici : { $answers }.
status-as-first-read = C’est de nouveau { $dice }.
undone-step = { $answer }.
undone-accept = la reprise de la table telle quelle.
undone-overrule = l’annulation de la faute.
undone-rules = le changement des règles.
undone-tray = le changement du plateau.
undone-mirror = l’inversion de l’image.
undone-correction = la correction.
undone-look = la carte que tu as regardée.
undone-answer = la dernière réponse.
status-new-game = Place à une nouvelle partie.
status-colour-and-number = Donne la couleur du dé, puis le nombre qu’il montre.

# The game as it stands.
status-nothing-said = Je n’ai encore rien dit.
status-turn = À { $player }.
status-throw = Le lancer : { $dice }.
status-no-throw = Il n’y a pas de lancer en cours.
status-no-scores = Je ne compte pas les points dans cette partie.
status-no-moves = Aucun coup n’a encore été joué.
status-no-such-card = Je ne vois pas de carte à cet endroit.
status-no-camera = Cette partie se joue sans caméra.
score-round = Manche { $round } sur { $rounds }.
score-of = { $player } { $points }
score-list = { $scores }.
score-on-paper = Sur papier : { $players }.
score-winners =
    { $count ->
        [one] { $players } gagne.
       *[other] { $players } gagnent ensemble.
    }

# Where dice lie. Twelve o'clock is straight ahead.
where-zone =
    { $zone ->
        [tray] sur le plateau
        [sheet] sur une feuille
       *[open] sur la table
    }
where-die = { CAPITAL($die) } est { $zone }, à { $hour } h, à environ { $distance } centimètres.
where-rank =
    { $rank ->
        [1] Le premier
        [2] Le deuxième
        [3] Le troisième
       *[other] Le numéro { $rank }
    } depuis ta { $side ->
        [left] gauche.
       *[right] droite.
    }
where-all = { CAPITAL($zone) }, depuis ta gauche : { $dice }.
where-seat-guessed = Je devine ta place. Pour me la donner, pose un dé juste devant toi, et choisis « je suis là » dans le menu, sous « où se trouvent les choses ».
status-sit-how = Pose un dé juste devant toi, loin des autres, et redemande. Ou tape « assis » avec bas, gauche, haut ou droite : ton côté de l’image.
status-seated = Je connais ta place. Midi, c’est le milieu de la table.

# Aiming the camera.
aim-sees-dice =
    { $count ->
        [0] Je ne vois aucun dé.
        [one] Je vois un dé.
       *[other] Je vois { $count } dés.
    }
aim-sees-cards =
    { $count ->
        [0] Je ne vois aucune carte.
        [one] Je vois une carte.
       *[other] Je vois { $count } cartes.
    }
aim-wait = La caméra démarre.
aim-good = La caméra est bien placée.
aim-no-dice = Pose les dés là où tu vas lancer, et dirige la caméra dessus.
aim-no-cards = Distribue les cartes, et dirige la caméra dessus.
aim-other-deck = { status-other-deck }
aim-move-left = Déplace la caméra vers la gauche.
aim-move-right = Déplace la caméra vers la droite.
aim-move-away = Éloigne la caméra de toi.
aim-move-towards = Rapproche la caméra de toi.
aim-higher = Tout ne tient pas dans l’image. Place la caméra plus haut.
aim-dice-too-small = Les dés sont trop petits pour bien les lire. Place la caméra plus bas.
aim-dice-too-large = Il y a peu de place pour lancer. Place la caméra plus haut.
aim-cards-too-small = Les cartes sont trop petites pour bien les lire. Place la caméra plus bas.
aim-tray-out-of-view = Le plateau sort en partie de l’image. { $move }
aim-tray-not-found = Je ne vois pas le plateau. Mets-le à côté des dés. S’il y est déjà, j’apprendrai sa place pendant la partie.
aim-dice-missing = Clever en a six. Écarte-les, ou place la caméra plus haut.

# Settings.
status-rate = Voix à { $percent } pour cent.
status-detail = Désormais, je vais { $detail }.
status-own-detail = Pour { $player }, je vais { $detail }.
status-me = Ce sont les touches de { $player }.
status-aid-on = L’aide-mémoire est activé pour { $players }.
status-aid-off = L’aide-mémoire est désactivé pour { $players }.
status-aid-needed = C’est un jeu de mémoire. Active l’aide-mémoire dans le menu pour l’entendre.
status-aid-nobody = Chaque joueur a un téléphone. L’aide-mémoire s’y règle.

# Secrets at a table that several players share.
meaning-show = montrer
meaning-hide = cacher
ask-show = C’est seulement pour { $player }. Les autres ne regardent pas et n’écoutent pas.
ask-show-no = pas maintenant
ask-hide = C’est retenu, { $player } ?
status-hidden = C’est caché.
status-nothing-to-show = Il n’y a rien à montrer pour l’instant.
status-rules-kept = Les règles ne changent pas.
status-rules-fixed = Dans cette partie, cette règle ne peut pas changer.
status-rules-too-late = Cette règle interdit un coup déjà joué, donc les règles ne changent pas.
status-rules-changed = Les règles ont changé. { $rules }.
rule-is = { $title } : { $value }

# Hints and explanations.
status-no-rules = Ici je ne fais qu’annoncer les lancers, sans connaître les règles.
status-not-in-this-game = Ce jeu n’a pas cela.
status-no-sheets-kept = Pour cela je dois suivre la partie. Lances-en une avec les noms des joueurs.
status-no-such-player = { $name } ne joue pas.
review-for = Les décisions les plus coûteuses de { $player }.
review-nothing = Je n’ai pas de meilleur coup à signaler.

# Saving.
status-not-saved = Cette partie n’est pas enregistrée. { $why }
status-saved-again = La partie est de nouveau enregistrée, avec tous ses coups.
status-saved-apart-no-such-game = La partie { $old } a été supprimée. La partie de cette table est maintenant enregistrée comme partie { $new }.
status-saved-apart-changed-elsewhere = La partie { $old } a continué ailleurs et y reste telle quelle. La partie de cette table est maintenant enregistrée comme partie { $new }.
record-none-unfinished = Aucune partie inachevée de ce type n’est enregistrée.
