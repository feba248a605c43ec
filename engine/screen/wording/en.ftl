# Both games.
screen-yes = yes
screen-no = no
screen-total = { $player } { $points }
screen-scores = Scores: { $totals }.
screen-final-scores = Final scores: { $totals }.
screen-winners =
    { $count ->
        [one] { $players } wins!
       *[other] { $players } share the win!
    }
screen-same-chance = What comes next stays the same.
screen-undone-draw = { $player } draws a card.
screen-undone-look = the look by { $player }.
screen-undone-no = the no from { $player }.
status-noted = All right.
status-no-table = No camera is watching this game. Use undo to take back a move.
refusal-dealer-does-that = In this game I roll and deal. Choose one of the options.
refusal-nothing-on-offer = { $player } has no extra die or knock to turn down now.

# Seats that the product plays.
refusal-robot-seat = I play for { $player }.
refusal-robots-only = Leave at least one seat for a person.
refusal-robot-needs-dealer = The coach cannot hold real cards. It plays Beverbende only on the screen.
screen-throw-for = Throw for { $player }. I will say which dice to move.

# Clever.
screen-next-round = Round { $round }.
screen-last-round = Round { $round }, the last one.
screen-round-gift = It brings { $reward }.
screen-turn = { $player }'s turn.
screen-solo-turn = Now the passive turn.
screen-roll = Roll { $roll }: { $dice }.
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

# Beverbende.
screen-new-game = Let's play Beverbende.
screen-round-scores = This round: { $totals }.
screen-ask-deal = Ready for the next round?
screen-answer-deal = deal
screen-ask-look = { $player }, ready to see your two outer cards? Nobody else should look or listen.
screen-answer-look = look
screen-ask-turn = Draw or take?
screen-answer-draw = draw a card
screen-answer-draw-in-company = draw a card, for you alone to see
screen-play-on = play on
refusal-look-once = You look at your outer cards only once, straight after the deal.
refusal-look-first = { $player } must first look at the outer cards.
refusal-draw-first = First draw a card, or take the top discard.
refusal-already-drawn = You have drawn a card. Keep it, discard it or play it.
refusal-other-card-drawn = You can only play the action card that you have just drawn.
refusal-other-deal = These moves were played with other cards, so the game cannot go on from them.
