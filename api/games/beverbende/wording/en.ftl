# Beverbende's cards
page-pile = Draw pile
page-discard = Discard pile
page-drawn = In hand
page-face-down = face down
page-card = card { $face }
page-really = It really is
page-no-cards = No card lies face up.

# Commands and the menu.
command-discard = discard
command-row = row
command-knock = knock
command-top = top
meaning-discard = the top discard
meaning-knock = knock
meaning-row = the known cards
meaning-top = correct the top discard
status-discard = On the discard pile: { $face }.
status-no-discard = There is no discard pile now.
status-no-known-cards = No card in the rows is known.
row-known = { $player }: { $cards }.
row-unknown = unknown
command-pile = pile
meaning-memory = known cards and the last moves
meaning-everything = the piles and my row
meaning-other-rows = another player's row
where-draw-pile = the draw pile
where-discard-pile = the discard pile
where-own-place = your place { $slot }
where-place-of = { $player }'s place { $slot }
where-spot = { CAPITAL($spot) }: at { $hour } o’clock, about { $distance } centimetres away.
where-own-row = Start with your hand just in front of the middle of your row.
status-no-rows = I have not seen the rows yet. Deal the cards, and turn one up.
status-no-such-place = Name a pile, a player, or a place from 1 to { $count }.

# The score pad.
page-pad-round = Round
page-pad-total = Total
page-pad-starts = starts
page-pad-lead = in the lead
