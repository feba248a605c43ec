# Clever at the table. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = Ik let op de dobbelstenen en het dienblad. Hou de punten bij op jullie eigen blad.
status-pick-taken-back = Keuze teruggenomen.
status-played-on = Jullie speelden verder, dus ik laat het zo.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } gekozen.
paper-resolved = Zo klopt het weer.
paper-cannot-see = Ik zie { $colours } niet. Haal je hand weg; een gevallen dobbelsteen gooi je apart opnieuw.

# Options.
paper-if-thrown = Als dit je worp is: { $options }
paper-any = Vrije keuze.
paper-any-last = Laatste worp, vrije keuze.
paper-lower-dice = Wat lager is, gaat op het dienblad.
paper-option-none = Met { $colours } gaat niets naar het dienblad.
paper-option-some = Met { $colours }: { $sent }.
paper-option-all = Met { $colours }: alle andere.
paper-options-last =
    { $count ->
        [one] De laatste dobbelsteen: kies hem, of pas.
       *[other] Laatste worp: kies er één, de rest gaat op het dienblad.
    }
paper-blue-sum = Blauw plus wit is { $sum }.
paper-turquoise-crosses = Blauwgroen geeft hoogstens { $count } kruisjes.
paper-tray-options = Op het dienblad: { $dice }.

# Prompts.
paper-prompt-dice-to-tray = Leg { $colours } op het dienblad.
paper-prompt-dice-off-tray = Neem { $colours } weer van het dienblad.
paper-prompt-turn-back =
    { $count ->
        [one] { CAPITAL($colours) } houdt zijn getal. Draai hem terug naar { $values }.
       *[other] Deze houden hun getal. Draai ze terug: { $dice }.
    }
paper-solo-tray = Leg de drie laagste op het dienblad: { $colours }.
paper-solo-tray-tied = Leg { $colours } op het dienblad, met { $count } van { $tied }.
paper-solo-tray-all-tied = Leg drie van { $tied } op het dienblad.

# Fouls: what is wrong, then how to mend it.
paper-foul-lower-die-thrown = Een dobbelsteen lager dan de gekozen dobbelsteen gooi je niet opnieuw. Leg { $dice } op het dienblad.
paper-foul-wrong-die-on-tray = Alleen dobbelstenen lager dan de gekozen dobbelsteen gaan op het dienblad. Neem { $dice } eraf, voor de volgende worp.
paper-foul-tray-die-thrown = Dobbelstenen op het dienblad blijven daar. Leg { $dice } terug op het dienblad.
paper-foul-picked-die-thrown = Een gekozen dobbelsteen gooi je niet opnieuw. Leg { $dice } terug op je blad.
paper-foul-die-left-out =
    { $count ->
        [one] { CAPITAL($colours) } is niet meegegooid. Gooi hem nu.
       *[other] { CAPITAL($colours) } zijn niet meegegooid. Gooi ze nu.
    }
paper-foul-die-turned = Een dobbelsteen houdt het gegooide getal. Draai terug naar { $dice }.
paper-foul-two-dice-picked = { CAPITAL($dice) } zijn gekozen. Hou één dobbelsteen per worp, en leg de andere terug.
paper-foul-second-pick-kept = Je kiest één dobbelsteen per worp. Neem { $colours } van je blad en gooi nu.
paper-foul-wrong-solo-tray = De drie laagste dobbelstenen gaan op het dienblad, de andere op je blad. Verleg { $dice }.
paper-foul-no-roll-left = Je drie worpen zijn voorbij. Leg { $dice } op het dienblad.

# When it may be a foul.
paper-doubt-thrown = Ik weet niet of { $colours } gegooid moest worden. Kijk het na, of speel verder.
paper-doubt-placed = Ik weet niet of dit goed ligt: { $dice }. Kijk het na, of speel verder.

# Turns.
paper-next-turn = Daarna: { $player }.
paper-next-round = Ronde { $round }: { $player }.
paper-last-round = Laatste ronde: { $player }.
paper-solo-turn = Nu de passieve beurt: gooi alle zes.
paper-game-over = Dat was de laatste beurt. Gebruik de extra dobbelstenen en jokers die je nog hebt.

status-resumed = Ik ga verder met de beurt waar die gebleven was.
paper-mismatch-lay = De worp was { $dice }. Leg de dobbelstenen zo, of speel verder zoals ze liggen.
paper-mismatch-throw = Gooi de dobbelstenen die aan de beurt zijn, of speel verder met de dobbelstenen zoals ze liggen.
paper-mismatch-pick = Leg de dobbelsteen terug, of speel verder.
paper-undone-pick = de keuze van { $colour }.
status-rematch = Dit is een nieuw spel, met dezelfde spelers.
paper-foul-no-reroll-left = Je mag niet nog eens gooien. Draai de dobbelstenen terug naar { $dice } en kies er één.
paper-foul-pick-fits-nowhere = { CAPITAL($dice) } past nergens op je blad. Leg hem terug en kies opnieuw.

kept-fits = { CAPITAL($colour) }: { $places }.
kept-any-row = rij { $rows }
kept-place-gains = { $place } ({ $gains })
kept-fits-joker = Alleen met een joker: { $colours }.
kept-fits-nowhere = Geen plaats voor { $colours }.
kept-not-entered = { CAPITAL($colour) } paste nergens, dus { $player } vult er niets voor in.
kept-waiting = { $player }, je blad wacht nog op een antwoord.
kept-ask-passive = { $player }: welke dobbelsteen uit de beurt van { $active }?
kept-ask-reroll-or-pass = { $player }: was dat overgooien, of passen?
kept-ask-unseen-pick = { $player }: ik heb je laatste keuze gemist. Welke was het?
kept-ask-unread = Ik heb het getal van { $colours } niet gezien.
kept-answer-unread = invullen

kept-guide-pick = Zoek { $colours } en leg hem op je blad.
kept-guide-tray = Leg nu { $colours } op het dienblad.
kept-guide-fetch = { CAPITAL($colours) } blijft in het spel. Leg hem terug bij de andere.
kept-guide-throw = Dat was alles. Gooi { $colours }.
kept-named-pick = Dat is { $colours }: je keuze.
kept-named-tray = Dat is { $colours }: voor het dienblad.
kept-named-stays = Dat is { $colours }: die blijft in het spel.

kept-score = { $player } { $total }
kept-scores = Stand: { $scores }.
kept-unspent = { $player } heeft nog { $left }.
kept-extras =
    { $count ->
        [one] een extra dobbelsteen
       *[other] { $count } extra dobbelstenen
    }
kept-jokers =
    { $count ->
        [one] een joker
       *[other] { $count } jokers
    }
kept-ask-end = Is iedereen klaar?
kept-answer-end = het spel beëindigen
kept-paper-total = { $player } heeft { $total }, waarvan { $foxes } voor de vossen.
kept-ended = Het spel is uit.
kept-paper-due = Vul de kleuren en vossen van de papieren bladen in om te horen wie wint.
kept-stars = Sterren: { $stars } van de 5.
kept-winners =
    { $count ->
        [one] { $players } wint.
       *[other] { $players } winnen samen.
    }

refusal-no-throw-lies = Er ligt nu geen worp om uit te kiezen.
refusal-die-not-thrown = { CAPITAL($die) } zat niet in deze worp.
refusal-pick-lies = { CAPITAL($die) } is gekozen. Leg die eerst terug.
refusal-other-die-picked = Ik zag dat { $die } gekozen werd. Zeg waar die dobbelsteen komt.
refusal-not-as-seen = Dat klopt niet met wat ik zag. Beantwoord de open vraag, of neem iets terug.
refusal-camera-reads-dice = Ik lees de dobbelstenen van de tafel. Las ik er een verkeerd, verbeter hem dan.
