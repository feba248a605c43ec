# The cards.
beverbende-spiek = Peek
beverbende-ruil = Swap
beverbende-trek2x = Draw twice
beverbende-face = a card (0 to 9, spiek, ruil or trek2x)

# Refusals.
refusal-face-unseen = Say which card it is.
refusal-deal-due = First deal the cards, and turn one up for the discard pile.
refusal-knock-due = Nobody has knocked yet, so the round goes on.
refusal-last-turn-due = { $player } still gets a last turn.
refusal-reveal-due =
    { $count ->
        [one] The turns are over. { $players } must now turn up their row.
       *[other] The turns are over. { $players } must now turn up their rows.
    }
refusal-replace-due = First replace every action card in the rows from the draw pile.
refusal-not-your-turn = It is { $player }'s turn.
refusal-draw-due = After Draw twice, { $player } must draw from the draw pile.
refusal-take-action-card = In this game "{ $face }" cannot be taken from the discard pile. Draw a card.
refusal-card-known = Everyone saw that { $player }'s card { $slot } is "{ $face }". Look at the card again.
refusal-too-many-copies = The deck has only { $count } cards "{ $face }", and this would be one too many. Look at the card again.
refusal-ruil-own-row = Swap with another player's card, not with one of your own.
refusal-already-knocked = { $player } has already knocked in this round. Play the last turns.
refusal-knock-not-after-turn = { $player } may knock only straight after finishing their own turn.
refusal-knock-before-lap = In this game you may knock only once everyone has had a turn.
refusal-already-revealed = { $player }'s row is already face up. Turn up the other rows.
refusal-replace-not-played = In this game an action card stays in the row, and counts 9.
refusal-replace-number = { $player }'s card { $slot } is a number, and stays. Only action cards are replaced.
