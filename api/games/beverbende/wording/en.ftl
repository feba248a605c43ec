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

# The score pad.
page-pad-round = Round
page-pad-total = Total
page-pad-starts = starts
page-pad-lead = in the lead
