# Both games.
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
screen-undone-no = le non de { $player }.
status-noted = D’accord.
status-no-table = Aucune caméra ne suit cette partie. Annule un coup s’il y a une erreur.
refusal-dealer-does-that = Dans cette partie, c’est moi qui lance et qui distribue. Choisis une des options.
refusal-needs-camera = Ce jeu ne se joue que sous une caméra.
refusal-nothing-on-offer = { $player } n’a ni dé supplémentaire ni droit de toquer à refuser maintenant.

# Seats that the product plays.
refusal-robot-seat = C’est moi qui joue pour { $player }.
refusal-robots-only = Laisse au moins une place à une personne.
screen-throw-for = Lance pour { $player }. Je te dirai quels dés déplacer.
