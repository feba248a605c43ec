# Parts of sentences.
clever-bonus-yellow = le bonus jaune
clever-bonus-turquoise = le bonus turquoise
clever-bonus-blue = le bonus bleu
clever-bonus-brown = le bonus marron
clever-bonus-pink = le bonus rose
clever-bonus-any = le bonus noir
clever-blue-left = à gauche dans le bleu
clever-blue-right = à droite dans le bleu
clever-blue-area = dans le bleu
clever-brown-fits =
    { $count ->
        [0] un { $number } ne va plus dans le marron
       *[other] un { $number } va dans la case { $cells }
    }

# Outside the grammar.
refusal-die-twice = Le dé { $die } est nommé deux fois. Il y a un seul dé de chaque couleur.
refusal-as-missing = Dis dans quelle zone va le dé blanc, après un éventuel joker, comme dans « white as pink ».
refusal-as-misplaced = Seul le dé blanc peut aller dans une autre zone. Enlève « as ».
refusal-rows-not-rising = Écris les lignes de la plus petite à la plus grande, une fois chacune, comme dans « rows 1 3 ».

# The turn.
refusal-where-missing = Il y a plusieurs possibilités. Choisis { $choices }.
refusal-roll-due = Lance d’abord : { $dice }.
refusal-roll-wrong-dice = Lance exactement ces dés : { $dice }.
refusal-no-roll-left = Il ne reste plus de lancer dans ce tour. Termine le tour avant de relancer.
refusal-pick-due = { $player } doit d’abord choisir que faire de ce lancer.
refusal-rolls-over = { $player } a fait tous ses lancers. Seul un dé supplémentaire est encore possible.
refusal-rolls-not-over = { $player } doit attendre : { $active } n’a pas fini de lancer et de choisir.
refusal-already-picked = { $player } a déjà choisi ou passé à ce tour. Un autre dé coûte un dé supplémentaire.
refusal-passive-due =
    { $count ->
        [one] { $players } doit d’abord choisir un dé du plateau, ou passer.
       *[other] { $players } doivent d’abord choisir chacun un dé du plateau, ou passer.
    }
refusal-die-not-rolled = Le dé { $die } ne faisait pas partie de ce lancer. Choisis { $dice }.
refusal-tray-first = Le dé { $die } est sur une case à dé. Tu ne peux le choisir que si rien ne convient sur le plateau, et tu peux utiliser { $dice }.
refusal-pass-not-stuck = Dans cette partie, tu ne peux passer que si aucun dé ne convient. Choisis { $dice }.
refusal-place-due = Pose d’abord les trois dés les plus bas sur le plateau, et les autres sur les cases à dé.
refusal-place-not-due = On ne répartit les dés ainsi qu’en solo, juste après le lancer du tour passif.
refusal-place-die-missing = Pose chaque dé une fois. Tu as oublié : { $dice }.
refusal-place-tray-higher = Les trois dés les plus bas vont sur le plateau. Échange le { $high } et le { $low }.

# Bonuses and actions.
refusal-bonus-waiting = { $player } doit d’abord inscrire { $bonuses }.
refusal-no-bonus = { $player } n’a pas de bonus à inscrire.
refusal-reroll-not-active = Seul le joueur actif a droit à une relance, et personne pendant le tour passif en solo.
refusal-no-reroll = { $player } n’a plus de relance. Continue avec ce lancer.
refusal-no-extra = { $player } n’a pas de dé supplémentaire à dépenser.
refusal-extra-too-early = Un dé supplémentaire se joue en fin de tour, quand { $player } a choisi ou passé pour la dernière fois.
refusal-extra-die-used = Tu as déjà pris le dé { $die } comme dé supplémentaire à ce tour. Choisis-en un autre.
refusal-no-joker = { $player } n’a pas de joker de nombre. Utilise le nombre du dé.
refusal-joker-same-number = Le dé montre déjà { $number }. Garde ton joker.
refusal-joker-wrong-number = Tu n’as pas de joker pour un { $number }, seulement pour un { $numbers }.

# The areas.
refusal-yellow-wrong-row = Ce dé appartient au lancer { $row }, donc son { $number } va dans la ligne jaune { $row }.
refusal-yellow-not-grey = Ce dé doit aller sur une case grise du jaune. Le { $number } gris est dans la ligne { $row }.
refusal-yellow-cell-taken =
    { $count ->
        [one] Le { $number } jaune de la ligne { $rows } est déjà coché. Choisis autre chose.
       *[other] Le { $number } jaune est déjà coché dans les lignes { $rows }. Choisis un autre nombre.
    }
refusal-turquoise-column-full = Tous les { $number } turquoise sont déjà cochés. Choisis autre chose.
refusal-turquoise-cell-taken = Le { $number } turquoise de la ligne { $row } est déjà coché. Prends la ligne { $free }.
refusal-turquoise-too-many =
    { $most ->
        [one] Tu as droit à une seule croix, car il n’y a pas d’autre { $number } avec ce dé.
       *[other] Tu as droit à { $most } croix au plus : une pour ce dé, et une pour chaque autre { $number } posé avec lui.
    }
refusal-turquoise-bonus-once = Un bonus donne une seule croix turquoise. Choisis une ligne.
refusal-blue-wrong-number = { $number } ne va pas { $place } ; il y faut { $fitting }.
refusal-blue-closed = Plus rien ne va { $place }. Choisis autre chose.
refusal-blue-seven-never = Dans cette partie, on ne peut pas écrire de 7 dans le bleu. Choisis autre chose.
refusal-blue-seven-twice = Dans cette partie, un 7 ne peut pas suivre un 7, pas même le 7 imprimé.
refusal-brown-no-cell = Il n’y a plus de { $number } marron à droite de ta dernière croix. Choisis autre chose.
refusal-brown-wrong-number = La case marron { $cell } demande un { $shown } ; { $advice }.
refusal-brown-cell-taken = La case marron { $cell } est déjà cochée ; { $advice }.
refusal-brown-cell-passed = La case marron { $cell } est à gauche de ta dernière croix ; { $advice }.
refusal-pink-first-half = La première case rose reçoit toujours la moitié du nombre.
refusal-pink-full = Le rose est plein. Choisis autre chose.

# Paper sheets, and the table as it lies.
refusal-sheet-on-paper = { $player } joue sur une feuille de papier, et y note cela.
refusal-sheet-not-on-paper = { $player } n’a pas de feuille de papier. Dis où chaque dé est inscrit.
refusal-paper-score-impossible = La zone « { $area } » ne peut pas faire { $points }. Recompte : le plus proche est { $nearest }.
refusal-paper-turn-not-due = Ce n’est pas à { $player } de lancer.
refusal-table-in-the-past = Ce tour est déjà fini. Annule des coups pour y revenir.
refusal-table-die-missing = Donne les nombres des six dés.
refusal-table-fields = Une case à dé reçoit un seul dé, et reste vide tant qu’aucun dé de son lancer n’est choisi.
refusal-table-loose-dice = Un lancer demande au moins un dé libre. Après les lancers, chaque dé est sur le plateau ou sur une case à dé.

# What a move gives. German names a reward in the nominative.
clever-reward-reroll = une relance
clever-reward-joker = un joker de nombre
clever-reward-extra = un dé supplémentaire
clever-reward-fox = un renard
clever-reward-yellow = un bonus jaune
clever-reward-turquoise = un bonus turquoise
clever-reward-blue = un bonus bleu
clever-reward-brown = un bonus marron
clever-reward-pink = un bonus rose
clever-reward-any = un bonus noir
clever-skips =
    { $count ->
        [one] saute 1 case
       *[other] saute { $count } cases
    }
clever-loses-dice =
    { $count ->
        [one] coûte 1 dé
       *[other] coûte { $count } dés
    }
clever-loses-rolls = met fin à tes lancers

# Menus.
clever-ask-die = Quel dé ?
clever-ask-extra = Quel dé supplémentaire ?
clever-ask-bonus = Quel bonus ?
clever-ask-area = Dans quelle zone ?
clever-ask-number = Quel nombre ?
clever-ask-place = Où ?
clever-ask-pink = Moitié ou multiplié ?
clever-ask-tray = Quels sont les trois dés du plateau ?
clever-ask-field = Sur quelle case à dé est le { $die } ?
clever-ask-next = Tout le monde a fini ?
clever-ask-roll =
    { $count ->
        [6] Lance les six dés et saisis leurs nombres.
        [one] Lance le dé { $dice } et saisis son nombre.
       *[other] Lance les dés { $dice }, et saisis leurs nombres.
    }
clever-answer-roll = saisir le lancer
clever-answer-joker = avec un joker
clever-answer-reroll = relancer
clever-answer-pass = passer
clever-answer-next = finir le tour
clever-answer-field = case { $field }
clever-as-number = comme un { $number }
clever-in-area = dans le { $area }
clever-place-rows =
    { $count ->
        [one] ligne { $rows }
       *[other] lignes { $rows }
    }
clever-place-left = { $number } à gauche
clever-place-right = { $number } à droite
clever-place-cell = case { $number }
clever-place-half = la moitié
clever-place-times = fois { $factor }

# Moves made.
clever-told-roll = { CAPITAL($dice) }.
clever-told-place = Sur le plateau : { $dice }.
clever-told-pick = { $player } choisit { $entry } : { $gains }.
clever-told-extra = { $player } prend comme dé supplémentaire { $entry } : { $gains }.
clever-told-bonus = { $player } utilise un bonus pour { $entry } : { $gains }.
clever-told-paper = { $player } choisit { $die }.
clever-told-pass = { $player } passe.
clever-told-reroll = { $player } relance.
clever-told-next = Le tour est fini.

# A paper sheet's points.
clever-ask-score = { $player } : je fais le total de ta feuille ?
clever-ask-points = { $player }, les points de ta feuille.
clever-ask-points-again = { $player }, ton score n’était pas bon. Recompte ta feuille.
clever-answer-score = saisir les cinq zones et les renards
clever-fox-count = nombre de renards
