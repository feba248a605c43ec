# The cards.
beverbende-face = une carte (0 à 9, spiek, ruil ou trek2x)

# Refusals.
refusal-face-unseen = Dis de quelle carte il s’agit.
refusal-deal-due = Distribue d’abord les cartes, et retournes-en une pour la défausse.
refusal-knock-due = Personne n’a encore toqué, donc la manche continue.
refusal-last-turn-due = { $player } a encore droit à un dernier tour.
refusal-reveal-due =
    { $count ->
        [one] Les tours sont finis. { $players } doit maintenant retourner sa rangée.
       *[other] Les tours sont finis. { $players } doivent maintenant retourner leur rangée.
    }
refusal-replace-due = Remplace d’abord chaque carte action des rangées par une carte de la pioche.
refusal-not-your-turn = C’est à { $player } de jouer.
refusal-draw-due = Après Piocher deux fois, { $player } doit tirer dans la pioche.
refusal-take-action-card = Dans cette partie, on ne peut pas prendre « { $face } » dans la défausse. Pioche une carte.
refusal-card-known = Tout le monde a vu que, chez { $player }, la carte { $slot } est « { $face } ». Regarde encore la carte.
refusal-too-many-copies = Le jeu n’a que { $count } cartes « { $face } », et celle-ci serait de trop. Regarde encore la carte.
refusal-ruil-own-row = Échange avec la carte d’un autre joueur, pas avec une des tiennes.
refusal-already-knocked = { $player } a déjà toqué dans cette manche. Jouez les derniers tours.
refusal-knock-not-after-turn = { $player } ne peut toquer que juste après avoir fini son tour.
refusal-knock-before-lap = Dans cette partie, on ne peut toquer que lorsque tout le monde a joué une fois.
refusal-already-revealed = { $player } a déjà retourné sa rangée. Retournez les autres.
refusal-replace-not-played = Dans cette partie, une carte action reste dans la rangée et vaut 9.
refusal-replace-number = Chez { $player }, la carte { $slot } est un nombre et reste en place. On ne remplace que les cartes action.
refusal-total-due = Il me manque encore les points de cette manche pour { $players }.
refusal-total-given = J’ai déjà noté { $points } pour { $player } dans cette manche. Si c’est faux, annule-le.

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = place { $slot }
beverbende-with = avec { $player }
beverbende-some-card = une carte
beverbende-top = la carte qui est maintenant sur la défausse
beverbende-new-card = la nouvelle carte pour la place { $slot }
beverbende-ask-who = Qui joue ?
beverbende-ask-turn = Que fais-tu ?
beverbende-ask-out = Quelle place ?
beverbende-ask-own = Laquelle de tes cartes ?
beverbende-ask-other = Avec qui ?
beverbende-ask-theirs = Contre quelle carte chez { $player } ?
beverbende-ask-replace = Quelle carte action remplaces-tu ?
beverbende-ask-start = Distribue les cartes, et retournes-en une.
beverbende-ask-knock = Tu toques ?
beverbende-ask-reveal = Retourne ta rangée.
beverbende-answer-start = saisir cette carte
beverbende-answer-knock = toquer
beverbende-answer-reveal = saisir les cartes
beverbende-answer-take = prendre { $face }
beverbende-answer-keep = garder la carte piochée
beverbende-answer-discard = défausser la carte piochée
beverbende-answer-spiek = jouer Espionner
beverbende-answer-ruil = jouer Échanger
beverbende-answer-trek2x = jouer Piocher deux fois
beverbende-offer-draw = piocher
beverbende-offer-discard = défausser
beverbende-offer-keep = garder

# Moves made.
beverbende-told-start = Manche { $round }. Sur la défausse : { $face }.
beverbende-told-take = { $player } prend { $top } pour sa place { $slot }, et défausse { $out }.
beverbende-told-keep = { $player } pioche pour sa place { $slot }, et défausse { $out }.
beverbende-told-discard = { $player } pioche et défausse { $face }.
beverbende-told-spiek = { $player } joue Espionner et regarde sa place { $slot }.
beverbende-told-ruil = { $player } joue Échanger : sa place { $slot } contre la place { $theirs } chez { $other }.
beverbende-told-trek2x = { $player } joue Piocher deux fois.
beverbende-told-knock = { $player } toque !
beverbende-told-last-turns = Les autres jouent encore une fois.
beverbende-told-reveal = { $player } a { $faces }.
beverbende-told-total = { $player } a { $points }.
beverbende-told-row = { $player } a { $faces }. Cela fait { $points }.
beverbende-told-replace = { $player } pioche pour sa place { $slot } : { $face }.
beverbende-told-sees = En place { $slot } : { $face }.
beverbende-told-sees-drawn = Tu pioches { $face }.

# The lesson: setting up.
lesson-beverbende-welcome = Bienvenue dans Beverbende ! Tu as quatre cartes face cachée, et tu les veux aussi basses que possible : le plus petit total gagne. Tout l’art est de les retenir. Réponds avec les numéros, et tu as le droit de te tromper.
lesson-beverbende-welcome-children = Bonjour, petit castor ! Tu reçois trois cartes secrètes. Les petits nombres, c’est bien, et les grands doivent partir. Sauras-tu retenir où ils sont ? Essayons ensemble. Une grande personne peut t’aider avec les touches.
lesson-beverbende-box = Sors les cartes de la boîte et mélange-les. Donnes-en { $cards } à chacun, face cachée, en une rangée. Ne regarde pas encore ! Pose le reste au milieu, c’est la pioche. Retourne une carte à côté : c’est la défausse.
lesson-beverbende-box-on-screen = Avec la vraie boîte, tu mélanges et tu donnes { $cards } cartes à chacun, face cachée, en une rangée. Le reste est la pioche, et une carte retournée forme la défausse. Aujourd’hui je distribue, et tu joues contre { $other }. Tu ne vois que tes deux cartes extérieures, une seule fois. Retiens-les bien !
lesson-looking = Chacun regarde maintenant ses deux cartes extérieures, en secret et une seule fois. Retiens-les bien ! Les places se comptent depuis ta gauche. Si tu ne vois pas les cartes, connecte ton téléphone : il les lira pour toi seulement.

# The lesson: a turn.
lesson-turn = À ton tour, prends la carte visible, ou pioches-en une et regarde-la en secret. Une carte que tu gardes en remplace une de ta rangée, et l’ancienne va sur la défausse, face visible. Une carte piochée peut aussi y aller directement.
lesson-taken-ask = Tu as pris la carte visible. Et maintenant ?
lesson-taken-1 = elle remplace une de mes cartes
lesson-taken-1-reply = Exact. Ne la prends donc que si elle est basse.
lesson-taken-2 = je peux la reposer
lesson-taken-2-reply = Seule une carte piochée peut être jetée. La carte visible doit entrer dans ta rangée.
lesson-taking = À ton tour, tu peux prendre la carte visible. Elle remplace une des tiennes. Ce 1 est une très bonne carte !
lesson-take-ask = Où mets-tu le 1 ?
lesson-take-1 = à droite, place { $cards }
lesson-take-1-reply = Ton 2 est là, et il est déjà bas. Le 8 est à gauche.
lesson-take-2 = à gauche, place 1
lesson-take-2-reply = Oui ! Au revoir, le 8.
lesson-reorder-ask = Ce serait pratique de mettre tes cartes basses côte à côte. Peux-tu les déplacer ?
lesson-reorder-1 = oui
lesson-reorder-1-reply = Ce serait pratique, mais non. Chaque carte garde sa place, pour que les autres puissent la suivre aussi.
lesson-reorder-2 = non
lesson-reorder-2-reply = Exact. Dans une rangée, les cartes ne changent jamais de place.
lesson-draw-ask = La carte visible est un 9. Que fais-tu ?
lesson-draw-1 = la prendre
lesson-draw-1-reply = Le 9 est la pire des cartes, et tu devrais le garder.
lesson-draw-2 = piocher
lesson-draw-2-reply = Bien. Une carte piochée peut toujours être jetée.
lesson-discard-ask = Que fais-tu de ce 9 ?
lesson-discard-1 = le garder
lesson-discard-1-reply = Aucune de tes cartes n’est pire qu’un 9. Dehors !
lesson-discard-2 = le défausser
lesson-discard-2-reply = Oui. Et maintenant, ta deuxième chance.
lesson-keep-ask = Un 3, ça se garde. Te rappelles-tu où est ton 7 ?
lesson-keep-1 = place 1
lesson-keep-1-reply = C’est le 1 que tu as pris. Tu as trouvé le 7 avec Espionner.
lesson-keep-2 = place 2
lesson-keep-2-reply = Quelle mémoire !
lesson-keep-3 = place { $cards }
lesson-keep-3-reply = C’est ton 2. Tu as trouvé le 7 avec Espionner.
lesson-your-turn = Maintenant, joue un tour sans mon aide.

# The lesson: action cards.
lesson-red-cards = C’est parti ! Si tu pioches une carte rouge, pose-la sur la défausse, et je te dirai ce qu’elle fait.
lesson-actions = Les cartes rouges sont des cartes action. Elles n’agissent que si elles sortent tout juste de la pioche.
lesson-discarded-action-ask = Une carte action est sur la défausse. Peux-tu la prendre et faire son action ?
lesson-discarded-action-1 = oui
lesson-discarded-action-1-reply = Prise dans la défausse, elle ne fait rien. Elle resterait dans ta rangée et te coûterait des points.
lesson-discarded-action-2 = non, je pioche
lesson-discarded-action-2-reply = Exact. Sur la défausse, elle n’a plus de pouvoir.
lesson-peek-ask = Quelle carte regardes-tu ?
lesson-peek-1 = place 1
lesson-peek-1-reply = Tu la connais : c’est le 1 que tu as pris. Choisis-en une que tu n’as jamais vue.
lesson-peek-2 = place 2
lesson-peek-2-reply = Bien, celle-là est encore un mystère.
lesson-swapped = Oh ! Avec Échanger, un joueur troque une de ses cartes contre celle d’un autre. Tu as une nouvelle carte.
lesson-swapping = Avec Échanger, tu troques une de tes cartes contre celle d’un autre joueur.
lesson-swap-ask = Peux-tu regarder la carte que tu reçois dans un échange ?
lesson-swap-1 = oui
lesson-swap-1-reply = On ne regarde pas ! Les deux cartes restent face cachée, pour tout le monde.
lesson-swap-2 = non
lesson-swap-2-reply = Exact. C’est la surprise, sauf si tu as bien suivi avant.

# The lesson: the end.
lesson-knock =
    { $cards ->
        [3] Tu penses avoir la rangée la plus basse ? Alors toque, juste après ton tour, et dis-le-moi avec une touche. Les autres jouent une dernière fois, puis on retourne tout. À 7 ou moins, c’est le bon moment.
       *[other] Tu penses avoir la rangée la plus basse ? Alors toque, juste après ton tour, et dis-le-moi avec une touche. Les autres jouent une dernière fois, puis on retourne tout. À 10 ou moins, c’est le bon moment.
    }
lesson-nine-ask = À la fin, chaque carte vaut son nombre. À ton avis, que vaut une carte action dans une rangée ?
lesson-nine-1 = rien
lesson-nine-1-reply = Ce serait trop beau ! Elle est aussi mauvaise que le plus grand nombre.
lesson-nine-2 = 5 points
lesson-nine-2-reply = C’est pire : elle est aussi mauvaise que le plus grand nombre.
lesson-nine-3 = 9 points
lesson-nine-3-reply = Oui, 9. Ne garde donc pas de carte action dans ta rangée.
lesson-beverbende-done = Bravo, tu sais jouer à Beverbende ! Une partie entière compte une manche par joueur, et le plus petit total gagne. Les jeunes enfants peuvent jouer, et suivre cette leçon, avec trois cartes : choisis-le dans les règles.
lesson-beverbende-done-children = Hourra, te voilà un vrai castor ! Rejoue quand tu veux. Quand trois cartes seront trop faciles, essaie avec quatre.
lesson-again = Essaie encore.

# Without a camera.
screen-undone-draw = { $player } pioche une carte.
screen-undone-look = le coup d’œil de { $player }.
refusal-robot-needs-dealer = Le coach ne peut pas tenir de vraies cartes. Il ne joue à Beverbende que sur l’écran.

# Beverbende.
screen-new-game = Jouons à Beverbende.
screen-round-scores = Cette manche : { $totals }.
screen-ask-deal = On passe à la manche suivante ?
screen-answer-deal = distribuer
screen-ask-look = { $player }, veux-tu voir tes deux cartes extérieures ? Les autres ne regardent pas et n’écoutent pas.
screen-ask-look-again = { $player }, tu regardes ?
screen-answer-look = regarder
screen-answer-draw = piocher une carte
screen-answer-draw-in-company = piocher une carte, sans la montrer
screen-play-on = continuer
refusal-look-once = Tu ne regardes tes cartes extérieures qu’une fois, juste après la distribution.
refusal-look-first = { $player } doit d’abord regarder ses cartes extérieures.
refusal-draw-first = Pioche d’abord une carte, ou prends celle de la défausse.
refusal-already-drawn = Tu as déjà pioché. Garde la carte, défausse-la ou joue-la.
refusal-other-card-drawn = Tu ne peux jouer que la carte action que tu viens de piocher.
refusal-other-deal = Ces coups ont été joués avec d’autres cartes : la partie ne peut pas reprendre.

# Just keeping the score.
scores-how = Jouez la manche, puis donnez-moi les points. Pour que j’additionne une rangée, appuyez sur la barre oblique.
scores-round = Manche { $round } sur { $rounds }.
scores-starter = { $player } commence.
scores-how-many = combien de points
scores-ask-row = J’additionne la rangée pour { $player } ?
scores-answer-row = saisir les cartes
scores-lead =
    { $count ->
        [one] { $players } est en tête.
       *[other] { $players } sont en tête.
    }
scores-level = Tout le monde est à égalité.
refusal-only-scores = Dans cette partie, je compte seulement les points. Donnez-les-moi à la fin de la manche.

# Why a key does not work now.
beverbende-key-no-pass = On ne peut pas passer.
beverbende-key-knock-later = On toque après avoir joué.
beverbende-key-knocked = Quelqu’un a déjà toqué.
beverbende-key-drawn = Tu as déjà pioché.
beverbende-key-must-draw = Là, tu dois piocher.
beverbende-key-other-card = Ce n’est pas la carte piochée.
beverbende-key-draw-first = Pioche d’abord une carte.
beverbende-key-places = Il n’y a que { $count } places.
