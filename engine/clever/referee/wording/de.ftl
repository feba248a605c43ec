# Clever with paper sheets. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = Ich achte auf die Würfel und das Silbertablett. Tragt die Punkte auf euren Blättern ein.
status-not-saved = Dieses Spiel wird nicht gespeichert. { $why }
record-no-paper-game = Es ist kein unbeendetes Spiel auf Papier gespeichert.
status-pick-taken-back = Wahl zurückgenommen.
status-played-on = Ihr habt weitergespielt, also lasse ich es gelten.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } gewählt.
paper-resolved = So stimmt es wieder.
paper-cannot-see = Ich sehe { $colours } nicht. Nimm die Hand weg; ein heruntergefallener Würfel wird einzeln neu geworfen.

# Options.
paper-options = { $sentences }
paper-if-thrown = Falls das dein Wurf ist: { $options }
paper-option-none = Bei { $colours } kommt nichts aufs Tablett.
paper-option-some = Bei { $colours }: { $sent }.
paper-option-all = Bei { $colours }: alle anderen.
paper-options-last =
    { $count ->
        [one] Der letzte Würfel: nimm ihn oder passe.
       *[other] Letzter Wurf: nimm einen, der Rest kommt aufs Tablett.
    }
paper-blue-sum = Blau plus Weiß ist { $sum }.
paper-turquoise-crosses = Türkis bringt bis zu { $count } Kreuze.
paper-tray-options = Zur Wahl auf dem Tablett: { $dice }.

# Prompts.
paper-prompt-dice-to-tray = Lege { $colours } aufs Tablett.
paper-prompt-dice-off-tray = Nimm { $colours } wieder vom Tablett.
paper-prompt-turn-back =
    { $count ->
        [one] { CAPITAL($colours) } behält seine Zahl. Dreh ihn zurück auf { $values }.
       *[other] Diese behalten ihre Zahl. Dreh sie zurück: { $dice }.
    }
paper-solo-tray = Lege die drei niedrigsten aufs Tablett: { $colours }.
paper-solo-tray-tied = Lege { $colours } aufs Tablett, dazu { $count } von { $tied }.
paper-solo-tray-all-tied = Lege drei von { $tied } aufs Tablett.

# Fouls: what is wrong, then how to mend it.
paper-foul-lower-die-thrown = Ein niedrigerer Würfel als der gewählte wird nicht neu geworfen. Lege { $dice } aufs Tablett.
paper-foul-wrong-die-on-tray = Nur niedrigere Würfel als der gewählte kommen aufs Tablett. Nimm { $dice } herunter, für den nächsten Wurf.
paper-foul-tray-die-thrown = Würfel auf dem Tablett bleiben dort. Lege { $dice } zurück aufs Tablett.
paper-foul-picked-die-thrown = Ein gewählter Würfel wird nicht neu geworfen. Lege { $dice } zurück auf dein Blatt.
paper-foul-die-left-out =
    { $count ->
        [one] { CAPITAL($colours) } wurde nicht mitgeworfen. Wirf ihn jetzt.
       *[other] { CAPITAL($colours) } wurden nicht mitgeworfen. Wirf sie jetzt.
    }
paper-foul-die-turned = Ein Würfel behält die geworfene Zahl. Dreh zurück auf { $dice }.
paper-foul-two-dice-picked = { CAPITAL($dice) } wurden gewählt. Behalte einen Würfel pro Wurf und lege den anderen zurück.
paper-foul-second-pick-kept = Pro Wurf wird ein Würfel gewählt. Nimm { $colours } von deinem Blatt und wirf jetzt.
paper-foul-wrong-solo-tray = Die drei niedrigsten Würfel kommen aufs Tablett, die anderen auf dein Blatt. Lege { $dice } um.
paper-foul-no-roll-left = Deine drei Würfe sind vorbei. Lege { $dice } aufs Tablett.

# When it may be a foul.
paper-doubt-thrown = Ich weiß nicht, ob ihr { $colours } werfen musstet. Prüft das, oder spielt weiter.
paper-doubt-placed = Ich weiß nicht, ob das richtig liegt: { $dice }. Prüft das, oder spielt weiter.

# Turns.
paper-next-turn = Als Nächstes: { $player }.
paper-next-round = Runde { $round }: { $player }.
paper-last-round = Letzte Runde: { $player }.
paper-solo-turn = Jetzt der passive Zug: wirf alle sechs.
paper-game-over = Das war der letzte Zug. Nutzt noch Extrawürfel und Joker, und zählt dann eure Punkte.
