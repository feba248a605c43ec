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
clever-ask-blue = Left or right?
clever-ask-brown = Which cell?
clever-ask-row = Which row?
clever-ask-another-row = And which other row?
clever-ask-pink = Half, or times { $factor }?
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
clever-answer-no-more = no more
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
clever-way-left = left
clever-way-right = right
clever-way-half = half
clever-way-times = times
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
clever-said-pick = { $player } picks { $entry }.
clever-said-extra = { $player } also takes { $entry }.
clever-said-bonus = { $player } enters { $entry }.
clever-said-earns = That earns { $rewards }.

# A paper sheet's points.
clever-ask-score = { $player }: shall I add up your sheet?
clever-ask-points = { $player }, the points on your sheet.
clever-ask-points-again = { $player }, your score did not stand. Add up your sheet again.
clever-answer-score = enter the five areas and the foxes
clever-fox-count = number of foxes

# The lesson: setting up.
lesson-clever-welcome = Welcome to Clever! You roll dice, pick one, and enter it in the area of its colour. The most points win. We learn by playing: answer with the numbers, and don't mind a mistake.
lesson-clever-box = Open the box. Take out the six dice, and a sheet and a pen for everyone. Put the open box beside the place where you throw: the dish printed inside is the silver tray. I keep your score too, so writing is up to you.
lesson-clever-box-on-screen = With the real box, everyone takes a sheet and a pen, and one player takes the six dice. The open box goes in the middle: the dish printed inside is the silver tray. Today I roll, and keep your sheet.
lesson-dice-in-hand = Take all six dice in your hand. Choose start, and then throw them.

# The lesson: picking.
lesson-picking = You get three rolls, and pick one die from each. But there is a catch: every die lower than your pick goes on the tray, and you cannot roll it again.
lesson-first-ask = Which die do you pick first?
lesson-first-1 = pink 6
lesson-first-1-reply = Tempting! But all five others are lower. They would go on the tray, and you would lose two rolls.
lesson-first-2 = yellow 2
lesson-first-2-reply = Well chosen. Nothing is lower, so you keep five dice.
lesson-high-ask = So which die is usually the better first pick?
lesson-high-1 = the highest
lesson-high-1-reply = Tempting! But all the lower dice would go on the tray, and you might have none left to roll.
lesson-high-2 = a low one
lesson-high-2-reply = Yes. Start low, and save the high dice for your last roll.
lesson-laying = Lay the die that you pick on the top white field of your sheet, and the lower ones on the tray. Then throw the rest. Or ask for your options and pick by number, and I will guide you.
lesson-equal-ask = Another die shows the same number as your pick. Where does it go?
lesson-equal-1 = on the tray
lesson-equal-1-reply = Only lower dice go on the tray. An equal one stays in play.
lesson-equal-2 = into the next roll
lesson-equal-2-reply = Right: equal dice stay in play.
lesson-lost-rolls = That die was so high that none is left to roll. It is allowed, but a lower pick usually gives you more.

# The lesson: the areas.
lesson-yellow = Yellow has three rows, one for each of your rolls. You cross the number in the row of that roll. The fuller a row, the more each cross is worth.
lesson-turquoise = Turquoise likes twins. Cross its number in any of five rows, and once more for each die with that number that you have already picked this turn.
lesson-turquoise-ask = You picked a yellow 2, and now take turquoise 2. How many crosses do you get?
lesson-turquoise-1 = one
lesson-turquoise-1-reply = You get more: the yellow 2 matches, and adds a cross.
lesson-turquoise-2 = two
lesson-turquoise-2-reply = Yes, two crosses from one die.
lesson-blue = Blue never comes alone: you add the white die, wherever it lies. Blue starts with a 7 in the middle. You count down to the left, and up to the right, one at a time. Another 7 starts a side afresh.
lesson-blue-ask = Blue shows 3, and white 5. What do you write next to the 7?
lesson-blue-1 = a 3, on the left
lesson-blue-1-reply = Don't forget white: blue 3 plus white 5 makes 8.
lesson-blue-2 = an 8, on the left
lesson-blue-2-reply = 8 is right, but the left side counts down. It wants a 6.
lesson-blue-3 = an 8, on the right
lesson-blue-3-reply = Exactly. After that, the right side wants a 9.
lesson-brown = Brown is a path of twelve numbers, from left to right. You may jump ahead, but never go back. The more crosses, the more points.
lesson-brown-ask = You take brown 1. Cells 1 and 10 both show a 1. Which is wiser?
lesson-brown-1 = cell 1
lesson-brown-1-reply = Good: the whole path stays open.
lesson-brown-2 = cell 10
lesson-brown-2-reply = That is allowed, but the nine cells before it would be lost for good.
lesson-pink = Pink takes any number, and scores what you write. Write half, rounded up, and get the cell's bonus. Or multiply, and go without. The first cell is always half.
lesson-pink-ask = You take pink 3 for the first cell. What do you write?
lesson-pink-1 = a 1
lesson-pink-1-reply = Half of 3 is one and a half, and you may round up.
lesson-pink-2 = a 2
lesson-pink-2-reply = Yes, half of 3, rounded up.
lesson-pink-3 = a 3
lesson-pink-3-reply = The first cell always takes half.
lesson-white = White is wild: it goes in any area.
lesson-white-ask = You take white 5 for brown. Yellow 6, blue 5 and pink 3 lie beside it. What goes on the tray?
lesson-white-1 = yellow 6
lesson-white-1-reply = That one is higher, so you roll it again.
lesson-white-2 = pink 3
lesson-white-2-reply = Right, only that one is lower.
lesson-white-3 = nothing
lesson-white-3-reply = White is wild, but it too sends lower dice to the tray.

# The lesson: the tray.
lesson-passive = After the last roll, all dice left go on the tray. Each of the others now picks one die there, and leaves it lying. Then the next player takes all six.
lesson-passive-solo = With friends, you pick one die from the tray after each of their turns. Alone, we imitate that: all six are thrown, the three lowest go on the tray, and you pick one of those.
lesson-grey = From the tray, yellow may only use the grey cells: 5 and 6 in the first row, 3 and 4 in the second, 1 and 2 in the third.
lesson-grey-ask = You take yellow 3 from the tray. Where does it go?
lesson-grey-1 = in the first row
lesson-grey-1-reply = There, only the 5 and the 6 are grey.
lesson-grey-2 = in the second row
lesson-grey-2-reply = Right, that is the grey 3.
lesson-grey-3 = in any row
lesson-grey-3-reply = From the tray you have no choice. Look for the row where the 3 is grey.

# The lesson: actions, bonuses and foxes.
lesson-reroll = Don't like a roll? You start the game with one reroll: it throws those dice again.
lesson-your-choice = Now you choose, as in a real game: pick a die from the tray.
lesson-extra = An extra die lets you enter any one of the six dice at the end of a turn. You may save it for later.
lesson-joker = A joker makes a die count as another number. Your first joker makes a 3, and the next ones a 4, a 5 and a 6.
lesson-bonus = Some cells earn a coloured bonus: a free entry in that colour, at once. One bonus can set off the next!
lesson-use-joker = Try it! Yellow shows 1, but a yellow 3 would lie under your other 3, and that earns a bonus. Choose the joker, and then yellow.
lesson-answer-joker = use the joker, and cross yellow 3
lesson-joker-ask = You pick a 6, and your joker makes it a 3. Which dice go on the tray?
lesson-joker-1 = those under 6
lesson-joker-1-reply = Right. The joker changes what you write, not the die.
lesson-joker-2 = those under 3
lesson-joker-2-reply = The die is not turned. For the tray, it is still a 6.
lesson-use-bonus = Yours is blue. It needs no die: choose any number that fits.
lesson-bonus-ask = You earn a blue bonus. Which number do you write?
lesson-bonus-1 = any number that fits
lesson-bonus-1-reply = Yes, you choose. But you cannot save it for later.
lesson-bonus-2 = what blue and white show
lesson-bonus-2-reply = A bonus needs no die, so you are not tied to those.
lesson-use-extra = Let's spend yours on pink 3, since pink is still empty.
lesson-foxes = Last, the foxes, which you earn along the way. At the end, each fox is worth as much as your lowest area.
lesson-foxes-ask = Say you have two foxes. Four areas score 20 each, and one is empty. What are the foxes worth?
lesson-foxes-1 = 40 points
lesson-foxes-1-reply = If only! The empty area counts too, and it is the lowest.
lesson-foxes-2 = 20 points
lesson-foxes-2-reply = Each fox copies your lowest area, and here that is the empty one.
lesson-foxes-3 = nothing
lesson-foxes-3-reply = Sadly, yes. So put something in every colour.
lesson-clever-done = Well done, you can play Clever! The lesson ends here, and the game is yours to finish. The menu can always tell you why, explain a word, or give a hint.

# Without a camera.
screen-next-round = Round { $round }.
screen-last-round = Round { $round }, the last one.
screen-round-gift = Round bonus: { $reward }.
screen-turn = { $player }'s turn.
screen-solo-turn = Now the passive turn.
screen-roll = Roll { $roll }: { $dice }.
screen-to-tray = To the tray: { $dice }.
screen-move-dice =
    { $count ->
        [0] Lay { $die } on field { $field }.
       *[other] Lay { $die } on field { $field }, and { $sent } on the tray.
    }
screen-nothing-fits = Nothing fits.
screen-ask-extra = { $player }, an extra die?
screen-ask-last-extra = { $player }, an extra die? It is your last chance.
screen-game-over = The game is over.
screen-stars = Stars: { $stars } of 5.

# Why a key does not work now.
clever-key-on-tray = { CAPITAL($die) } is on the tray.
clever-key-picked = { CAPITAL($die) } has been picked.
clever-key-not-thrown = { CAPITAL($die) } is not in this roll.
clever-key-used = You have just used { $die }.
clever-key-fits-nowhere = { CAPITAL($die) } fits nowhere.
clever-key-needs-joker = { CAPITAL($die) } needs a joker.
clever-key-no-joker = You have no joker.
clever-key-joker-useless = A joker does not help here.
clever-key-joker-useless-for = A joker does not help { $die }.
clever-key-joker-number = Your joker is for a { $numbers }.
clever-key-same-number = It already shows { $number }.
clever-key-no-reroll = You have no reroll.
clever-key-reroll-not-now = Only your own roll can be rerolled.
clever-key-no-pass = A die fits, so you cannot pass.
clever-key-no-bonus = You have no bonus for { $area }.
clever-key-no-room = It does not fit in { $area }.
clever-key-number = A { $number } does not fit.
clever-key-row-crossed = In row { $row } it is already crossed.
clever-key-row-chosen = You already have row { $row }.
clever-key-cell-passed = Cell { $cell } is behind you.
clever-key-cell-needs = Cell { $cell } needs a { $number }.

# The valid options, for the ear.
clever-offer-all =
    { $count ->
        [2] Both fit.
       *[other] All fit.
    }
clever-offer-all-but = All but { $colours }.
clever-offer-only = Only { $colour }.
clever-offer-or = Or { $actions }.
clever-offer-joker = joker
clever-offer-fields = From the die fields: { $dice }.
clever-offer-key = { $key } { $name }
clever-offer-keys = The keys: { $keys }. Enter gives the points.
