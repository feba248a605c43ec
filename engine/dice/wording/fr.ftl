dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Total { $total }.
    }
dice-amended = Correction : { $throw }

refusal-only-throws = Ici, je ne fais qu’annoncer les lancers. Il n’y a pas de coup à me dire.
