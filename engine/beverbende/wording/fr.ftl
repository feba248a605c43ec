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
