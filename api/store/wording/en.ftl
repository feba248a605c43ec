# The record.
record-damaged = The saved games are damaged ({ $detail }). Nothing was changed. Put back a copy of the file, or move it away to start afresh.
record-game-damaged = Game { $id } is damaged and cannot be replayed. Nothing was changed.
record-foreign = This database is not tableref's. Nothing was changed. Move it away.
record-newer = These games were saved by a newer tableref (format { $found }; this one reads { $known }). Nothing was changed. Update tableref.
record-disk-full = The disk is full, so this was not saved. Earlier moves are safe. Free some space and try again.
record-unreachable = The saved games cannot be read or written ({ $detail }). Nothing was changed. Check that the disk is not full and that the folder may be written to.
record-busy = Another program is holding the saved games. Nothing was changed. Close it and try again.
record-changed-elsewhere = Game { $id } has just been changed somewhere else, so this was not saved. Look at the game and try again.
record-no-such-game = There is no game { $id }.
record-no-games = No games have been saved yet.
record-no-such-move =
    { $count ->
        [0] This game has no moves yet.
        [one] This game has only one move.
       *[other] Choose a number from 1 to { $count }: the game has that many moves.
    }
record-later-move-refused = Nothing was changed, as move { $number } ({ $move }) would no longer be allowed: { $why }

# Game files.
gamefile-missing = There is no such file.
gamefile-folder = This is a folder, not a game file.
gamefile-unreadable = The file cannot be read ({ $detail }).
gamefile-too-large = The file is too large for a game: the limit is { $megabytes } MB.
gamefile-not-text = This is not plain text, or it is cut short. Save the game as a .txt file.
gamefile-at-line = line { $line }: { $why }
gamefile-exists = The file already exists. Choose another name, or add --force to overwrite it.

# How a game stands.
standing-legal = every move is legal
standing-unfinished = not finished
standing-finished = finished
standing-winners =
    { $count ->
        [one] { $players } wins
       *[other] { $players } share the win
    }
standing-stars = { $stars } of 5 stars
standing-foxes = foxes
standing-options = Possible now:
standing-game =
    { $moves ->
        [one] Game { $id }, { $name }, 1 move
       *[other] Game { $id }, { $name }, { $moves } moves
    }
standing-saved = Saved: { $move }
standing-look-saved = Saved a private look.
standing-undone = Taken back: { $move }
standing-type-moves = Type one move a line, "undo" to take one back, "options" to list them, or "quit".
standing-confirm-delete = Delete game { $id } for good?
standing-deleted = Game { $id } is deleted.
