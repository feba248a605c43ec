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
command-pile = stapel
meaning-memory = bekannte Karten und die letzten Züge
meaning-everything = die Stapel und meine Reihe
meaning-other-rows = die Reihe von jemand anderem
where-draw-pile = der Nachziehstapel
where-discard-pile = der Ablagestapel
where-own-place = dein Platz { $slot }
where-place-of = Platz { $slot } von { $player }
where-spot = { CAPITAL($spot) }: auf { $hour } Uhr, etwa { $distance } Zentimeter entfernt.
where-own-row = Beginne mit der Hand direkt vor der Mitte deiner Reihe.
status-no-rows = Ich habe die Reihen noch nicht gesehen. Teile die Karten aus und decke eine auf.
status-no-such-place = Nenne einen Stapel, einen Namen oder einen Platz von 1 bis { $count }.

# The score pad.
page-pad-round = Runde
page-pad-total = Summe
page-pad-starts = beginnt
page-pad-lead = liegt vorn
