# The cards.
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
refusal-total-due = I still need this round's points for { $players }.
refusal-total-given = I already have { $points } for { $player } in this round. If that is wrong, undo it.

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = place { $slot }
beverbende-with = with { $player }
beverbende-some-card = a card
beverbende-top = the card now on top of the discard pile
beverbende-new-card = the new card for place { $slot }
beverbende-ask-who = Who plays?
beverbende-ask-turn = What do you do?
beverbende-ask-out = Which place?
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
beverbende-offer-draw = draw
beverbende-offer-discard = discard
beverbende-offer-keep = keep

# Moves made.
beverbende-told-start = Round { $round }. On the discard pile: { $face }.
beverbende-told-take = { $player } takes { $top } for place { $slot }, and discards { $out }.
beverbende-told-keep = { $player } draws for place { $slot }, and discards { $out }.
beverbende-told-discard = { $player } draws { $face }, and discards it.
beverbende-told-spiek = { $player } plays Peek, and looks at place { $slot }.
beverbende-told-ruil = { $player } plays Swap: their place { $slot } for { $other }'s place { $theirs }.
beverbende-told-trek2x = { $player } plays Draw twice.
beverbende-told-knock = { $player } knocks!
beverbende-told-last-turns = Everyone else gets one more turn.
beverbende-told-reveal = { $player } has { $faces }.
beverbende-told-total = { $player } has { $points }.
beverbende-told-row = { $player } has { $faces }. That makes { $points }.
beverbende-told-replace = { $player } draws for place { $slot }: { $face }.
beverbende-told-sees = In place { $slot }: { $face }.
beverbende-told-sees-drawn = You drew { $face }.

# The lesson: setting up.
lesson-beverbende-welcome = Welcome to Beverbende! You have four cards face down, and want them as low as you can: the fewest points win. The trick is to remember them. Answer with the numbers, and don't mind a mistake.
lesson-beverbende-welcome-children = Hello, little beaver! You get three secret cards. Small numbers are good, and big numbers have to go. Can you remember where they are? Let's find out together. A grown-up may help with the keys.
lesson-beverbende-box = Take the cards out of the box, and shuffle them. Give everyone { $cards }, face down in a row. No looking yet! Put the rest in the middle as the draw pile, and turn one card up beside it: that is the discard pile.
lesson-beverbende-box-on-screen = With the real box, you shuffle and give everyone { $cards } cards, face down in a row. The rest is the draw pile, and one card is turned up as the discard pile. Today I deal, and you play against { $other }. You see only your two outer cards, just once. So remember them!
lesson-looking = Now everyone looks at their two outer cards, in secret and just once. Remember them! Places count from your left. If you cannot see the cards, join with your phone, and it reads them to you alone.

# The lesson: a turn.
lesson-turn = On your turn, take the open card, or draw one and look at it in secret. A card that you keep replaces one of your row, and the old one goes face up on the discard pile. A drawn card may also go straight there.
lesson-taken-ask = You have taken the open card. What now?
lesson-taken-1 = it replaces one of my cards
lesson-taken-1-reply = Right. So take it only when it is low.
lesson-taken-2 = I may put it back
lesson-taken-2-reply = Only a drawn card may be thrown away. The open card must go into your row.
lesson-taking = On your turn, you may take the open card. It replaces one of yours. That 1 is a fine card!
lesson-take-ask = Where do you put the 1?
lesson-take-1 = on the right, in place { $cards }
lesson-take-1-reply = Your 2 lies there, and that is already low. The 8 is on the left.
lesson-take-2 = on the left, in place 1
lesson-take-2-reply = Yes! Goodbye, 8.
lesson-reorder-ask = It would be handy to put your low cards side by side. May you move them?
lesson-reorder-1 = yes
lesson-reorder-1-reply = It would be handy, but no. Every card keeps its place, so that the others can follow it too.
lesson-reorder-2 = no
lesson-reorder-2-reply = Right. Cards never change places in a row.
lesson-draw-ask = The open card is a 9. What do you do?
lesson-draw-1 = take it
lesson-draw-1-reply = A 9 is the worst card of all, and you would have to keep it.
lesson-draw-2 = draw a card
lesson-draw-2-reply = Good. A card that you draw may always be thrown away.
lesson-discard-ask = What do you do with this 9?
lesson-discard-1 = keep it
lesson-discard-1-reply = No card of yours can be worse than a 9. Away with it!
lesson-discard-2 = discard it
lesson-discard-2-reply = Yes. And now your second chance.
lesson-keep-ask = A 3 is worth keeping. Do you remember where your 7 is?
lesson-keep-1 = place 1
lesson-keep-1-reply = That is the 1 that you took. You found the 7 with Peek.
lesson-keep-2 = place 2
lesson-keep-2-reply = What a memory!
lesson-keep-3 = place { $cards }
lesson-keep-3-reply = That is your 2. You found the 7 with Peek.
lesson-your-turn = Now play a turn on your own.

# The lesson: action cards.
lesson-red-cards = Off you go! If you draw a red card, lay it on the discard pile, and I will say what it does.
lesson-actions = The red cards are action cards. One works only when it comes fresh from the draw pile.
lesson-discarded-action-ask = An action card lies on the discard pile. Can you take it and use its action?
lesson-discarded-action-1 = yes
lesson-discarded-action-1-reply = From the discard pile it does nothing. It would only sit in your row, and cost you points.
lesson-discarded-action-2 = no, I draw a card
lesson-discarded-action-2-reply = Right. On the discard pile, its power is gone.
lesson-peek-ask = Which card do you look at?
lesson-peek-1 = place 1
lesson-peek-1-reply = You know that one: it is the 1 that you took. Try a card that you have never seen.
lesson-peek-2 = place 2
lesson-peek-2-reply = Good, that one is still a secret.
lesson-swapped = Oh! With Swap, a player trades one of their cards for someone else's. You have a new card.
lesson-swapping = With Swap, you trade one of your cards for one of another player's.
lesson-swap-ask = May you look at the card that you get in a swap?
lesson-swap-1 = yes
lesson-swap-1-reply = No peeking! Both cards stay face down, and nobody looks.
lesson-swap-2 = no
lesson-swap-2-reply = Right. It stays a surprise, unless you paid attention earlier.

# The lesson: the end.
lesson-knock =
    { $cards ->
        [3] Do you think that your row is the lowest? Then knock, straight after your turn, and tell me with a key. The others get one last turn, and all cards are turned up. A total of 7 or less is a good moment.
       *[other] Do you think that your row is the lowest? Then knock, straight after your turn, and tell me with a key. The others get one last turn, and all cards are turned up. A total of 10 or less is a good moment.
    }
lesson-nine-ask = At the end, each card counts its number. What do you think an action card in a row counts?
lesson-nine-1 = nothing
lesson-nine-1-reply = If only! It is as bad as the highest number.
lesson-nine-2 = 5 points
lesson-nine-2-reply = Worse than that: it is as bad as the highest number.
lesson-nine-3 = 9 points
lesson-nine-3-reply = Yes, 9. So don't keep action cards in your row.
lesson-beverbende-done = Well done, you can play Beverbende! A full game has one round for each player, and the lowest total wins. Young children can play, and take this lesson, with three cards: choose that in the rules.
lesson-beverbende-done-children = Hooray, you are a real beaver now! Play again whenever you like. When three cards get easy, try four.
lesson-again = Try again.

# Without a camera.
screen-undone-draw = { $player } draws a card.
screen-undone-look = the look by { $player }.
refusal-robot-needs-dealer = The coach cannot hold real cards. It plays Beverbende only on the screen.

# Beverbende.
screen-new-game = Let's play Beverbende.
screen-round-scores = This round: { $totals }.
screen-ask-deal = Ready for the next round?
screen-answer-deal = deal
screen-ask-look = { $player }, ready to see your two outer cards? Nobody else should look or listen.
screen-ask-look-again = { $player }, ready to look?
screen-answer-look = look
screen-answer-draw = draw a card
screen-answer-draw-in-company = draw a card, for you alone to see
screen-play-on = play on
refusal-look-once = You look at your outer cards only once, straight after the deal.
refusal-look-first = { $player } must first look at the outer cards.
refusal-draw-first = First draw a card, or take the top discard.
refusal-already-drawn = You have drawn a card. Keep it, discard it or play it.
refusal-other-card-drawn = You can only play the action card that you have just drawn.
refusal-other-deal = These moves were played with other cards, so the game cannot go on from them.

# Just keeping the score.
scores-how = Play the round, then give me the points. To have me add up a row, press slash.
scores-round = Round { $round } of { $rounds }.
scores-starter = { $player } starts.
scores-how-many = how many points
scores-ask-row = Shall I add up { $player }'s row?
scores-answer-row = enter the cards
scores-lead =
    { $count ->
        [one] { $players } is in the lead.
       *[other] { $players } share the lead.
    }
scores-level = It is all square.
refusal-only-scores = In this game I only keep the score. Give me the points when the round is over.

# Why a key does not work now.
beverbende-key-no-pass = You cannot pass.
beverbende-key-knock-later = Knock after your move.
beverbende-key-knocked = Someone has already knocked.
beverbende-key-drawn = You have already drawn.
beverbende-key-must-draw = You have to draw now.
beverbende-key-other-card = That is not the card you drew.
beverbende-key-draw-first = Draw a card first.
beverbende-key-places = There are only { $count } places.
