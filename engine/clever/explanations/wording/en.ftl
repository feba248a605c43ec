why-answer-all = all that is not allowed now
why-answer-die = a die
why-answer-cell = a cell
why-blank-row = row
why-blank-number = number
why-blank-cell = cell
why-all-fit = You may pick any of the six dice.
why-blue-sum = Blue { $blue } plus white { $white } makes { $sum }.
why-joker-helps = With a joker it would fit, as a { $numbers }.
why-jokers = Your jokers can make a die that you enter count as a { $numbers }.
why-cell-filled = That cell is already filled.
why-cell-open = That cell is open now: { $entry }.
why-cell-not-now = You cannot pick such a die now.
why-cell-skipped = You skipped that cell. Brown only goes on to the right of your last cross.
why-cell-gap-pink = Pink is filled from left to right, without gaps. Cell { $cell } comes first.
why-cell-gap-blue = Blue is filled from the middle outwards, without gaps. On that side, cell { $cell } comes first.
why-needs-yellow = That cell needs a yellow or white { $number } in your own roll { $row }. It is not grey, so no die from the tray fits it.
why-needs-grey = That grey cell needs a yellow or white { $number }, in your own roll { $row } or from the tray.
why-needs-die = That cell needs a { $number }, on { $colour } or white.
why-needs-pink = That cell takes any number, on pink or white.
why-needs-blue = That cell needs the blue or the white die, when the two together make { $sums }.

# What a move would give.
what-entry = { CAPITAL($entry) }: { $gains }.
what-link = Then a bonus could give { $entry }: { $gains }.
what-in-all = That makes { $points } points in all.
what-ways = It fits in { $count } ways. Here is one.
what-to-tray =
    { $count ->
        [0] No die goes to the tray.
       *[other] To the tray: { $dice }.
    }
what-rolls-lost =
    { $count ->
        [one] No die would be left, so you lose your last roll.
       *[other] No die would be left, so you lose { $count } rolls.
    }
what-on-paper = The points depend on your paper sheet, which I cannot see.
what-reroll = It costs one reroll. All the dice of this roll are thrown again, and it counts as the same roll.
what-pass-roll = You enter nothing and lose this roll, but keep all its dice for the next one.
what-pass = You enter nothing this time.

# How a score adds up.
workings-area = { CAPITAL($area) }: { $points }.
workings-row =
    { $count ->
        [one] { $points } for 1 cross in row { $row }
       *[other] { $points } for { $count } crosses in row { $row }
    }
workings-yellow = Yellow { $points }: { $rows }.
workings-turquoise = Turquoise { $points }: { $rows }.
workings-blue =
    { $rare ->
        [0] Blue { $points }: { $left } for the left side, { $right } for the right.
       *[other] Blue { $points }: { $left } for the left side, { $right } for the right, and { $rare } for numbers below 5 or above 9.
    }
workings-brown =
    { $count ->
        [one] Brown { $points }, for 1 cross.
       *[other] Brown { $points }, for { $count } crosses.
    }
workings-pink = Pink { $points }, from { $numbers }.
workings-foxes = Foxes { $points }: { $count } times the lowest area, { $area }, which has { $lowest }.
workings-on-paper = { $player }'s score is on paper. Add up the five areas, then add the lowest area once for each fox.
option-blue-seven = Writing a 7 in blue
option-blue-seven-always = always allowed
option-blue-seven-after-other = allowed, but not straight after a 7
option-blue-seven-never = never allowed
option-joker = Number jokers
option-joker-printed = as printed, 3, 4, 5 and 6, then any number
option-joker-free = each can be any number
option-pass = Passing your own roll
option-pass-free = always allowed
option-pass-stuck = only if no die fits
terms-turn = the turn and the dice
terms-areas = the areas of the sheet
terms-symbols = bonuses and symbols
term-active = active player
term-active-also = active, roll, throw, pick
term-active-means = The active player has up to three rolls, and picks one die from each. Dice lower than the pick go on the tray; equal and higher ones are rolled again.
term-passive = passive player
term-passive-also = passive, passive turn
term-passive-means = After the active player's rolls, everyone else picks one die from the tray. Several may pick the same one. If none fits, you may pick from the die fields.
term-tray = silver tray
term-tray-also = platter, silver platter, plate, dish
term-tray-means = The tray is the silver dish printed in the box. Dice lower than your pick go there, and all that are left after your third roll. The other players pick from it.
term-field = die field
term-field-also = fields, I II III
term-field-means = The three white die fields are at the top left of your sheet. The die that you pick from roll 1, 2 or 3 goes on the field with that number.
term-white = white die
term-white-also = wild
term-white-means = The white die can be entered in any area. In blue it is added to the blue die, wherever that lies.
term-pass = passing
term-pass-also = skip
term-pass-means = To pass is to pick no die. In your own turn that roll is used up, and all its dice go into the next one. A rule option allows it only when nothing fits.
term-round = round
term-round-also = rounds, end, winner
term-round-means = In a round everyone is active once. One or two players play six rounds, three play five, and four play four. The first four rounds bring a reroll, an extra die, a joker and a black bonus. The highest total wins.
term-solo = solo game
term-solo-also = star, stars, rating, alone
term-solo-means = Alone, each round is an active turn and a passive one: throw all six, put the three lowest on the tray, and pick one of those. 180 points earn half a star, and every 30 more another half, up to five.
term-yellow = yellow
term-yellow-also = yellow area
term-yellow-means = Yellow has three rows of 1 to 6. Cross the die's number in the row of your roll, or in its grey cell if the die is from the tray. A row scores 2, 6, 12, 20, 30 or 42. Two crosses right above each other earn the bonus between them.
term-turquoise = turquoise
term-turquoise-also = teal, green, match, matches
term-turquoise-means = Turquoise has five rows of 1 to 6. Cross the die's number in any row, and once more for each die with that number that lies with it: on your fields, or on the tray. A row scores 1, 3, 6, 10, 15 or 21.
term-blue = blue
term-blue-also = seven, blue plus white, +4
term-blue-means = In blue you write blue plus white. From the 7 in the middle, count down to the left and up to the right, one at a time. A 7 starts the count afresh, if your rules allow. Each side scores 3, 6, 9, 13, 17 or 22, and each number below 5 or above 9 adds 4.
term-brown = brown
term-brown-also = brown area
term-brown-means = Brown is a line of twelve numbers. Cross the die's number anywhere to the right of your last cross; cells that you skip are lost. One cross scores 2, six score 27, and all twelve 90. Many pairs of neighbours earn a bonus.
term-pink = pink
term-pink-also = half, times, factor, x2, x3
term-pink-means = Pink is filled from left to right, with any number. Write half of it, rounded up, and take the cell's bonus; or multiply it by the cell's factor, without the bonus. The first cell is always half. Pink scores its sum.
term-grey = grey cells
term-grey-also = grey, gray, grey yellow cells
term-grey-means = A die from the tray can only cross a grey cell in yellow: 5 and 6 in row 1, 3 and 4 in row 2, 1 and 2 in row 3. In your own rolls they are cells like any other.
term-shaded = shaded cells
term-shaded-also = dark cells
term-shaded-means = In turquoise, the first 6, 5, 3, 2 and 1 cells of the five rows are shaded. The bonus of a row or column needs only its shaded cells.
term-reroll = reroll
term-reroll-also = re-roll, arrow, arrows, ↻
term-reroll-means = A reroll lets the active player throw all the dice of a roll again, before picking. It counts as the same roll. You may save it for later.
term-joker = joker
term-joker-also = number joker
term-joker-means = A joker makes the die that you enter count as another number. The first four are a 3, 4, 5 and 6, the others any number. The die is not turned: its real number decides what goes on the tray.
term-extra = extra die
term-extra-also = +1, plus one
term-extra-means = An extra die lets you enter any one of the six dice at the end of a turn, your own or someone else's. You may use several, but each die only once in a turn.
term-fox = fox
term-fox-also = foxes, 🦊
term-fox-means = At the end, each fox scores as much as your lowest area. If an area is empty, your foxes are worth nothing.
term-bonus = coloured bonus
term-bonus-also = ?, question mark, chain, yellow bonus, turquoise bonus, blue bonus, brown bonus, pink bonus
term-bonus-means = A coloured question mark is a bonus: at once, enter a number of your choice in that area. It cannot be saved. It may earn another bonus, and so make a chain.
term-any = black bonus
term-any-also = black, black question mark
term-any-means = The black question mark is a bonus for any area: at once, enter a number of your choice where you like.
term-track = action tracks
term-track-also = tracks, bar, circle
term-track-means = Rerolls, jokers and extra dice each have a track of seven, where you mark what you earn and spend. The seventh reroll earns a fox, the seventh joker a pink bonus, and the seventh extra die a brown one.
why-paper-field = { CAPITAL($die) } lies on a die field. You may pick it only if nothing on the tray fits your sheet.
