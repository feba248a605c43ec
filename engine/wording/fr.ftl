# Colours of dice, uninflected.
colour-white = blanc
colour-yellow = jaune
colour-turquoise = turquoise
colour-blue = bleu
colour-brown = marron
colour-pink = rose
colour-red = rouge
colour-green = vert
colour-black = noir
colour-orange = orange
colour-purple = violet
colour-other = une autre couleur

# The notation.
notation-word = « { $word } »
notation-number = un nombre de { $low } à { $high }
notation-end = la fin de la ligne
refusal-word-unexpected = Ici, il faut { $expected }, pas « { $found } ».
refusal-word-missing = La ligne s’arrête trop tôt : il faut encore { $expected }.
refusal-number-out-of-range = Ici, il faut un nombre de { $low } à { $high }, pas { $found }.
refusal-line-too-long = La ligne est trop longue : écris un coup par ligne, en { $most } caractères au plus.
refusal-too-many-lines = Une partie peut avoir { $most } lignes au plus.
refusal-no-game = Il n’y a pas de partie ici. Commence par { $expected } et les noms des joueurs.
refusal-game-unknown = « { $found } » n’est pas un jeu. Commence par { $expected } et les noms des joueurs.
refusal-player-count = Ce jeu se joue de { $fewest } à { $most } joueurs, pas à { $count }.
refusal-name-too-long = Le nom « { $name } » est trop long : { $most } lettres au plus.
refusal-name-not-a-word = « { $name } » ne peut pas être un nom. Un nom est un seul mot, comme Anne-Marie, sans virgule, = ni #.
refusal-name-reserved = « { $name } » est un mot du jeu. Choisis un autre nom.
refusal-name-twice = Deux joueurs s’appellent { $name }. Donne un autre nom à l’un des deux.
refusal-option-form = Écris une option par ligne, ainsi : option NOM=VALEUR.
refusal-option-unknown = Ce jeu n’a pas d’option « { $found } ». Choisis { $expected }.
refusal-option-value = L’option { $option } ne peut pas valoir « { $found } ». Choisis { $expected }.
refusal-option-late = Les options viennent avant le premier coup.
refusal-game-over = La partie est finie. Commences-en une nouvelle pour continuer.

# Menus.
menu-parts = { $parts }
menu-chosen = { CAPITAL($chosen) }.
menu-for = { $player } :
menu-more = autres choix
menu-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
menu-told-line = C’est noté : { $line }.
offer-one-of = { CAPITAL($choices) }.
offer-range = De { $low } à { $high }.
offer-keys = Tape { $keys }.
offer-key = { $key } pour { $choice }
offer-asked = { CAPITAL($choices) } ?

# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = probablement { $colour } { $value }
unsure-reading = Je lis mal ceci : { $dice }. Plus de lumière ou plus d’espace entre les dés m’aiderait.

# Answers to the players.
status-on-table = Sur la table : { $dice }.
status-die-named = C’est { $dice }.
status-no-dice = Je ne vois aucun dé.
status-no-foul = Il n’y a aucune faute à rejeter.
status-overruled = Faute rejetée. Continuez.
status-nothing-to-undo = Il n’y a rien à annuler.
status-taken-back = Annulé : { $what }
status-catching-up = D’abord les questions restées ouvertes.
status-last-throw = le dernier lancer.
status-taken-as-it-lies = Je prends la table telle quelle.
status-corrected = Corrigé : { $dice }.
status-no-such-die = Je ne vois pas ce dé.
status-several-dice = Plusieurs dés conviennent : { $dice }. Donne la couleur et le nombre que j’ai lus, puis les bons.
status-colours-not-stored = J’utilise cette couleur, mais je n’ai pas pu l’enregistrer.

# The camera.
status-ready = Prêt. Lance les dés.
status-camera-lost = La caméra ne donne plus d’image. Vérifie son câble ou sa connexion ; la partie est conservée.
status-camera-frozen = L’image est figée. Je redémarre la caméra.
status-camera-covered = Quelque chose masque la caméra.
status-too-dark = Il fait trop sombre. Allume une lampe ou dégage la caméra.
status-too-blurred = L’image est trop floue. Fais la mise au point, ou essuie l’objectif.
status-camera-back = Je revois la table.
status-other-deck = Je ne connais pas ces cartes. Si c’est un autre jeu, choisissez-le, ou apprenez-le-moi d’abord.
status-mirrored = La caméra donne une image en miroir. Je l’ai remise à l’endroit.
status-not-mirrored = Je prends l’image telle que la caméra la donne.

# Faces of cards.
face-spiek = Espionner
face-ruil = Échanger
face-trek2x = Piocher deux fois
