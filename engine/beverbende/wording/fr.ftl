# The cards.
beverbende-spiek = Espionner
beverbende-ruil = Échanger
beverbende-trek2x = Piocher 2x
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
refusal-draw-due = Après Piocher 2x, { $player } doit tirer dans la pioche.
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

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = place { $slot }
beverbende-with = avec { $player }
beverbende-some-card = une carte
beverbende-top = la carte qui est maintenant sur la défausse
beverbende-new-card = la nouvelle carte pour la place { $slot }
beverbende-ask-who = Qui joue ?
beverbende-ask-turn = Que fais-tu ?
beverbende-ask-out = Où dans ta rangée ?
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
beverbende-answer-take = prendre la carte { $face }
beverbende-answer-keep = garder la carte piochée
beverbende-answer-discard = défausser la carte piochée
beverbende-answer-spiek = jouer Espionner
beverbende-answer-ruil = jouer Échanger
beverbende-answer-trek2x = jouer Piocher 2x

# Moves made.
beverbende-told-start = Manche { $round }. Sur la défausse : { $face }.
beverbende-told-take = { $player } prend la carte { $top } pour sa place { $slot }. Il en sort : { $out }.
beverbende-told-keep = { $player } pioche une carte pour sa place { $slot }. Il en sort : { $out }.
beverbende-told-discard = { $player } pioche et défausse : { $face }.
beverbende-told-spiek = { $player } joue Espionner et regarde sa place { $slot }.
beverbende-told-ruil = { $player } joue Échanger : sa place { $slot } contre la place { $theirs } chez { $other }.
beverbende-told-trek2x = { $player } joue Piocher 2x.
beverbende-told-knock = { $player } toque ! Les autres jouent encore une fois.
beverbende-told-reveal = { $player } a { $faces }.
beverbende-told-replace = { $player } pioche pour sa place { $slot } : { $face }.
beverbende-told-sees = { $player }, à ta place { $slot } : { $face }.
beverbende-told-sees-drawn = { $player }, tu as pioché : { $face }.
