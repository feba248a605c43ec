why-answer-all = tout ce qui n’est pas permis maintenant
why-answer-die = un dé
why-answer-cell = une case
why-blank-row = ligne
why-blank-number = nombre
why-blank-cell = case
why-all-fit = Tu peux choisir n’importe lequel des six dés.
why-blue-sum = Bleu { $blue } plus blanc { $white } font { $sum }.
why-joker-helps = Avec un joker, il irait comme un { $numbers }.
why-jokers = Avec tes jokers, un dé que tu inscris peut compter comme un { $numbers }.
why-cell-filled = Cette case est déjà remplie.
why-cell-open = Cette case est possible maintenant : { $entry }.
why-cell-not-now = Tu ne peux pas choisir un tel dé maintenant.
why-cell-skipped = Tu as sauté cette case. Le marron ne continue qu’à droite de ta dernière croix.
why-cell-gap-pink = Le rose se remplit de gauche à droite, sans trou. La case { $cell } vient d’abord.
why-cell-gap-blue = Le bleu se remplit à partir du milieu, sans trou. De ce côté, la case { $cell } vient d’abord.
why-needs-yellow = Il faut un { $number } jaune ou blanc à ton propre lancer { $row }. La case n’est pas grise, donc aucun dé du plateau n’y va.
why-needs-grey = Cette case grise demande un { $number } jaune ou blanc, à ton propre lancer { $row } ou sur le plateau.
why-needs-die = Cette case demande un { $number }, avec le dé { $colour } ou le blanc.
why-needs-pink = Cette case accepte tout nombre, avec le dé rose ou le blanc.
why-needs-blue = Cette case demande le dé bleu ou le blanc, quand les deux font { $sums }.

# What a move would give.
what-entry = { CAPITAL($entry) } : { $gains }.
what-link = Un bonus donnerait alors par exemple { $entry } : { $gains }.
what-in-all = Cela fait { $points } points en tout.
what-ways = Il y a { $count } possibilités. En voici une.
what-to-tray =
    { $count ->
        [0] Aucun dé ne va sur le plateau.
       *[other] Sur le plateau : { $dice }.
    }
what-rolls-lost =
    { $count ->
        [one] Il ne resterait aucun dé, donc tu perds ton dernier lancer.
       *[other] Il ne resterait aucun dé, donc tu perds { $count } lancers.
    }
what-on-paper = Les points dépendent de ta feuille de papier, que je ne vois pas.
what-reroll = Cela coûte une relance. Tous les dés de ce lancer sont relancés, et cela reste le même lancer.
what-pass-roll = Tu n’inscris rien et tu perds ce lancer, mais tu gardes tous ses dés pour le suivant.
what-pass = Tu n’inscris rien cette fois.

# How a score adds up.
workings-area = { CAPITAL($area) } : { $points }.
workings-row =
    { $count ->
        [one] { $points } pour 1 croix dans la ligne { $row }
       *[other] { $points } pour { $count } croix dans la ligne { $row }
    }
workings-yellow = Jaune { $points } : { $rows }.
workings-turquoise = Turquoise { $points } : { $rows }.
workings-blue =
    { $rare ->
        [0] Bleu { $points } : { $left } pour la gauche, { $right } pour la droite.
       *[other] Bleu { $points } : { $left } pour la gauche, { $right } pour la droite, et { $rare } pour les nombres sous 5 ou au-dessus de 9.
    }
workings-brown =
    { $count ->
        [one] Marron { $points }, pour 1 croix.
       *[other] Marron { $points }, pour { $count } croix.
    }
workings-pink = Rose { $points }, avec { $numbers }.
workings-foxes = Renards { $points } : { $count } fois la zone la plus faible, le { $area }, qui vaut { $lowest }.
workings-on-paper = Pour { $player }, le score est sur papier. Additionne les cinq zones, puis ajoute la zone la plus faible une fois par renard.
option-blue-seven = Écrire un 7 dans le bleu
option-blue-seven-always = toujours permis
option-blue-seven-after-other = permis, mais pas juste après un 7
option-blue-seven-never = jamais permis
option-joker = Jokers
option-joker-printed = comme imprimés, 3, 4, 5 et 6, puis au choix
option-joker-free = chacun vaut le nombre de ton choix
option-pass = Passer son propre lancer
option-pass-free = toujours permis
option-pass-stuck = seulement si aucun dé ne convient
terms-turn = le tour et les dés
terms-areas = les zones de la feuille
terms-symbols = les bonus et les symboles
term-active = joueur actif
term-active-also = actif, lancer, choisir
term-active-means = Le joueur actif a jusqu’à trois lancers et choisit un dé à chacun. Les dés plus bas vont sur le plateau ; les dés égaux ou plus hauts sont relancés.
term-passive = joueur passif
term-passive-also = passif, tour passif
term-passive-means = Après les lancers du joueur actif, chacun des autres choisit un dé du plateau. Plusieurs peuvent choisir le même. Si aucun ne convient, tu peux choisir sur les cases à dé.
term-tray = plateau d’argent
term-tray-also = plateau, plat
term-tray-means = Le plateau est le plat d’argent imprimé dans la boîte. On y pose les dés plus bas que ton choix, et ceux qui restent après ton troisième lancer. Les autres y font leur choix.
term-field = case à dé
term-field-also = cases à dé
term-field-means = Les trois cases à dé blanches sont en haut à gauche de ta feuille. Le dé choisi au lancer 1, 2 ou 3 va sur la case de ce numéro.
term-white = dé blanc
term-white-also = blanc
term-white-means = Le dé blanc peut aller dans n’importe quelle zone. Dans le bleu, on lui ajoute le dé bleu, où qu’il soit.
term-pass = passer
term-pass-also = passe
term-pass-means = Passer, c’est ne choisir aucun dé. À ton tour, ce lancer est perdu et tous ses dés servent au suivant. Une option ne le permet que si rien ne convient.
term-round = manche
term-round-also = manches, fin, gagnant
term-round-means = Dans une manche, chacun est actif une fois. Il y a six manches à un ou deux joueurs, cinq à trois, quatre à quatre. Les quatre premières offrent une relance, un dé supplémentaire, un joker et un bonus noir. Le plus grand total gagne.
term-solo = jeu en solo
term-solo-also = étoile, étoiles, seul
term-solo-means = En solo, chaque manche a un tour actif et un tour passif : lance les six dés, pose les trois plus bas sur le plateau et choisis-en un. 180 points valent une demi-étoile, puis une demie tous les 30 points, jusqu’à cinq.
term-yellow = jaune
term-yellow-also = zone jaune
term-yellow-means = Le jaune a trois lignes de 1 à 6. Coche le nombre dans la ligne de ton lancer, ou sur sa case grise si le dé vient du plateau. Une ligne vaut 2, 6, 12, 20, 30 ou 42. Deux croix l’une sur l’autre donnent le bonus qui les sépare.
term-turquoise = turquoise
term-turquoise-also = vert
term-turquoise-means = Le turquoise a cinq lignes de 1 à 6. Coche le nombre dans la ligne de ton choix, et une fois de plus par dé de même nombre posé avec lui : sur tes cases à dé, ou sur le plateau. Une ligne vaut 1, 3, 6, 10, 15 ou 21.
term-blue = bleu
term-blue-also = sept, bleu plus blanc
term-blue-means = Dans le bleu, tu écris bleu plus blanc. Depuis le 7 du milieu, descends d’un en un vers la gauche et monte vers la droite. Un 7 fait repartir le compte, si vos règles le permettent. Chaque côté vaut 3, 6, 9, 13, 17 ou 22, et chaque nombre sous 5 ou au-dessus de 9 ajoute 4.
term-brown = marron
term-brown-also = brun
term-brown-means = Le marron est une suite de douze nombres. Coche le nombre du dé à droite de ta dernière croix ; les cases sautées sont perdues. Une croix vaut 2, six valent 27, et les douze 90. Beaucoup de paires de voisines donnent un bonus.
term-pink = rose
term-pink-also = moitié, fois, facteur
term-pink-means = Le rose se remplit de gauche à droite, avec n’importe quel nombre. Écris sa moitié, arrondie vers le haut, et prends le bonus de la case ; ou multiplie-le par le facteur de la case, sans bonus. La première case prend toujours la moitié. La somme fait le score.
term-grey = cases grises
term-grey-also = gris, grise
term-grey-means = Dans le jaune, un dé du plateau ne peut cocher qu’une case grise : 5 et 6 en ligne 1, 3 et 4 en ligne 2, 1 et 2 en ligne 3. Pour tes propres lancers, ce sont des cases ordinaires.
term-shaded = cases teintées
term-shaded-also = teinté, cases foncées
term-shaded-means = Dans le turquoise, les 6, 5, 3, 2 et 1 premières cases des cinq lignes sont teintées. Le bonus d’une ligne ou d’une colonne ne demande que ses cases teintées.
term-reroll = relance
term-reroll-also = relancer, flèche, flèches
term-reroll-means = Une relance permet au joueur actif de relancer tous les dés d’un lancer, avant de choisir. Cela reste le même lancer. Tu peux la garder pour plus tard.
term-joker = joker
term-joker-also = joker de nombre, jokers
term-joker-means = Avec un joker, le dé que tu inscris compte comme un autre nombre. Les quatre premiers valent 3, 4, 5 et 6, les autres sont libres. On ne tourne pas le dé : son vrai nombre décide de ce qui va sur le plateau.
term-extra = dé supplémentaire
term-extra-also = supplémentaire, plus un
term-extra-means = Un dé supplémentaire te fait inscrire n’importe lequel des six dés à la fin d’un tour, le tien ou celui d’un autre. Tu peux en jouer plusieurs, mais chaque dé une seule fois par tour.
term-fox = renard
term-fox-also = renards
term-fox-means = À la fin, chaque renard vaut autant que ta zone la plus faible. Si une zone est vide, tes renards ne valent rien.
term-bonus = bonus de couleur
term-bonus-also = point d’interrogation, chaîne, bonus jaune, bonus turquoise, bonus bleu, bonus marron, bonus rose
term-bonus-means = Un point d’interrogation coloré est un bonus : inscris aussitôt le nombre de ton choix dans cette zone. On ne peut pas le garder. Il peut donner un autre bonus, et ainsi de suite.
term-any = bonus noir
term-any-also = noir, point d’interrogation noir
term-any-means = Le point d’interrogation noir est un bonus pour toute zone : inscris aussitôt le nombre de ton choix, où tu veux.
term-track = pistes d’action
term-track-also = piste, barre, cercle
term-track-means = Relances, jokers et dés supplémentaires ont chacun une piste de sept cases, où tu notes ce que tu gagnes et dépenses. La septième relance donne un renard, le septième joker un bonus rose, le septième dé un bonus marron.
why-paper-field = Le dé { $die } est sur une case à dé. Tu ne peux le choisir que si rien sur le plateau ne va sur ta feuille.
