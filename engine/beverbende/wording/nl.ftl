# The cards.
beverbende-spiek = Spiek
beverbende-ruil = Ruil
beverbende-trek2x = Trek 2x
beverbende-face = een kaart (0 tot en met 9, spiek, ruil of trek2x)

# Refusals.
refusal-face-unseen = Zeg welke kaart het is.
refusal-deal-due = Deel eerst de kaarten, en draai er een om voor de aflegstapel.
refusal-knock-due = Er heeft nog niemand geklopt, dus de ronde gaat door.
refusal-last-turn-due = { $player } krijgt nog een laatste beurt.
refusal-reveal-due =
    { $count ->
        [one] De beurten zijn voorbij. { $players } moet nu de eigen rij omdraaien.
       *[other] De beurten zijn voorbij. { $players } moeten nu hun rij omdraaien.
    }
refusal-replace-due = Vervang eerst elke actiekaart in de rijen door een kaart van de trekstapel.
refusal-not-your-turn = { $player } is aan de beurt.
refusal-draw-due = Na Trek 2x moet { $player } van de trekstapel trekken.
refusal-take-action-card = In dit spel mag je ‘{ $face }’ niet van de aflegstapel nemen. Trek een kaart.
refusal-card-known = Iedereen zag dat kaart { $slot } van { $player } een ‘{ $face }’ is. Bekijk de kaart nog eens.
refusal-too-many-copies = Het spel heeft maar { $count } kaarten ‘{ $face }’, en dit zou er een te veel zijn. Bekijk de kaart nog eens.
refusal-ruil-own-row = Ruil met een kaart van een andere speler, niet met een van jezelf.
refusal-already-knocked = { $player } heeft in deze ronde al geklopt. Speel de laatste beurten.
refusal-knock-not-after-turn = { $player } mag alleen kloppen meteen na de eigen beurt.
refusal-knock-before-lap = In dit spel mag je pas kloppen als iedereen een beurt heeft gehad.
refusal-already-revealed = De rij van { $player } ligt al open. Draai de andere rijen om.
refusal-replace-not-played = In dit spel blijft een actiekaart in de rij liggen, en telt ze voor 9.
refusal-replace-number = Kaart { $slot } van { $player } is een getal, en blijft liggen. Alleen actiekaarten worden vervangen.

# Menus. A place in a row is never called a card, so that it is not taken for the card's number.
beverbende-slot = plek { $slot }
beverbende-with = met { $player }
beverbende-some-card = een kaart
beverbende-top = de kaart die nu boven op de aflegstapel ligt
beverbende-new-card = de nieuwe kaart voor plek { $slot }
beverbende-ask-who = Wie speelt?
beverbende-ask-turn = Wat doe je?
beverbende-ask-out = Waar in je rij?
beverbende-ask-own = Welke van je kaarten?
beverbende-ask-other = Met wie?
beverbende-ask-theirs = Voor welke kaart van { $player }?
beverbende-ask-replace = Welke actiekaart vervang je?
beverbende-ask-start = Deel de kaarten, en draai er een om.
beverbende-ask-knock = Klop je?
beverbende-ask-reveal = Draai je rij om.
beverbende-answer-start = die kaart invoeren
beverbende-answer-knock = kloppen
beverbende-answer-reveal = de kaarten invoeren
beverbende-answer-take = de { $face } nemen
beverbende-answer-keep = de getrokken kaart houden
beverbende-answer-discard = de getrokken kaart afleggen
beverbende-answer-spiek = Spiek spelen
beverbende-answer-ruil = Ruil spelen
beverbende-answer-trek2x = Trek 2x spelen

# Moves made.
beverbende-told-start = Ronde { $round }. Op de aflegstapel: { $face }.
beverbende-told-take = { $player } neemt de { $top } voor plek { $slot }. Eruit komt: { $out }.
beverbende-told-keep = { $player } trekt een kaart voor plek { $slot }. Eruit komt: { $out }.
beverbende-told-discard = { $player } trekt en legt af: { $face }.
beverbende-told-spiek = { $player } speelt Spiek, en bekijkt plek { $slot }.
beverbende-told-ruil = { $player } speelt Ruil: de eigen plek { $slot } voor plek { $theirs } van { $other }.
beverbende-told-trek2x = { $player } speelt Trek 2x.
beverbende-told-knock = { $player } klopt! De anderen krijgen nog één beurt.
beverbende-told-reveal = { $player } heeft { $faces }.
beverbende-told-replace = { $player } trekt voor plek { $slot }: { $face }.
beverbende-told-sees = { $player }, op jouw plek { $slot }: { $face }.
beverbende-told-sees-drawn = { $player }, je trok: { $face }.
