dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Zusammen { $total }.
    }
dice-amended = Korrektur: { $throw }

refusal-only-throws = Hier sage ich nur Würfe an; es gibt keine Züge zu melden.
