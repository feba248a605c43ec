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
command-pile = pioche
meaning-memory = les cartes connues et les derniers coups
meaning-everything = les piles et ma rangée
meaning-other-rows = la rangée d’un autre joueur
where-draw-pile = la pioche
where-discard-pile = la défausse
where-own-place = ta place { $slot }
where-place-of = la place { $slot } de { $player }
where-spot = { CAPITAL($spot) } : à { $hour } h, à environ { $distance } centimètres.
where-own-row = Pars avec la main juste devant le milieu de ta rangée.
status-no-rows = Je n’ai pas encore vu les rangées. Distribue les cartes, et retournes-en une.
status-no-such-place = Indique une pile, un joueur, ou une place de 1 à { $count }.

# The score pad.
page-pad-round = Manche
page-pad-total = Total
page-pad-starts = commence
page-pad-lead = en tête
