kiosk-hello = tableref is ready.
kiosk-help = Press a number to choose, minus to go back, and enter to hear the choices again.
kiosk-no-pad = I find no number pad. Plug one in.
kiosk-pad-forbidden = I may not read the number pad. Add this user to the group ‘input’.
kiosk-pad-found = The number pad is connected.
kiosk-num-lock = { terminal-num-lock }

# The menu.
kiosk-ask-menu = Main menu.
kiosk-resume = resume
kiosk-resume-game = resume { $game }, with { $players }
kiosk-carry-on = resume this game
kiosk-nothing-saved = There is no unfinished game.
kiosk-game = new game
kiosk-ask-game = Which game?
kiosk-dice = ordinary dice
kiosk-ask-how = How?
kiosk-way-scores = just keep the score
kiosk-way-table = at the table
kiosk-way-paper = at the table, with paper sheets
kiosk-way-kept = at the table, and I keep the sheets
kiosk-way-table-coach = at the table, against the coach
kiosk-way-table-lesson = a lesson at the table
kiosk-way-entry =
    without a camera: you enter the { $game ->
        [clever] throws
       *[other] cards
    }
kiosk-way-screen =
    without the box: { $game ->
        [clever] I throw
       *[other] I deal
    }
kiosk-way-screen-coach = without the box, against the coach
kiosk-way-screen-lesson = a lesson without the box
kiosk-way-children = a lesson with three cards, for young children
kiosk-players = players, now { $players }
kiosk-ask-who = Who plays?
kiosk-count =
    { $count ->
        [one] one player
       *[other] { $count } players
    }
kiosk-player = Player{ $number }
kiosk-coach = Coach
kiosk-language = language, taal, langue, Sprache
kiosk-ask-language = Which language?
kiosk-language-nl = Nederlands
kiosk-language-fr = français
kiosk-language-en = English
kiosk-language-de = Deutsch
kiosk-phones = phones
kiosk-ask-phones = Phones.
kiosk-invite = how to join
kiosk-release = free the phones' seats
kiosk-released = No phone has a seat now.
kiosk-no-phones = Phones cannot join: they are switched off, or the port is in use.
kiosk-speech = speech rate and loudspeaker
kiosk-ask-speech = Speech rate and loudspeaker.
kiosk-other-loudspeaker = another loudspeaker
kiosk-loudspeaker = I speak through this loudspeaker now.
kiosk-one-loudspeaker = There is no other loudspeaker to choose here. On a desktop, choose it in the sound settings.
kiosk-loudspeaker-trial =
    This is { $kind ->
        [usb] the USB loudspeaker
        [hdmi] the HDMI output
       *[other] the sound card
    }. Press 1 to keep it.
kiosk-shut-down = shut down
kiosk-ask-sure = Shut down?
kiosk-off = yes
kiosk-stay-on = no
kiosk-seats = names and paper sheets
kiosk-ask-seat = Which player?
kiosk-spell = spell a name
kiosk-to-paper = writes on paper
kiosk-to-kept = I keep the sheet
kiosk-ask-spelling = The letters are as on a telephone. Minus erases one.
kiosk-ask-letter = Which letter?
kiosk-spelled = { $letters }.
kiosk-name-done = done, { $name }
kiosk-name-taken = That name is taken.
kiosk-next-players = The next game is for { $players }.
kiosk-on-paper = { score-on-paper }

# What follows.
kiosk-started = A new game, for { $players }.
kiosk-house-rules = With the same rules as last time. { $rules }.
kiosk-way-back = Star is the game's menu, and star twice the main menu.
kiosk-player-count = That game is for { $fewest } to { $most } players, not { $count }. First choose the players.
kiosk-no-camera = I find no camera that works. Connect one, or choose a game without a camera.
kiosk-cannot-start = That game cannot start: { $cause }
kiosk-goodbye = Shutting down. Wait half a minute before you pull the plug.
kiosk-still-on = I could not shut down. The game is saved.
