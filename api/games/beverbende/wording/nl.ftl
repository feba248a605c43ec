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

# The score pad.
page-pad-round = Ronde
page-pad-total = Totaal
page-pad-starts = begint
page-pad-lead = staat voor
