# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = probably { $colour } { $value }
dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Total { $total }.
    }
dice-amended = Correction: { $throw }
unsure-reading = I cannot read this well: { $dice }. More light or more room between the dice would help.

# Answers to the players.
status-on-table = On the table: { $dice }.
refusal-only-throws = I only call out throws here; there are no moves to tell me.
status-die-named = That is { $dice }.
status-no-dice = I see no dice.
status-no-foul = There is no foul to overrule.
status-overruled = Overruled. Play on.
status-nothing-to-undo = There is nothing to undo.
status-taken-back = Taken back: { $what }
status-catching-up = First the questions that were left open.
status-last-throw = the last throw.
status-taken-as-it-lies = I take the table as it lies.
status-corrected = Corrected: { $dice }.
status-no-such-die = I see no such die.
status-several-dice = Several dice fit: { $dice }. Give the colour and the number that I read, then the right ones.
status-colours-not-stored = I will use this colour now, but could not store it.

# The camera.
status-ready = Ready. Throw the dice.
status-camera-lost = The camera gives no picture. Check its cable or connection; the game is kept.
status-camera-frozen = The picture has frozen. I am restarting the camera.
status-camera-covered = Something covers the camera.
status-too-dark = It is too dark to see. Switch on a light, or uncover the camera.
status-camera-back = I can see the table again.
