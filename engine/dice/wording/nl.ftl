dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Samen { $total }.
    }
dice-amended = Verbetering: { $throw }

refusal-only-throws = Ik roep hier alleen worpen om; er zijn geen zetten te melden.
