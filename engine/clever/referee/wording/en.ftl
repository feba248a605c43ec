# Clever with paper sheets. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = I referee the dice and the tray. Keep your scores on your paper sheets.
status-not-saved = This game is not being saved. { $why }
record-no-paper-game = No unfinished game on paper sheets has been saved.
status-pick-taken-back = Pick taken back.
status-played-on = You played on, so I let that pass.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } picked.
paper-resolved = That is put right.
paper-cannot-see = I cannot see { $colours }. Move your hand away; a die that fell is thrown again alone.

# Options.
paper-options = { $sentences }
paper-if-thrown = If this is your throw: { $options }
paper-option-none = { CAPITAL($colours) } sends nothing to the tray.
paper-option-some = { CAPITAL($colours) } sends { $sent }.
paper-option-all = { CAPITAL($colours) } sends all the others.
paper-options-last =
    { $count ->
        [one] The last die: pick it, or pass.
       *[other] Last roll: pick one, and the rest go on the tray.
    }
paper-blue-sum = Blue plus white is { $sum }.
paper-turquoise-crosses = Turquoise gives up to { $count } crosses.
paper-tray-options = Pick from the tray: { $dice }.

# Prompts.
paper-prompt-dice-to-tray = Put { $colours } on the tray.
paper-prompt-dice-off-tray = Take { $colours } back off the tray.
paper-prompt-turn-back =
    { $count ->
        [one] { CAPITAL($colours) } keeps its number. Turn it back to { $values }.
       *[other] These keep their numbers. Turn them back: { $dice }.
    }
paper-solo-tray = Put the three lowest on the tray: { $colours }.
paper-solo-tray-tied = Put { $colours } on the tray, with { $count } of { $tied }.
paper-solo-tray-all-tied = Put three of { $tied } on the tray.

# Fouls: what is wrong, then how to mend it.
paper-foul-lower-die-thrown = A die lower than the pick is not thrown again. Put { $dice } on the tray.
paper-foul-wrong-die-on-tray = Only dice lower than the pick go on the tray. Take { $dice } off, for the next throw.
paper-foul-tray-die-thrown = Dice on the tray stay there. Put { $dice } back on the tray.
paper-foul-picked-die-thrown = A picked die is not thrown again. Put { $dice } back on your sheet.
paper-foul-die-left-out =
    { $count ->
        [one] { CAPITAL($colours) } was left out of the throw. Throw it now.
       *[other] { CAPITAL($colours) } were left out of the throw. Throw them now.
    }
paper-foul-die-turned = A die keeps the number that was thrown. Turn back to { $dice }.
paper-foul-two-dice-picked = { CAPITAL($dice) } were picked. Keep one die a roll, and put the other back.
paper-foul-second-pick-kept = You pick one die a roll. Take { $colours } off your sheet, and throw now.
paper-foul-wrong-solo-tray = The three lowest dice go on the tray, and the others on your sheet. Move { $dice }.
paper-foul-no-roll-left = Your three rolls are over. Put { $dice } on the tray.

# When it may be a foul.
paper-doubt-thrown = I cannot tell whether { $colours } should have been thrown. Please check, or play on.
paper-doubt-placed = I cannot tell whether this lies right: { $dice }. Please check, or play on.

# Turns.
paper-next-turn = Next: { $player }.
paper-next-round = Round { $round }: { $player }.
paper-last-round = Last round: { $player }.
paper-solo-turn = Now the passive turn: throw all six.
paper-game-over = That was the last turn. Use any extra dice and jokers, then add up your sheets.
