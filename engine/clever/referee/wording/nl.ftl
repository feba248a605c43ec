# Clever with paper sheets. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = Ik let op de stenen en het dienblad. Hou de punten bij op jullie eigen blad.
status-not-saved = Dit spel wordt niet bewaard. { $why }
record-no-paper-game = Er is geen onafgemaakt spel op papier bewaard.
status-pick-taken-back = Keuze teruggenomen.
status-played-on = Jullie speelden verder, dus ik laat het zo.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } gekozen.
paper-resolved = Zo klopt het weer.
paper-cannot-see = Ik zie { $colours } niet. Haal je hand weg; een gevallen steen gooi je apart opnieuw.

# Options.
paper-options = { $sentences }
paper-if-thrown = Als dit je worp is: { $options }
paper-option-none = Met { $colours } gaat niets naar het dienblad.
paper-option-some = Met { $colours }: { $sent }.
paper-option-all = Met { $colours }: alle andere.
paper-options-last =
    { $count ->
        [one] De laatste steen: kies hem, of pas.
       *[other] Laatste worp: kies er één, de rest gaat op het dienblad.
    }
paper-blue-sum = Blauw plus wit is { $sum }.
paper-turquoise-crosses = Blauwgroen geeft hoogstens { $count } kruisjes.
paper-tray-options = Kies van het dienblad: { $dice }.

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
paper-foul-lower-die-thrown = Een steen lager dan de gekozen steen gooi je niet opnieuw. Leg { $dice } op het dienblad.
paper-foul-wrong-die-on-tray = Alleen stenen lager dan de gekozen steen gaan op het dienblad. Neem { $dice } eraf, voor de volgende worp.
paper-foul-tray-die-thrown = Stenen op het dienblad blijven daar. Leg { $dice } terug op het dienblad.
paper-foul-picked-die-thrown = Een gekozen steen gooi je niet opnieuw. Leg { $dice } terug op je blad.
paper-foul-die-left-out =
    { $count ->
        [one] { CAPITAL($colours) } is niet meegegooid. Gooi hem nu.
       *[other] { CAPITAL($colours) } zijn niet meegegooid. Gooi ze nu.
    }
paper-foul-die-turned = Een steen houdt het gegooide getal. Draai terug naar { $dice }.
paper-foul-two-dice-picked = { CAPITAL($dice) } zijn gekozen. Hou één steen per worp, en leg de andere terug.
paper-foul-second-pick-kept = Je kiest één steen per worp. Neem { $colours } van je blad en gooi nu.
paper-foul-wrong-solo-tray = De drie laagste stenen gaan op het dienblad, de andere op je blad. Verleg { $dice }.
paper-foul-no-roll-left = Je drie worpen zijn voorbij. Leg { $dice } op het dienblad.

# When it may be a foul.
paper-doubt-thrown = Ik weet niet of { $colours } gegooid moest worden. Kijk het na, of speel verder.
paper-doubt-placed = Ik weet niet of dit goed ligt: { $dice }. Kijk het na, of speel verder.

# Turns.
paper-next-turn = Daarna: { $player }.
paper-next-round = Ronde { $round }: { $player }.
paper-last-round = Laatste ronde: { $player }.
paper-solo-turn = Nu de passieve beurt: gooi alle zes.
paper-game-over = Dat was de laatste beurt. Gebruik je extra dobbelstenen en jokers nog, en tel dan je punten.
