# Colours of dice, uninflected.
colour-white = white
colour-yellow = yellow
colour-turquoise = turquoise
colour-blue = blue
colour-brown = brown
colour-pink = pink
colour-red = red
colour-green = green
colour-black = black
colour-orange = orange
colour-purple = purple
colour-other = another colour

# The notation.
notation-word = "{ $word }"
notation-number = a number from { $low } to { $high }
notation-end = the end of the line
refusal-word-unexpected = Expected { $expected } here, not "{ $found }".
refusal-word-missing = The line stops too soon: expected { $expected }.
refusal-number-out-of-range = Expected a number from { $low } to { $high } here, not { $found }.
refusal-line-too-long = The line is too long: write one move a line, in at most { $most } characters.
refusal-too-many-lines = A game may have at most { $most } lines.
refusal-no-game = There is no game here. Start with { $expected } and the players' names.
refusal-game-unknown = "{ $found }" is not a game. Start with { $expected } and the players' names.
refusal-player-count = This game is for { $fewest } to { $most } players, not { $count }.
refusal-name-too-long = The name "{ $name }" is too long: use at most { $most } letters.
refusal-name-not-a-word = "{ $name }" cannot be a name. A name is one word, such as Anne-Marie, without a comma, = or #.
refusal-name-reserved = "{ $name }" is a word of the game. Choose another name.
refusal-name-twice = Two players are called { $name }. Give one of them another name.
refusal-option-form = Write one option a line, as: option NAME=VALUE.
refusal-option-unknown = This game has no option "{ $found }". Choose { $expected }.
refusal-option-value = The option { $option } cannot be "{ $found }". Choose { $expected }.
refusal-option-late = Options come before the first move.
refusal-game-over = The game is over. Start a new one to play on.

# Menus.
menu-parts = { $parts }
menu-chosen = { CAPITAL($chosen) }.
menu-for = { $player }:
menu-more = more choices
menu-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
menu-told-line = Noted: { $line }.
offer-one-of = { CAPITAL($choices) }.
offer-range = { $low } to { $high }.
offer-keys = Press { $keys }.
offer-key = { $key } for { $choice }
offer-asked = { CAPITAL($choices) }?

# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = probably { $colour } { $value }
unsure-reading = I cannot read this well: { $dice }. More light or more room between the dice would help.

# Answers to the players.
status-on-table = On the table: { $dice }.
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
status-too-blurred = The picture is too blurred to read. Focus the camera, or wipe its lens.
status-camera-back = I can see the table again.
status-other-deck = I don’t know these cards. If they are another deck, choose that one, or teach it to me first.
status-mirrored = The camera gives a mirror image. I have turned it back.
status-not-mirrored = I take the picture as the camera gives it.

# Faces of cards.
face-spiek = Peek
face-ruil = Swap
face-trek2x = Draw twice
