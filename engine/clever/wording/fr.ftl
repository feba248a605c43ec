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
refusal-no-joker = { $player } n’a pas de joker. Utilise le nombre du dé.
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
clever-reward-joker = un joker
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
clever-ask-blue = À gauche ou à droite ?
clever-ask-brown = Quelle case ?
clever-ask-row = Quelle ligne ?
clever-ask-another-row = Et quelle autre ligne ?
clever-ask-pink = La moitié, ou fois { $factor } ?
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
clever-answer-no-more = terminer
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
clever-way-left = gauche
clever-way-right = droite
clever-way-half = la moitié
clever-way-times = multiplier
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
clever-said-pick = { $player } prend { $entry }.
clever-said-extra = { $player } prend aussi { $entry }.
clever-said-bonus = { $player } note { $entry }.
clever-said-earns = Ça donne { $rewards }.

# A paper sheet's points.
clever-ask-score = { $player } : je fais le total de ta feuille ?
clever-ask-points = { $player }, les points de ta feuille.
clever-ask-points-again = { $player }, ton score n’était pas bon. Recompte ta feuille.
clever-answer-score = saisir les cinq zones et les renards
clever-fox-count = nombre de renards

# The lesson: setting up.
lesson-clever-welcome = Bienvenue dans Clever ! Tu lances les dés, tu en choisis un et tu l’inscris dans la zone de sa couleur. Le plus grand total gagne. On apprend en jouant : réponds avec les numéros, et tu as le droit de te tromper.
lesson-clever-box = Ouvre la boîte. Sors les six dés, ainsi qu’une feuille et un feutre par personne. Pose la boîte ouverte à côté de l’endroit où tu lances : le plat imprimé au fond est le plateau d’argent. Je tiens aussi ton score, donc tu n’as pas besoin d’écrire.
lesson-clever-box-on-screen = Avec la vraie boîte, chacun prend une feuille et un feutre, et un joueur prend les six dés. La boîte ouverte va au milieu : le plat imprimé au fond est le plateau d’argent. Aujourd’hui, je lance et je tiens ta feuille.
lesson-dice-in-hand = Prends les six dés dans ta main. Choisis commencer, puis lance-les.

# The lesson: picking.
lesson-picking = Tu as trois lancers, et tu choisis un dé à chacun. Mais attention : tout dé plus bas que ton choix part sur le plateau, et tu ne le relances plus.
lesson-first-ask = Quel dé choisis-tu d’abord ?
lesson-first-1 = rose 6
lesson-first-1-reply = C’est tentant ! Mais les cinq autres sont plus bas. Ils partiraient sur le plateau, et tu perdrais deux lancers.
lesson-first-2 = jaune 2
lesson-first-2-reply = Bon choix. Aucun n’est plus bas, donc tu gardes cinq dés.
lesson-high-ask = Alors, quel dé vaut-il mieux choisir en premier ?
lesson-high-1 = le plus haut
lesson-high-1-reply = C’est tentant ! Mais tous les dés plus bas partiraient sur le plateau, et tu n’aurais peut-être plus rien à lancer.
lesson-high-2 = un dé bas
lesson-high-2-reply = Oui. Commence bas, et garde les dés hauts pour ton dernier lancer.
lesson-laying = Pose le dé que tu choisis sur la case blanche en haut de ta feuille, et les dés plus bas sur le plateau. Puis lance les autres. Ou demande tes options et choisis par numéro : je te guiderai.
lesson-equal-ask = Un autre dé montre le même nombre que ton choix. Où va-t-il ?
lesson-equal-1 = sur le plateau
lesson-equal-1-reply = Seuls les dés plus bas vont sur le plateau. Un dé égal reste en jeu.
lesson-equal-2 = dans le lancer suivant
lesson-equal-2-reply = Exact : les dés égaux restent en jeu.
lesson-lost-rolls = Ce dé était si haut qu’il n’en reste aucun à lancer. C’est permis, mais un choix plus bas rapporte souvent plus.

# The lesson: the areas.
lesson-yellow = Le jaune a trois lignes, une par lancer. Tu coches le nombre dans la ligne de ce lancer. Plus une ligne est remplie, plus chaque croix rapporte.
lesson-turquoise = Le turquoise aime les jumeaux. Coche son nombre dans une des cinq lignes, et une fois de plus par dé de même nombre déjà choisi à ce tour.
lesson-turquoise-ask = Tu as choisi un 2 jaune, et tu prends maintenant le 2 turquoise. Combien de croix obtiens-tu ?
lesson-turquoise-1 = une
lesson-turquoise-1-reply = Tu as droit à plus : le 2 jaune est pareil, et ajoute une croix.
lesson-turquoise-2 = deux
lesson-turquoise-2-reply = Oui, deux croix avec un seul dé.
lesson-blue = Le bleu ne vient jamais seul : tu lui ajoutes le dé blanc, où qu’il soit. Le bleu part d’un 7 au milieu. Tu descends vers la gauche et tu montes vers la droite, d’un en un. Un nouveau 7 fait repartir un côté.
lesson-blue-ask = Le bleu montre 3, et le blanc 5. Qu’écris-tu à côté du 7 ?
lesson-blue-1 = un 3, à gauche
lesson-blue-1-reply = N’oublie pas le blanc : bleu 3 plus blanc 5 font 8.
lesson-blue-2 = un 8, à gauche
lesson-blue-2-reply = C’est bien 8, mais à gauche on descend. Il y faut un 6.
lesson-blue-3 = un 8, à droite
lesson-blue-3-reply = Exactement. Ensuite, il faudra un 9 à droite.
lesson-brown = Le marron est un chemin de douze nombres, de gauche à droite. Tu peux sauter des cases, mais jamais revenir. Plus tu as de croix, plus tu marques.
lesson-brown-ask = Tu prends le 1 marron. Les cases 1 et 10 montrent un 1. Laquelle est la plus sage ?
lesson-brown-1 = case 1
lesson-brown-1-reply = Bien : tout le chemin reste ouvert.
lesson-brown-2 = case 10
lesson-brown-2-reply = C’est permis, mais les neuf cases d’avant seraient perdues pour de bon.
lesson-pink = Le rose accepte tout nombre, et tu marques ce que tu écris. Écris la moitié, arrondie vers le haut, et gagne le bonus de la case. Ou multiplie, sans bonus. La première case prend toujours la moitié.
lesson-pink-ask = Tu prends le 3 rose pour la première case. Qu’écris-tu ?
lesson-pink-1 = un 1
lesson-pink-1-reply = La moitié de 3 fait un et demi, et tu arrondis vers le haut.
lesson-pink-2 = un 2
lesson-pink-2-reply = Oui, la moitié de 3, arrondie vers le haut.
lesson-pink-3 = un 3
lesson-pink-3-reply = La première case prend toujours la moitié.
lesson-white = Le blanc est passe-partout : il va dans n’importe quelle zone.
lesson-white-ask = Tu prends le blanc 5 pour le marron. À côté, il y a jaune 6, bleu 5 et rose 3. Lequel va sur le plateau ?
lesson-white-1 = jaune 6
lesson-white-1-reply = Il est plus haut, donc tu le relances.
lesson-white-2 = rose 3
lesson-white-2-reply = Exact, lui seul est plus bas.
lesson-white-3 = aucun
lesson-white-3-reply = Le blanc est passe-partout, mais lui aussi envoie les dés plus bas sur le plateau.

# The lesson: the tray.
lesson-passive = Après le dernier lancer, les dés restants vont sur le plateau. Chacun des autres y choisit un dé, sans le déplacer. Puis le joueur suivant prend les six.
lesson-passive-solo = Entre amis, tu choisis un dé du plateau après chacun de leurs tours. En solo, on fait comme si : on lance les six, les trois plus bas vont sur le plateau, et tu en choisis un.
lesson-grey = Depuis le plateau, le jaune ne va que sur les cases grises : 5 et 6 dans la première ligne, 3 et 4 dans la deuxième, 1 et 2 dans la troisième.
lesson-grey-ask = Tu prends le 3 jaune du plateau. Où va-t-il ?
lesson-grey-1 = dans la première ligne
lesson-grey-1-reply = Là, seuls le 5 et le 6 sont gris.
lesson-grey-2 = dans la deuxième ligne
lesson-grey-2-reply = Exact, c’est le 3 gris.
lesson-grey-3 = dans n’importe quelle ligne
lesson-grey-3-reply = Depuis le plateau, tu n’as pas le choix. Cherche la ligne où le 3 est gris.

# The lesson: actions, bonuses and foxes.
lesson-reroll = Un lancer te déplaît ? Tu commences la partie avec une relance : elle relance ces dés.
lesson-your-choice = À toi de choisir, comme dans une vraie partie : prends un dé du plateau.
lesson-extra = Un dé supplémentaire te fait inscrire un des six dés en plus, à la fin d’un tour. Tu peux le garder pour plus tard.
lesson-joker = Un joker fait compter un dé comme un autre nombre. Ton premier joker en fait un 3, les suivants un 4, un 5 et un 6.
lesson-bonus = Certaines cases donnent un bonus de couleur : un nombre gratuit dans cette zone, tout de suite. Un bonus peut en déclencher un autre !
lesson-use-joker = Essaie ! Le jaune montre 1, mais un 3 jaune irait sous ton autre 3, et cela donne un bonus. Choisis le joker, puis le jaune.
lesson-answer-joker = utiliser le joker, et cocher le 3 jaune
lesson-joker-ask = Tu choisis un 6, et ton joker en fait un 3. Quels dés vont sur le plateau ?
lesson-joker-1 = ceux en dessous de 6
lesson-joker-1-reply = Exact. Le joker change ce que tu inscris, pas le dé.
lesson-joker-2 = ceux en dessous de 3
lesson-joker-2-reply = On ne tourne pas le dé. Pour le plateau, il reste un 6.
lesson-use-bonus = Le tien est bleu. Pas besoin de dé : choisis un nombre qui convient.
lesson-bonus-ask = Tu gagnes un bonus bleu. Quel nombre inscris-tu ?
lesson-bonus-1 = n’importe quel nombre qui convient
lesson-bonus-1-reply = Oui, tu choisis. Mais tu ne peux pas le garder pour plus tard.
lesson-bonus-2 = ce que montrent le bleu et le blanc
lesson-bonus-2-reply = Un bonus n’a pas besoin de dé : tu n’es pas lié à ceux-là.
lesson-use-extra = Utilisons le tien pour le rose 3, car le rose est encore vide.
lesson-foxes = Enfin, les renards, que tu gagnes en route. À la fin, chacun vaut autant que ta zone la plus faible.
lesson-foxes-ask = Disons que tu as deux renards. Quatre zones valent 20 chacune, et une est vide. Que valent les renards ?
lesson-foxes-1 = 40 points
lesson-foxes-1-reply = Ce serait trop beau ! La zone vide compte aussi, et c’est la plus faible.
lesson-foxes-2 = 20 points
lesson-foxes-2-reply = Chaque renard copie ta zone la plus faible, et ici c’est celle qui est vide.
lesson-foxes-3 = rien
lesson-foxes-3-reply = Hélas, oui. Alors mets quelque chose dans chaque couleur.
lesson-clever-done = Bravo, tu sais jouer à Clever ! La leçon s’arrête ici, et tu peux finir la partie. Le menu peut toujours te dire pourquoi, expliquer un mot ou te donner un conseil.

# Without a camera.
screen-next-round = Manche { $round }.
screen-last-round = Manche { $round }, la dernière.
screen-round-gift = Bonus de manche : { $reward }.
screen-turn = C’est à { $player }.
screen-solo-turn = Maintenant, le tour passif.
screen-roll = Lancer { $roll } : { $dice }.
screen-to-tray = Au plateau : { $dice }.
screen-move-dice =
    { $count ->
        [0] Pose le { $die } sur la case { $field }.
       *[other] Pose le { $die } sur la case { $field }. Sur le plateau : { $sent }.
    }
screen-nothing-fits = Rien ne convient.
screen-ask-extra = { $player }, un dé supplémentaire ?
screen-ask-last-extra = { $player }, un dé supplémentaire ? C’est ta dernière chance.
screen-game-over = La partie est finie.
screen-stars = Étoiles : { $stars } sur 5.

# Why a key does not work now.
clever-key-on-tray = Le { $die } est sur le plateau.
clever-key-picked = Le { $die } est déjà pris.
clever-key-not-thrown = Le { $die } n’est pas dans ce lancer.
clever-key-used = Tu viens d’utiliser le { $die }.
clever-key-fits-nowhere = Le { $die } ne va nulle part.
clever-key-needs-joker = Pour le { $die }, il faut un joker.
clever-key-no-joker = Tu n’as pas de joker.
clever-key-joker-useless = Un joker n’aide pas ici.
clever-key-joker-useless-for = Un joker n’aide pas pour le { $die }.
clever-key-joker-number = Ton joker vaut pour un { $numbers }.
clever-key-same-number = C’est déjà un { $number }.
clever-key-no-reroll = Tu n’as plus de relance.
clever-key-reroll-not-now = On ne relance que son propre lancer.
clever-key-no-pass = Un dé convient, tu dois donc choisir.
clever-key-no-bonus = Tu n’as pas de bonus { $area }.
clever-key-no-room = Ça ne va pas dans le { $area }.
clever-key-number = Un { $number } ne va pas.
clever-key-row-crossed = Ligne { $row }, c’est déjà coché.
clever-key-row-chosen = Tu as déjà la ligne { $row }.
clever-key-cell-passed = Tu as dépassé la case { $cell }.
clever-key-cell-needs = La case { $cell } demande un { $number }.

# The valid options, for the ear.
clever-offer-all =
    { $count ->
        [2] L’un ou l’autre.
       *[other] Au choix.
    }
clever-offer-all-but = Tout sauf { $colours }.
clever-offer-only = Seulement { $colour }.
clever-offer-or = Ou { $actions }.
clever-offer-joker = joker
clever-offer-fields = Parmi les dés déjà pris : { $dice }.
clever-offer-key = { $key } { $name }
clever-offer-keys = Les touches : { $keys }. Entrée donne les points.
