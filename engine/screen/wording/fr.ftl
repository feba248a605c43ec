# Both games.
screen-yes = oui
screen-no = non
screen-total = { $player } { $points }
screen-scores = Scores : { $totals }.
screen-final-scores = Scores finaux : { $totals }.
screen-winners =
    { $count ->
        [one] { $players } gagne !
       *[other] { $players } gagnent ensemble !
    }
screen-same-chance = Le tirage reste le même.
screen-undone-draw = { $player } pioche une carte.
screen-undone-look = le coup d’œil de { $player }.
screen-undone-no = le non de { $player }.
status-noted = D’accord.
status-no-table = Aucune caméra ne suit cette partie. Annule un coup s’il y a une erreur.
refusal-dealer-does-that = Dans cette partie, c’est moi qui lance et qui distribue. Choisis une des options.
refusal-nothing-on-offer = { $player } n’a ni dé supplémentaire ni droit de toquer à refuser maintenant.

# Seats that the product plays.
refusal-robot-seat = C’est moi qui joue pour { $player }.
refusal-robots-only = Laisse au moins une place à une personne.
refusal-robot-needs-dealer = Le coach ne peut pas tenir de vraies cartes. Il ne joue à Beverbende que sur l’écran.
screen-throw-for = Lance pour { $player }. Je te dirai quels dés déplacer.

# Clever.
screen-next-round = Manche { $round }.
screen-last-round = Manche { $round }, la dernière.
screen-round-gift = Elle offre { $reward }.
screen-turn = C’est à { $player }.
screen-solo-turn = Maintenant, le tour passif.
screen-roll = Lancer { $roll } : { $dice }.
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

# Beverbende.
screen-new-game = Jouons à Beverbende.
screen-round-scores = Cette manche : { $totals }.
screen-ask-deal = On passe à la manche suivante ?
screen-answer-deal = distribuer
screen-ask-look = { $player }, veux-tu voir tes deux cartes extérieures ? Les autres ne regardent pas et n’écoutent pas.
screen-answer-look = regarder
screen-ask-turn = Piocher ou prendre ?
screen-answer-draw = piocher une carte
screen-answer-draw-in-company = piocher une carte, sans la montrer
screen-play-on = continuer
refusal-look-once = Tu ne regardes tes cartes extérieures qu’une fois, juste après la distribution.
refusal-look-first = { $player } doit d’abord regarder ses cartes extérieures.
refusal-draw-first = Pioche d’abord une carte, ou prends celle de la défausse.
refusal-already-drawn = Tu as déjà pioché. Garde la carte, défausse-la ou joue-la.
refusal-other-card-drawn = Tu ne peux jouer que la carte action que tu viens de piocher.
refusal-other-deal = Ces coups ont été joués avec d’autres cartes : la partie ne peut pas reprendre.
