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

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = place { $slot }
beverbende-with = with { $player }
beverbende-some-card = a card
beverbende-top = the card now on top of the discard pile
beverbende-new-card = the new card for place { $slot }
beverbende-ask-who = Who plays?
beverbende-ask-turn = What do you do?
beverbende-ask-out = Where in your row?
beverbende-ask-own = Which of your cards?
beverbende-ask-other = With whom?
beverbende-ask-theirs = For which of { $player }'s cards?
beverbende-ask-replace = Which action card do you replace?
beverbende-ask-start = Deal the cards, and turn one up.
beverbende-ask-knock = Do you knock?
beverbende-ask-reveal = Turn up your row.
beverbende-answer-start = enter that card
beverbende-answer-knock = knock
beverbende-answer-reveal = enter the cards
beverbende-answer-take = take the { $face }
beverbende-answer-keep = keep the drawn card
beverbende-answer-discard = discard the drawn card
beverbende-answer-spiek = play Peek
beverbende-answer-ruil = play Swap
beverbende-answer-trek2x = play Draw twice

# Moves made.
beverbende-told-start = Round { $round }. On the discard pile: { $face }.
beverbende-told-take = { $player } takes the { $top } for place { $slot }. Out comes: { $out }.
beverbende-told-keep = { $player } draws a card for place { $slot }. Out comes: { $out }.
beverbende-told-discard = { $player } draws and discards: { $face }.
beverbende-told-spiek = { $player } plays Peek, and looks at place { $slot }.
beverbende-told-ruil = { $player } plays Swap: their place { $slot } for { $other }'s place { $theirs }.
beverbende-told-trek2x = { $player } plays Draw twice.
beverbende-told-knock = { $player } knocks! Everyone else gets one more turn.
beverbende-told-reveal = { $player } has { $faces }.
beverbende-told-replace = { $player } draws for place { $slot }: { $face }.
beverbende-told-sees = { $player }, in your place { $slot }: { $face }.
beverbende-told-sees-drawn = { $player }, you drew: { $face }.
