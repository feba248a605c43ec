# Beverbende's cards
page-pile = Trekstapel
page-discard = Aflegstapel
page-drawn = In de hand
page-face-down = dicht
page-card = kaart { $face }
page-really = Het is eigenlijk
page-no-cards = Er ligt geen kaart open.

# Commands and the menu.
command-discard = aflegstapel
command-row = rij
command-knock = klop
command-top = bovenste
meaning-discard = de bovenste aflegkaart
meaning-knock = kloppen
meaning-row = de bekende kaarten
meaning-top = de bovenste aflegkaart verbeteren
status-discard = Op de aflegstapel: { $face }.
status-no-discard = Er is nu geen aflegstapel.
status-no-known-cards = Geen enkele kaart in de rijen is bekend.
row-known = { $player }: { $cards }.
row-unknown = onbekend
command-pile = stapel
meaning-memory = bekende kaarten en de laatste zetten
meaning-everything = de stapels en mijn rij
meaning-other-rows = de rij van een ander
where-draw-pile = de trekstapel
where-discard-pile = de aflegstapel
where-own-place = jouw plek { $slot }
where-place-of = plek { $slot } van { $player }
where-spot = { CAPITAL($spot) }: op { $hour } uur, zo’n { $distance } centimeter ver.
where-own-row = Begin met je hand vlak voor het midden van je rij.
status-no-rows = Ik heb de rijen nog niet gezien. Deel de kaarten, en draai er een om.
status-no-such-place = Noem een stapel, een speler, of een plek van 1 tot { $count }.

# The score pad.
page-pad-round = Ronde
page-pad-total = Totaal
page-pad-starts = begint
page-pad-lead = staat voor
