# Beverbende's cards
page-pile = Pioche
page-discard = Défausse
page-drawn = En main
page-face-down = face cachée
page-card = carte { $face }
page-really = En réalité, c’est
page-no-cards = Aucune carte n’est visible.

# Commands and the menu.
command-discard = défausse
command-row = rangée
command-knock = toquer
command-top = dessus
meaning-discard = le dessus de la défausse
meaning-knock = toquer
meaning-row = les cartes connues
meaning-top = corriger le dessus de la défausse
status-discard = Sur la défausse : { $face }.
status-no-discard = Il n’y a pas de défausse pour l’instant.
status-no-known-cards = Aucune carte des rangées n’est connue.
row-known = { $player } : { $cards }.
row-unknown = inconnue

# The score pad.
page-pad-round = Manche
page-pad-total = Total
page-pad-starts = commence
page-pad-lead = en tête
