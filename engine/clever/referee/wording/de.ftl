# Clever at the table. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = Ich achte auf die Würfel und das Tablett. Tragt die Punkte auf euren Blättern ein.
status-pick-taken-back = Wahl zurückgenommen.
status-played-on = Ihr habt weitergespielt, also lasse ich es gelten.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } gewählt.
paper-resolved = So stimmt es wieder.
paper-cannot-see = Ich sehe { $colours } nicht. Nimm die Hand weg; ein heruntergefallener Würfel wird einzeln neu geworfen.

# Options.
paper-if-thrown = Falls das dein Wurf ist: { $options }
paper-any = Freie Wahl.
paper-any-last = Letzter Wurf, freie Wahl.
paper-lower-dice = Niedrigere kommen aufs Tablett.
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
paper-tray-options = Auf dem Tablett: { $dice }.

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
paper-game-over = Das war der letzte Zug. Nutzt noch eure übrigen Extrawürfel und Joker.

status-resumed = Ich setze den Zug dort fort, wo er stand.
paper-mismatch-lay = Der Wurf war { $dice }. Leg die Würfel so hin oder spiel weiter, wie sie liegen.
paper-mismatch-throw = Wirf die fälligen Würfel oder spiel mit den Würfeln weiter, wie sie liegen.
paper-mismatch-pick = Leg den Würfel zurück oder spiel weiter.
paper-undone-pick = die Wahl von { $colour }.
status-rematch = Das ist ein neues Spiel, mit denselben Spielern.
paper-foul-no-reroll-left = Du darfst nicht noch einmal werfen. Dreh die Würfel zurück auf { $dice } und wähle einen.
paper-foul-pick-fits-nowhere = { CAPITAL($dice) } passt nirgends auf dein Blatt. Lege ihn zurück und wähle neu.

kept-fits = { CAPITAL($colour) }: { $places }.
kept-any-row = Reihe { $rows }
kept-place-gains = { $place } ({ $gains })
kept-fits-joker = Nur mit Joker: { $colours }.
kept-fits-nowhere = Kein Platz für { $colours }.
kept-not-entered = { CAPITAL($colour) } passte nirgends, also trägt { $player } dafür nichts ein.
kept-waiting = { $player }, dein Blatt wartet noch auf eine Antwort.
kept-ask-passive = { $player }: welcher Würfel aus dem Zug von { $active }?
kept-ask-reroll-or-pass = { $player }: hast du nachgewürfelt oder gepasst?
kept-ask-unseen-pick = { $player }: ich habe deine letzte Wahl verpasst. Welche war es?
kept-ask-unread = Ich habe die Zahl von { $colours } nicht gesehen.
kept-answer-unread = eingeben

kept-guide-pick = Suche { $colours } und lege ihn auf dein Blatt.
kept-guide-tray = Lege jetzt { $colours } aufs Tablett.
kept-guide-fetch = { CAPITAL($colours) } bleibt im Spiel. Lege ihn zurück zu den anderen.
kept-guide-throw = Das war alles. Wirf { $colours }.
kept-named-pick = Das ist { $colours }: deine Wahl.
kept-named-tray = Das ist { $colours }: fürs Tablett.
kept-named-stays = Das ist { $colours }: er bleibt im Spiel.

kept-score = { $player } { $total }
kept-scores = Punktestand: { $scores }.
kept-unspent = { $player } hat noch { $left }.
kept-extras =
    { $count ->
        [one] einen Extrawürfel
       *[other] { $count } Extrawürfel
    }
kept-jokers =
    { $count ->
        [one] einen Joker
       *[other] { $count } Joker
    }
kept-ask-end = Sind alle fertig?
kept-answer-end = das Spiel beenden
kept-paper-total = { $player } hat { $total }, davon { $foxes } für die Füchse.
kept-ended = Das Spiel ist aus.
kept-paper-due = Gebt die Bereiche und Füchse der Papierblätter ein, dann sage ich, wer gewinnt.
kept-stars = Sterne: { $stars } von 5.
kept-winners =
    { $count ->
        [one] { $players } gewinnt.
       *[other] { $players } teilen sich den Sieg.
    }

refusal-no-throw-lies = Gerade liegt kein Wurf, aus dem man wählen kann.
refusal-die-not-thrown = { CAPITAL($die) } war nicht in diesem Wurf.
refusal-pick-lies = { CAPITAL($die) } ist gewählt. Lege ihn erst zurück.
refusal-other-die-picked = Ich habe gesehen, dass { $die } gewählt wurde. Sag, wohin dieser Würfel kommt.
refusal-not-as-seen = Das passt nicht zu dem, was ich gesehen habe. Beantworte die offene Frage, oder nimm etwas zurück.
refusal-camera-reads-dice = Ich lese die Würfel vom Tisch. Habe ich einen falsch gelesen, korrigiere ihn.
