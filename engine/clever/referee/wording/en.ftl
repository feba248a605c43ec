# Clever at the table. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = I referee the dice and the tray. Keep your scores on your paper sheets.
status-pick-taken-back = Pick taken back.
status-played-on = You played on, so I let that pass.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } picked.
paper-resolved = That is put right.
paper-cannot-see = I cannot see { $colours }. Move your hand away; a die that fell is thrown again alone.

# Options.
paper-if-thrown = If this is your throw: { $options }
paper-any = Pick any.
paper-any-last = Last roll, pick any.
paper-lower-dice = Lower dice go on the tray.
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
paper-tray-options = On the tray: { $dice }.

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
paper-game-over = That was the last turn. Use any extra dice and jokers that you have left.

status-resumed = I take up the turn where the record left it.
paper-mismatch-lay = The throw was { $dice }. Lay the dice so, or play on with them as they lie.
paper-mismatch-throw = Throw the dice that are due, or play on with the dice as they lie.
paper-mismatch-pick = Put the die back, or play on.
paper-undone-pick = the pick of { $colour }.
status-rematch = That is a new game, with the same players.
paper-foul-no-reroll-left = You may not throw again. Turn the dice back to { $dice }, and pick one.
paper-foul-pick-fits-nowhere = { CAPITAL($dice) } fits nowhere on your sheet. Put it back, and choose again.

# Kept sheets.
kept-fits = { CAPITAL($colour) }: { $places }.
kept-any-row = row { $rows }
kept-place-gains = { $place } ({ $gains })
kept-fits-joker = Only with a joker: { $colours }.
kept-fits-nowhere = No room for { $colours }.
kept-not-entered = { CAPITAL($colour) } fitted nowhere, so { $player } enters nothing for it.
kept-waiting = { $player }, your sheet is waiting for an answer.
kept-ask-passive = { $player }: which die from { $active }’s turn?
kept-ask-reroll-or-pass = { $player }: was that a reroll, or a pass?
kept-ask-unseen-pick = { $player }: I missed your last pick. Which was it?
kept-ask-unread = I never saw the number of { $colours }.
kept-answer-unread = enter it

# After a pick by key.
kept-guide-pick = Find { $colours }, and put it on your sheet.
kept-guide-tray = Now put { $colours } on the tray.
kept-guide-fetch = { CAPITAL($colours) } stays in play. Put it back with the others.
kept-guide-throw = That is all. Throw { $colours }.
kept-named-pick = That is { $colours }: your pick.
kept-named-tray = That is { $colours }: for the tray.
kept-named-stays = That is { $colours }: it stays in play.

# Scores and the end.
kept-score = { $player } { $total }
kept-scores = Scores: { $scores }.
kept-unspent = { $player } still has { $left }.
kept-extras =
    { $count ->
        [one] an extra die
       *[other] { $count } extra dice
    }
kept-jokers =
    { $count ->
        [one] a joker
       *[other] { $count } jokers
    }
kept-ask-end = Is everyone done?
kept-answer-end = end the game
kept-paper-total = { $player } has { $total }, of which { $foxes } for the foxes.
kept-ended = The game is over.
kept-paper-due = Enter the paper sheets’ areas and foxes to hear who has won.
kept-stars = Stars: { $stars } of 5.
kept-winners =
    { $count ->
        [one] { $players } wins.
       *[other] { $players } share the win.
    }

# Lines that do not fit the table.
refusal-no-throw-lies = There is no throw to pick from now.
refusal-die-not-thrown = { CAPITAL($die) } was not in this throw.
refusal-pick-lies = { CAPITAL($die) } has been picked. Put it back first.
refusal-other-die-picked = I saw that { $die } was picked. Say where that die goes.
refusal-not-as-seen = That does not fit what I saw. Answer the open question, or undo.
refusal-camera-reads-dice = I read the dice from the table. If I misread one, correct it.
