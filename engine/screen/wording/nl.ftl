# Both games.
screen-yes = ja
screen-no = nee
screen-total = { $player } { $points }
screen-scores = Stand: { $totals }.
screen-final-scores = Eindstand: { $totals }.
screen-winners =
    { $count ->
        [one] { $players } wint!
       *[other] { $players } winnen samen!
    }
screen-same-chance = Wat hierna komt, blijft hetzelfde.
screen-undone-draw = { $player } trekt een kaart.
screen-undone-look = het kijken van { $player }.
screen-undone-no = het nee van { $player }.
status-noted = Goed.
status-no-table = Bij dit spel kijkt geen camera mee. Neem een zet terug als er iets fout ging.
refusal-dealer-does-that = In dit spel gooi en deel ik. Kies een van de opties.
refusal-nothing-on-offer = { $player } hoeft nu niet over een extra dobbelsteen of kloppen te beslissen.

# Seats that the product plays.
refusal-robot-seat = Voor { $player } speel ik.
refusal-robots-only = Laat minstens één plaats over voor een mens.
refusal-robot-needs-dealer = De coach kan geen echte kaarten vasthouden, en speelt Beverbende alleen op het scherm.
screen-throw-for = Gooi voor { $player }. Ik zeg welke dobbelstenen je verlegt.

# Clever.
screen-next-round = Ronde { $round }.
screen-last-round = Ronde { $round }, de laatste.
screen-round-gift = Die levert { $reward } op.
screen-turn = { $player } is aan de beurt.
screen-solo-turn = Nu de passieve beurt.
screen-roll = Worp { $roll }: { $dice }.
screen-move-dice =
    { $count ->
        [0] Leg { $die } op veld { $field }.
       *[other] Leg { $die } op veld { $field }, en { $sent } op het dienblad.
    }
screen-nothing-fits = Er past niets.
screen-ask-extra = { $player }, een extra dobbelsteen?
screen-ask-last-extra = { $player }, een extra dobbelsteen? Het is je laatste kans.
screen-game-over = Het spel is afgelopen.
screen-stars = Sterren: { $stars } van de 5.

# Beverbende.
screen-new-game = We spelen Beverbende.
screen-round-scores = Deze ronde: { $totals }.
screen-ask-deal = Klaar voor de volgende ronde?
screen-answer-deal = delen
screen-ask-look = { $player }, klaar om je twee buitenste kaarten te zien? De anderen kijken en luisteren niet mee.
screen-answer-look = bekijken
screen-ask-turn = Trekken of nemen?
screen-answer-draw = een kaart trekken
screen-answer-draw-in-company = een kaart trekken, die alleen jij mag zien
screen-play-on = doorspelen
refusal-look-once = Je bekijkt je buitenste kaarten maar één keer, meteen na het delen.
refusal-look-first = { $player } moet eerst de buitenste kaarten bekijken.
refusal-draw-first = Trek eerst een kaart, of neem de bovenste van de aflegstapel.
refusal-already-drawn = Je hebt al een kaart getrokken. Hou ze, leg ze af of speel ze.
refusal-other-card-drawn = Je kunt alleen de actiekaart spelen die je net getrokken hebt.
refusal-other-deal = Deze zetten zijn met andere kaarten gespeeld, dus het spel kan er niet mee verder.
