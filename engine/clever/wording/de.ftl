# Parts of sentences.
clever-bonus-yellow = den gelben Bonus
clever-bonus-turquoise = den türkisen Bonus
clever-bonus-blue = den blauen Bonus
clever-bonus-brown = den braunen Bonus
clever-bonus-pink = den pinken Bonus
clever-bonus-any = den schwarzen Bonus
clever-blue-left = links in Blau
clever-blue-right = rechts in Blau
clever-blue-area = in Blau
clever-brown-fits =
    { $count ->
        [0] eine { $number } passt nicht mehr in Braun
       *[other] eine { $number } passt in Feld { $cells }
    }

# Outside the grammar.
refusal-die-twice = { CAPITAL($die) } steht zweimal da. Es gibt von jeder Farbe einen Würfel.
refusal-as-missing = Sag, in welchen Bereich Weiß kommt, nach einem Joker, falls du einen nimmst, wie in „white as pink“.
refusal-as-misplaced = Nur Weiß darf in einen anderen Bereich. Lass „as“ weg.
refusal-rows-not-rising = Schreibe die Reihen von klein nach groß, jede einmal, wie in „rows 1 3“.

# The turn.
refusal-where-missing = Das passt auf mehr als eine Art. Wähle { $choices }.
refusal-roll-due = Würfle zuerst { $dice }.
refusal-roll-wrong-dice = Würfle genau diese Würfel: { $dice }.
refusal-no-roll-left = Dieser Zug hat keinen Wurf mehr. Beende den Zug, bevor du wieder würfelst.
refusal-pick-due = { $player } muss zuerst entscheiden, was mit diesem Wurf geschieht.
refusal-rolls-over = { $player } hatte schon alle Würfe. Jetzt geht nur noch ein Extrawürfel.
refusal-rolls-not-over = { $player } muss warten, bis { $active } mit Würfeln und Wählen fertig ist.
refusal-already-picked = { $player } hat in diesem Zug schon gewählt oder gepasst. Ein weiterer Würfel kostet einen Extrawürfel.
refusal-passive-due =
    { $count ->
        [one] { $players } muss zuerst einen Würfel vom Silbertablett wählen oder passen.
       *[other] { $players } müssen zuerst je einen Würfel vom Silbertablett wählen oder passen.
    }
refusal-die-not-rolled = { CAPITAL($die) } war in diesem Wurf nicht dabei. Wähle { $dice }.
refusal-tray-first = { CAPITAL($die) } liegt auf einem Würfelfeld. Den darfst du nur wählen, wenn vom Silbertablett nichts passt, und du kannst { $dice } nehmen.
refusal-pass-not-stuck = In diesem Spiel darfst du nur passen, wenn kein Würfel passt. Wähle { $dice }.
refusal-place-due = Lege zuerst die drei niedrigsten Würfel auf das Silbertablett und die anderen auf die Würfelfelder.
refusal-place-not-due = So verteilst du die Würfel nur im Solospiel, gleich nach dem Wurf des passiven Zugs.
refusal-place-die-missing = Lege jeden Würfel einmal. Du hast { $dice } vergessen.
refusal-place-tray-higher = Die drei niedrigsten Würfel kommen auf das Silbertablett. Tausche { $high } und { $low }.

# Bonuses and actions.
refusal-bonus-waiting = { $player } muss zuerst { $bonuses } eintragen.
refusal-no-bonus = { $player } hat keinen Bonus zum Eintragen.
refusal-reroll-not-active = Nachwürfeln darf nur, wer aktiv ist, und niemand im passiven Solozug.
refusal-no-reroll = { $player } hat kein Nachwürfeln mehr. Spiele mit diesem Wurf weiter.
refusal-no-extra = { $player } hat keinen Extrawürfel übrig.
refusal-extra-too-early = Ein Extrawürfel kommt am Ende des Zugs, nachdem { $player } zum letzten Mal gewählt oder gepasst hat.
refusal-extra-die-used = Du hast { $die } in diesem Zug schon als Extrawürfel benutzt. Wähle einen anderen Würfel.
refusal-no-joker = { $player } hat keinen Zahlenjoker. Nimm die Zahl des Würfels.
refusal-joker-same-number = Der Würfel zeigt schon eine { $number }. Behalte deinen Zahlenjoker.
refusal-joker-wrong-number = Du hast keinen Zahlenjoker für eine { $number }, nur für eine { $numbers }.

# The areas.
refusal-yellow-wrong-row = Dieser Würfel gehört zu Wurf { $row }, also kommt die { $number } in die gelbe Reihe { $row }.
refusal-yellow-not-grey = Dieser Würfel muss in Gelb auf ein graues Feld. Die graue { $number } steht in Reihe { $row }.
refusal-yellow-cell-taken =
    { $count ->
        [one] Die gelbe { $number } in Reihe { $rows } ist schon angekreuzt. Wähle etwas anderes.
       *[other] Die gelbe { $number } ist in den Reihen { $rows } schon angekreuzt. Wähle eine andere Zahl.
    }
refusal-turquoise-column-full = Jede türkise { $number } ist schon angekreuzt. Wähle etwas anderes.
refusal-turquoise-cell-taken = Die türkise { $number } in Reihe { $row } ist schon angekreuzt. Nimm Reihe { $free }.
refusal-turquoise-too-many =
    { $most ->
        [one] Du bekommst ein Kreuz, denn bei diesem Würfel liegt keine andere { $number }.
       *[other] Du bekommst höchstens { $most } Kreuze: eins für diesen Würfel und eins für jede andere { $number }, die dabeiliegt.
    }
refusal-turquoise-bonus-once = Ein Bonus gibt ein türkises Kreuz. Wähle eine Reihe.
refusal-blue-wrong-number = { $number } passt nicht { $place }; dort brauchst du { $fitting }.
refusal-blue-closed = { CAPITAL($place) } passt nichts mehr. Wähle etwas anderes.
refusal-blue-seven-never = In diesem Spiel darfst du keine 7 in Blau eintragen. Wähle etwas anderes.
refusal-blue-seven-twice = In diesem Spiel darf eine 7 nicht direkt auf eine 7 folgen, auch nicht auf die gedruckte.
refusal-brown-no-cell = Rechts von deinem letzten Kreuz steht keine braune { $number } mehr. Wähle etwas anderes.
refusal-brown-wrong-number = Das braune Feld { $cell } braucht eine { $shown }; { $advice }.
refusal-brown-cell-taken = Das braune Feld { $cell } ist schon angekreuzt; { $advice }.
refusal-brown-cell-passed = Das braune Feld { $cell } liegt links von deinem letzten Kreuz; { $advice }.
refusal-pink-first-half = In das erste pinke Feld kommt immer die Hälfte der Zahl.
refusal-pink-full = Pink ist voll. Wähle etwas anderes.

# Paper sheets, and the table as it lies.
refusal-sheet-on-paper = { $player } spielt auf einem Papierblatt und trägt das dort ein.
refusal-sheet-not-on-paper = { $player } hat kein Papierblatt. Sag, wo jeder Würfel eingetragen wird.
refusal-paper-score-impossible = { CAPITAL($area) } kann nicht { $points } ergeben. Zähle noch einmal: Am nächsten liegt { $nearest }.
refusal-paper-turn-not-due = { $player } ist nicht mit Würfeln dran.
refusal-table-in-the-past = Dieser Zug ist schon vorbei. Nimm Züge zurück, um dorthin zu kommen.
refusal-table-die-missing = Nenne die Zahlen aller sechs Würfel.
refusal-table-fields = Auf einem Würfelfeld liegt ein Würfel, und es bleibt leer, bis aus seinem Wurf gewählt wurde.
refusal-table-loose-dice = Ein Wurf braucht mindestens einen freien Würfel. Nach den Würfen liegt jeder Würfel auf dem Silbertablett oder einem Würfelfeld.

# What a move gives. German names a reward in the nominative.
clever-reward-reroll = einmal Nachwürfeln
clever-reward-joker = ein Zahlenjoker
clever-reward-extra = ein Extrawürfel
clever-reward-fox = ein Fuchs
clever-reward-yellow = ein gelber Bonus
clever-reward-turquoise = ein türkiser Bonus
clever-reward-blue = ein blauer Bonus
clever-reward-brown = ein brauner Bonus
clever-reward-pink = ein pinker Bonus
clever-reward-any = ein schwarzer Bonus
clever-skips =
    { $count ->
        [one] überspringt 1 Feld
       *[other] überspringt { $count } Felder
    }
clever-loses-dice =
    { $count ->
        [one] kostet einen Würfel
       *[other] kostet { $count } Würfel
    }
clever-loses-rolls = danach kein Wurf mehr

# Menus.
clever-ask-die = Welcher Würfel?
clever-ask-extra = Welcher Extrawürfel?
clever-ask-bonus = Welcher Bonus?
clever-ask-area = In welchem Bereich?
clever-ask-number = Welche Zahl?
clever-ask-place = Wohin?
clever-ask-pink = Hälfte oder malnehmen?
clever-ask-tray = Welche drei Würfel liegen auf dem Silbertablett?
clever-ask-field = Auf welchem Würfelfeld liegt { CAPITAL($die) }?
clever-ask-next = Sind alle fertig?
clever-ask-roll =
    { $count ->
        [6] Wirf alle sechs Würfel und gib die Zahlen ein.
        [one] Wirf { $dice } und gib die Zahl ein.
       *[other] Wirf { $dice } und gib die Zahlen ein.
    }
clever-answer-roll = den Wurf eingeben
clever-answer-joker = mit Zahlenjoker
clever-answer-reroll = nachwürfeln
clever-answer-pass = passen
clever-answer-next = den Zug beenden
clever-answer-field = Feld { $field }
clever-as-number = als { $number }
clever-in-area = in { CAPITAL($area) }
clever-place-rows =
    { $count ->
        [one] Reihe { $rows }
       *[other] Reihen { $rows }
    }
clever-place-left = { $number } links
clever-place-right = { $number } rechts
clever-place-cell = Feld { $number }
clever-place-half = die Hälfte
clever-place-times = mal { $factor }

# Moves made.
clever-told-roll = { CAPITAL($dice) }.
clever-told-place = Auf dem Silbertablett: { $dice }.
clever-told-pick = { $player } wählt { $entry }: { $gains }.
clever-told-extra = { $player } nimmt als Extrawürfel { $entry }: { $gains }.
clever-told-bonus = { $player } nutzt einen Bonus für { $entry }: { $gains }.
clever-told-paper = { $player } wählt { $die }.
clever-told-pass = { $player } passt.
clever-told-reroll = { $player } würfelt nach.
clever-told-next = Der Zug ist vorbei.

# A paper sheet's points.
clever-ask-score = { $player }: Soll ich dein Blatt zusammenzählen?
clever-ask-points = { $player }, die Punkte auf deinem Blatt.
clever-ask-points-again = { $player }, deine Punkte stimmten nicht. Zähle dein Blatt noch einmal zusammen.
clever-answer-score = die fünf Bereiche und die Füchse eingeben
clever-fox-count = Anzahl der Füchse
