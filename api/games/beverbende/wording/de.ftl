# Beverbende's cards
page-pile = Nachziehstapel
page-discard = Ablagestapel
page-drawn = Auf der Hand
page-face-down = verdeckt
page-card = Karte { $face }
page-really = In Wirklichkeit ist es
page-no-cards = Keine Karte liegt offen.

# Commands and the menu.
command-discard = ablage
command-row = reihe
command-knock = klopfen
command-top = oberste
meaning-discard = die oberste Ablagekarte
meaning-knock = klopfen
meaning-row = die bekannten Karten
meaning-top = die oberste Ablagekarte korrigieren
status-discard = Auf dem Ablagestapel: { $face }.
status-no-discard = Gerade gibt es keinen Ablagestapel.
status-no-known-cards = Keine Karte in den Reihen ist bekannt.
row-known = { $player }: { $cards }.
row-unknown = unbekannt

# The score pad.
page-pad-round = Runde
page-pad-total = Summe
page-pad-starts = beginnt
page-pad-lead = liegt vorn
