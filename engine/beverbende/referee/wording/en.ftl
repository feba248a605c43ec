# What may be done now.
table-cards-ready = Ready. Deal the cards, and turn one up.
table-deal = Round { $round }: deal { $size } cards each, and turn one up.
table-deal-again = Deal again.
table-look = Look at your outer cards.
table-anyone = Anyone may start.
table-turn = { $player }'s turn.
table-last-turn = { $player }'s last turn.
table-take-or-draw = Take the { $top }, or draw.
table-draw = Draw a card.
table-draw-again =
    { $count ->
        [one] Draw your second card.
       *[other] Draw again. If you discard it unused, you draw once more.
    }
table-use-spiek = Peek: you may look at one of your own cards.
table-use-ruil = Swap: you may exchange one of your cards with another player's, without looking.
table-reveal = The round is over. Turn up all rows.
table-replace = Replace each action card from the draw pile, until a number comes.
table-discarded = On the discard pile: { $top }.
table-must-replace = The { $top } has left the discard pile. It must replace a card of your row.

# The record.
table-as-it-lies = I take the table as it lies, with { $top } on the discard pile.
table-taken-back = I take back the last move.
table-taken-back-too = And the one before.
table-noted = Noted.
table-corrected = The card is corrected.
table-points = { $player } { $points }
table-round-scores = Round { $round }: { $scores }.
table-totals = In all: { $scores }.
table-winners =
    { $count ->
        [one] { $players } wins!
       *[other] { $players } share the win!
    }

# Doubts and questions.
table-unclear-move = I did not see that move well.
table-unclear-card = I read "{ $face }", but not clearly. Correct me if it is another card.
table-unread-top = I cannot read the top discard. Lay it straight, out of the glare.
table-unread-row = I cannot read all of { $player }'s row. Move the cards apart, out of the glare.
table-unread-round = The cards are dealt again, but I did not see all of the last round's rows. Enter what is missing.
table-whose-turn = Was it { $player }'s turn? I may have missed a move, so I go on from here.
table-lost-track = I have missed something, and no longer know which card lies where.
table-no-knock = A row is face up, and I have heard no knock.
table-ended-early = The rows are up before everyone had their last turn. I score them as they lie.
table-rows-differ = I see { $rows } rows, for { $players } players. Are all rows in view?
table-if-missed = Only if I missed it. { $question }
table-ask-who-knocked = Who knocked?
table-ask-knock = Who knocks?
table-knocks = { $player } knocks
table-ask-top = Which card is on top of the discard pile?
table-ask-places = { $player }, enter only { $count ->
        [one] place
       *[other] places
    } { $slots }.
table-enter-top = enter that card
table-no-move = that was no move
refusal-no-question = No move is in doubt now. Say "undo" to take back the last one.

# Fouls. Each says how to mend it.
table-resolved = That is mended. Play on.
table-foul-row-out-of-turn = { $player }'s row changed, but it is { $due }'s turn. Put the cards back, with { $top } on the discard pile.
table-foul-swap = Cards of { $players } changed places without a Swap. Put them back.
table-foul-take-replaces-nothing = The { $top } was taken from the discard pile, so it must replace a card of the row. Discard that card.
table-foul-action-from-discard-spiek = A Peek from the discard pile has no effect, so { $player } may not look. Keep it to yourself, and play on.
table-foul-action-from-discard-ruil = A Swap from the discard pile has no effect. Swap the two cards back.
table-foul-action-from-discard-trek2x = A Draw twice from the discard pile has no effect. Put the cards back, with { $top } on the discard pile.
table-foul-action-from-row-spiek = A Peek that comes out of a row has no effect, so { $player } may not look. Keep it to yourself, and play on.
table-foul-action-from-row-ruil = A Swap that comes out of a row has no effect. Swap the two cards back.
table-foul-action-from-row-trek2x = A Draw twice that comes out of a row has no effect. Put the cards back, with { $top } on the discard pile.
table-foul-row-count = { $player }'s row has { $count } cards, and must have { $size }. Put that right.
table-foul-card-moved = Everyone saw the { $face } go to { $player }'s place { $slot }, and another card came out. Take the move back, and put the row in order.
table-foul-card-moved-shown = Everyone saw the { $face } go to { $player }'s place { $slot }, and it is not there. Put the row back in order.
table-foul-turn-after-end = The round is over, and nobody gets another turn. Put the cards back, with { $top } on the discard pile.
table-foul-take-action-card = In this game the { $top } cannot be taken. Put the cards back, and draw.
table-foul-draw-due = After Draw twice, { $player } must draw, not take. Put the cards back, with { $top } on the discard pile.
refusal-camera-reads-rows = I read the rows from the table, so turn them up. To give only the points, go on without the camera.
