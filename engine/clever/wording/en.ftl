# Parts of sentences.
clever-bonus-yellow = the yellow bonus
clever-bonus-turquoise = the turquoise bonus
clever-bonus-blue = the blue bonus
clever-bonus-brown = the brown bonus
clever-bonus-pink = the pink bonus
clever-bonus-any = the black bonus
clever-blue-left = on the left in blue
clever-blue-right = on the right in blue
clever-blue-area = in blue
clever-brown-fits =
    { $count ->
        [0] a { $number } no longer fits in brown
       *[other] a { $number } fits cell { $cells }
    }

# Outside the grammar.
refusal-die-twice = { CAPITAL($die) } is named twice. There is one die of each colour.
refusal-as-missing = Say which area white goes in, after any joker, as in "white as pink".
refusal-as-misplaced = Only white can go in another area. Leave out "as".
refusal-rows-not-rising = Write the rows from low to high, each once, as in "rows 1 3".

# The turn.
refusal-where-missing = That fits in more than one way. Choose { $choices }.
refusal-roll-due = First roll { $dice }.
refusal-roll-wrong-dice = Roll exactly these dice: { $dice }.
refusal-no-roll-left = This turn has no roll left. Finish the turn before rolling again.
refusal-pick-due = { $player } must first choose what to do with this roll.
refusal-rolls-over = { $player } has had all their rolls. Only an extra die can still be entered.
refusal-rolls-not-over = { $player } must wait until { $active } has finished rolling and picking.
refusal-already-picked = { $player } has already picked or passed in this turn. Another die costs an extra die.
refusal-passive-due =
    { $count ->
        [one] { $players } must first pick a die from the tray, or pass.
       *[other] { $players } must first each pick a die from the tray, or pass.
    }
refusal-die-not-rolled = { CAPITAL($die) } was not in this roll. Pick { $dice }.
refusal-tray-first = { CAPITAL($die) } lies on a die field. You may pick it only if nothing on the tray fits, and you can use { $dice }.
refusal-pass-not-stuck = In this game you may pass only if no die fits. Pick { $dice }.
refusal-place-due = First put the three lowest dice on the tray, and the others on the die fields.
refusal-place-not-due = The dice are shared out like this only in a solo game, straight after the passive turn's roll.
refusal-place-die-missing = Place each die once. You left out { $dice }.
refusal-place-tray-higher = The three lowest dice go on the tray. Swap { $high } and { $low }.

# Bonuses and actions.
refusal-bonus-waiting = { $player } must first enter { $bonuses }.
refusal-no-bonus = { $player } has no bonus to enter.
refusal-reroll-not-active = Only the active player may reroll, and nobody in the solo passive turn.
refusal-no-reroll = { $player } has no reroll left. Play on with this roll.
refusal-no-extra = { $player } has no extra die to spend.
refusal-extra-too-early = An extra die comes at the end of the turn, after { $player } has picked or passed for the last time.
refusal-extra-die-used = You have already used { $die } as an extra die in this turn. Choose another die.
refusal-no-joker = { $player } has no joker to spend. Use the die's own number.
refusal-joker-same-number = The die already shows { $number }. Keep your joker.
refusal-joker-wrong-number = You have no joker for a { $number }, only for a { $numbers }.

# The areas.
refusal-yellow-wrong-row = This die belongs to roll { $row }, so its { $number } goes in yellow row { $row }.
refusal-yellow-not-grey = This die must use a grey cell in yellow. The grey { $number } is in row { $row }.
refusal-yellow-cell-taken =
    { $count ->
        [one] The yellow { $number } in row { $rows } is already crossed. Choose something else.
       *[other] The yellow { $number } is already crossed in rows { $rows }. Choose another number.
    }
refusal-turquoise-column-full = Every turquoise { $number } is already crossed. Choose something else.
refusal-turquoise-cell-taken = The turquoise { $number } in row { $row } is already crossed. Use row { $free }.
refusal-turquoise-too-many =
    { $most ->
        [one] You get one cross, as no other { $number } lies with this die.
       *[other] You get at most { $most } crosses: one for this die, and one for each other { $number } that lies with it.
    }
refusal-turquoise-bonus-once = A bonus gives one turquoise cross. Choose one row.
refusal-blue-wrong-number = { $number } does not fit { $place }; you need { $fitting } there.
refusal-blue-closed = Nothing more fits { $place }. Choose something else.
refusal-blue-seven-never = In this game a 7 cannot be written in blue. Choose something else.
refusal-blue-seven-twice = In this game a 7 cannot come straight after a 7, not even after the printed one.
refusal-brown-no-cell = There is no brown { $number } to the right of your last cross. Choose something else.
refusal-brown-wrong-number = Brown cell { $cell } needs a { $shown }; { $advice }.
refusal-brown-cell-taken = Brown cell { $cell } is already crossed; { $advice }.
refusal-brown-cell-passed = Brown cell { $cell } lies left of your last cross; { $advice }.
refusal-pink-first-half = The first pink cell always takes half the number.
refusal-pink-full = Pink is full. Choose something else.

# Paper sheets, and the table as it lies.
refusal-sheet-on-paper = { $player } plays on a paper sheet, and writes this there.
refusal-sheet-not-on-paper = { $player } has no paper sheet. Say where each die is entered.
refusal-paper-score-impossible = { CAPITAL($area) } cannot come to { $points }. Count again: the nearest is { $nearest }.
refusal-paper-turn-not-due = It is not { $player }'s turn to roll.
refusal-table-in-the-past = That turn is already over. Undo moves to go back to it.
refusal-table-die-missing = Give the numbers of all six dice.
refusal-table-fields = A die field holds one die, and stays empty until a die of its roll is picked.
refusal-table-loose-dice = A roll needs at least one loose die. After the rolls, every die lies on the tray or a die field.

# What a move gives. German names a reward in the nominative.
clever-reward-reroll = a reroll
clever-reward-joker = a joker
clever-reward-extra = an extra die
clever-reward-fox = a fox
clever-reward-yellow = a yellow bonus
clever-reward-turquoise = a turquoise bonus
clever-reward-blue = a blue bonus
clever-reward-brown = a brown bonus
clever-reward-pink = a pink bonus
clever-reward-any = a black bonus
clever-skips =
    { $count ->
        [one] skips 1 cell
       *[other] skips { $count } cells
    }
clever-loses-dice =
    { $count ->
        [one] loses 1 die
       *[other] loses { $count } dice
    }
clever-loses-rolls = ends your rolls

# Menus.
clever-ask-die = Which die?
clever-ask-extra = Which extra die?
clever-ask-bonus = Which bonus?
clever-ask-area = In which area?
clever-ask-number = Which number?
clever-ask-place = Where?
clever-ask-pink = Half or times?
clever-ask-tray = Which three dice lie on the tray?
clever-ask-field = On which die field is { $die }?
clever-ask-next = Is everyone done?
clever-ask-roll =
    { $count ->
        [6] Throw all six dice, and enter their numbers.
        [one] Throw { $dice }, and enter its number.
       *[other] Throw { $dice }, and enter their numbers.
    }
clever-answer-roll = enter the throw
clever-answer-joker = with a joker
clever-answer-reroll = reroll
clever-answer-pass = pass
clever-answer-next = end the turn
clever-answer-field = field { $field }
clever-as-number = as a { $number }
clever-in-area = in { $area }
clever-place-rows =
    { $count ->
        [one] row { $rows }
       *[other] rows { $rows }
    }
clever-place-left = { $number } on the left
clever-place-right = { $number } on the right
clever-place-cell = cell { $number }
clever-place-half = half
clever-place-times = times { $factor }

# Moves made.
clever-told-roll = { CAPITAL($dice) }.
clever-told-place = On the tray: { $dice }.
clever-told-pick = { $player } picks { $entry }: { $gains }.
clever-told-extra = { $player } uses an extra die for { $entry }: { $gains }.
clever-told-bonus = { $player } uses a bonus for { $entry }: { $gains }.
clever-told-paper = { $player } picks { $die }.
clever-told-pass = { $player } passes.
clever-told-reroll = { $player } rerolls.
clever-told-next = The turn is over.

# A paper sheet's points.
clever-ask-score = { $player }: shall I add up your sheet?
clever-ask-points = { $player }, the points on your sheet.
clever-ask-points-again = { $player }, your score did not stand. Add up your sheet again.
clever-answer-score = enter the five areas and the foxes
clever-fox-count = number of foxes
