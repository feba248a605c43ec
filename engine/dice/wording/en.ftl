dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Total { $total }.
    }
dice-amended = Correction: { $throw }

refusal-only-throws = I only call out throws here; there are no moves to tell me.
