# Typed commands: one word each, and every language's word is understood in all.
command-repeat = repeat
command-table = table
command-throw = throw
command-options = options
command-scores = scores
command-history = history
command-aim = aim
command-mirror = mirror
command-hint = hint
command-review = review
command-terms = terms
command-overrule = overrule
command-accept = accept
command-undo = undo
command-question = question
command-other = other
command-back = back
command-menu = menu
command-help = help
command-keys = keys
command-faster = faster
command-slower = slower
command-new = new
command-quit = quit
command-where = where
command-sit = sit
command-me = me
command-why = why
command-what = what
command-score = score
command-correct = correct
command-option = option
command-detail = detail
command-aid = aid
command-show = show
command-hide = hide
command-word-on = on
command-word-off = off
command-word-brief = brief
command-word-normal = normal
command-word-full = full
command-word-actions = actions
command-word-here = here
command-word-bottom = bottom
command-word-left = left
command-word-top = top
command-word-right = right
status-help = Type an answer's number, or menu for everything. Or type repeat, options, throw, tray, sheet, scores, discard, where, hint, why, knock, undo, overrule (a foul), accept (the table as it lies), or correct, as in ‘correct pink 5’.
status-unknown-command = I don’t understand that. { status-help }

# Keys.
key-digits = Numbers answer the question.
key-explained = { CAPITAL($key) }: { $meaning }.
key-enter = enter
key-point = point
key-plus = plus
key-slash = slash
key-star = star
key-minus = minus

# What a key or an entry of the menu does.
meaning-question = the options in full, with their points
meaning-repeat = repeat
meaning-throw = the throw
meaning-table = the dice on the table
meaning-other = another question or choice
meaning-menu = menu
meaning-back = a step back
meaning-keys = help with the keys
meaning-options = my options
meaning-scores = the scores
meaning-where = where things lie
meaning-all-dice = all the dice
meaning-sit = I sit where one die lies apart
meaning-history = the last moves
meaning-coach = hints and explanations
meaning-hint = a hint
meaning-why = why not
meaning-what = what a move would give
meaning-score = how my score adds up
meaning-terms = what a word means
meaning-review = the review of the game
meaning-mend = put something right
meaning-undo = undo
meaning-overrule = overrule the foul
meaning-accept = take the table as it lies
meaning-correct = correct a die's number
meaning-more = repeat, settings and more
meaning-speech = speech
meaning-faster = speak faster
meaning-slower = speak slower
meaning-own-detail = how much is said to one player
meaning-aim = help in aiming the camera
meaning-mirror = swap the picture’s left and right
meaning-option = the rules of this game
meaning-aid-on = turn the memory aid on
meaning-aid-off = turn the memory aid off
meaning-me = whose keys these are
meaning-new = a new game
detail-brief = say little
detail-normal = say what is needed
detail-full = say everything

# Questions, read out.
ask-heading = { CAPITAL($heading) }.
ask-answer = { $number }: { $label }.
ask-number = { $low } to { $high }.
ask-blank = { CAPITAL($what) }?
ask-filled = { $what } { $word }
ask-read-number = the number that I read
ask-true-number = the right number
ask-switch-yes = switch to that rule
ask-switch-no = keep the rules
status-typed = { $digits }. Then enter.
status-no-such-answer = There is no answer { $number }.
status-nothing-asked = I am not asking anything now. Star opens the menu.
status-waiting-for = I am not asking you anything now. It is { $player }'s turn.
status-on-offer = { $question } To answer that, press slash.
status-no-way-back = There is no step to go back from. Undo is in the menu.
status-closed = Back to the game.
status-not-open = That cannot be played now.
status-not-your-seat = Only { $player } can enter that.
status-not-your-move = The last move was not yours. It can be undone at the table.
status-so-far = So far: { $answers }.
status-as-first-read = It is { $dice } again.
undone-step = { $answer }.
undone-accept = taking the table as it lies.
undone-overrule = letting the foul pass.
undone-rules = the change of the rules.
undone-tray = the change of the tray.
undone-mirror = mirroring the picture.
undone-correction = the correction.
undone-look = the card that you looked at.
undone-answer = the last answer.
status-new-game = On to a new game.
status-colour-and-number = Name the die by its colour, then the number that it shows.

# The game as it stands.
status-nothing-said = I have said nothing yet.
status-turn = { $player }'s turn.
status-throw = The throw: { $dice }.
status-no-throw = There is no throw to choose from now.
status-no-scores = I keep no scores in this game.
status-no-moves = No move has been made yet.
status-no-such-card = I see no card there.
status-no-camera = This game has no camera.
score-round = Round { $round } of { $rounds }.
score-of = { $player } { $points }
score-list = { $scores }.
score-on-paper = On paper: { $players }.
score-winners =
    { $count ->
        [one] { $players } wins.
       *[other] { $players } share the win.
    }

# Where dice lie. Twelve o'clock is straight ahead.
where-zone =
    { $zone ->
        [tray] on the tray
        [sheet] on a sheet
       *[open] on the table
    }
where-die = { CAPITAL($die) } lies { $zone }, at { $hour } o’clock, about { $distance } centimetres away.
where-rank =
    { $rank ->
        [1] The first
        [2] The second
        [3] The third
       *[other] Number { $rank }
    } from your { $side ->
        [left] left.
       *[right] right.
    }
where-all = { CAPITAL($zone) }, from your left: { $dice }.
where-seat-guessed = I am guessing where you sit. To tell me, put one die right in front of you, and choose ‘I sit’ in the menu, under ‘where things lie’.
status-sit-how = Put one die right in front of you, well away from the others, and ask again. Or type ‘sit’ with bottom, left, top or right: your side of the picture.
status-seated = Now I know where you sit. Twelve o’clock is the middle of the table.

# Aiming the camera.
aim-sees-dice =
    { $count ->
        [0] I see no dice.
        [one] I see one die.
       *[other] I see { $count } dice.
    }
aim-sees-cards =
    { $count ->
        [0] I see no cards.
        [one] I see one card.
       *[other] I see { $count } cards.
    }
aim-wait = The camera is starting.
aim-good = The camera is well placed.
aim-no-dice = Put the dice where you will throw, and point the camera down at them.
aim-no-cards = Deal the cards, and point the camera down at them.
aim-other-deck = { status-other-deck }
aim-move-left = Move the camera left.
aim-move-right = Move the camera right.
aim-move-away = Move the camera away from you.
aim-move-towards = Move the camera towards you.
aim-higher = Not everything fits. Put the camera higher.
aim-dice-too-small = The dice are too small to read well. Put the camera lower.
aim-dice-too-large = There is little room to throw. Put the camera higher.
aim-cards-too-small = The cards are too small to read well. Put the camera lower.
aim-tray-out-of-view = The tray is partly out of view. { $move }
aim-tray-not-found = I don’t see the tray. Put it next to the dice. If it is there, I will learn its place as you play.
aim-dice-missing = Clever has six. Spread them out, or put the camera higher.

# Settings.
status-rate = Speech at { $percent } percent.
status-detail = From now on I will { $detail }.
status-own-detail = For { $player } I will { $detail }.
status-me = These are { $player }'s keys.
status-aid-on = The memory aid is on for { $players }.
status-aid-off = The memory aid is off for { $players }.
status-aid-needed = This is a memory game. Turn on the memory aid in the menu to hear that.
status-aid-nobody = Every player has a phone. The memory aid is set there.

# Secrets at a table that several players share.
meaning-show = show
meaning-hide = hide
ask-show = This is for { $player } alone. Nobody else should look or listen.
ask-show-no = not now
ask-hide = Got it, { $player }?
status-hidden = Hidden.
status-nothing-to-show = Nothing is waiting to be shown.
status-rules-kept = The rules stay as they are.
status-rules-fixed = In this game that rule cannot be changed.
status-rules-too-late = That rule forbids a move that has already been made, so the rules stay as they are.
status-rules-changed = The rules have changed. { $rules }.
rule-is = { $title }: { $value }

# Hints and explanations.
status-no-rules = I only call out throws here, and know no rules.
status-not-in-this-game = This game does not have that.
status-no-sheets-kept = For that I need to keep the game. Start one with the players' names.
status-no-such-player = { $name } is not one of the players.
review-for = { $player }'s costliest decisions.
review-nothing = I have no better move to point out.

# Saving.
status-not-saved = This game is not being saved. { $why }
status-saved-again = The game is saved again, with every move.
status-saved-apart-no-such-game = Game { $old } has been deleted. The game at this table is now saved as game { $new }.
status-saved-apart-changed-elsewhere = Game { $old } has gone on somewhere else, and stays as it is there. The game at this table is now saved as game { $new }.
record-none-unfinished = No unfinished game of that kind has been saved.
