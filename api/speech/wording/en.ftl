speech-missing =
    The speech program is not installed. { $system ->
        [win32] Run the Windows installer of eSpeak NG.
        [darwin] Install it: brew install espeak-ng
       *[other] Install it: sudo apt install espeak-ng
    }
speech-no-voice = It does not start with the voice ‘{ $language }’. Install espeak-ng again, with its voices.
speech-unheard = No sound comes out. Connect a speaker, and make it the system's default.
speech-secret = For { $player } alone. Press point when nobody else can hear.

# The terminal.
terminal-keys = Press 0 for help with the keys, a colon to type a command, and Q to stop.
terminal-lines = Type the number of an answer, or menu, help or quit. The game is saved as you go.
terminal-num-lock = That key does nothing here. If it is on the number pad, press Num Lock.
