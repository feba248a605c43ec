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
        [one] { $players } muss zuerst einen Würfel vom Tablett wählen oder passen.
       *[other] { $players } müssen zuerst je einen Würfel vom Tablett wählen oder passen.
    }
refusal-die-not-rolled = { CAPITAL($die) } war in diesem Wurf nicht dabei. Wähle { $dice }.
refusal-tray-first = { CAPITAL($die) } liegt auf einem Würfelfeld. Den darfst du nur wählen, wenn vom Tablett nichts passt, und du kannst { $dice } nehmen.
refusal-pass-not-stuck = In diesem Spiel darfst du nur passen, wenn kein Würfel passt. Wähle { $dice }.
refusal-place-due = Lege zuerst die drei niedrigsten Würfel auf das Tablett und die anderen auf die Würfelfelder.
refusal-place-not-due = So verteilst du die Würfel nur im Solospiel, gleich nach dem Wurf des passiven Zugs.
refusal-place-die-missing = Lege jeden Würfel einmal. Du hast { $dice } vergessen.
refusal-place-tray-higher = Die drei niedrigsten Würfel kommen auf das Tablett. Tausche { $high } und { $low }.

# Bonuses and actions.
refusal-bonus-waiting = { $player } muss zuerst { $bonuses } eintragen.
refusal-no-bonus = { $player } hat keinen Bonus zum Eintragen.
refusal-reroll-not-active = Nachwürfeln darf nur, wer aktiv ist, und niemand im passiven Solozug.
refusal-no-reroll = { $player } hat kein Nachwürfeln mehr. Spiele mit diesem Wurf weiter.
refusal-no-extra = { $player } hat keinen Extrawürfel übrig.
refusal-extra-too-early = Ein Extrawürfel kommt am Ende des Zugs, nachdem { $player } zum letzten Mal gewählt oder gepasst hat.
refusal-extra-die-used = Du hast { $die } in diesem Zug schon als Extrawürfel benutzt. Wähle einen anderen Würfel.
refusal-no-joker = { $player } hat keinen Joker. Nimm die Zahl des Würfels.
refusal-joker-same-number = Der Würfel zeigt schon eine { $number }. Behalte deinen Joker.
refusal-joker-wrong-number = Du hast keinen Joker für eine { $number }, nur für eine { $numbers }.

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
refusal-table-loose-dice = Ein Wurf braucht mindestens einen freien Würfel. Nach den Würfen liegt jeder Würfel auf dem Tablett oder einem Würfelfeld.

# What a move gives. German names a reward in the nominative.
clever-reward-reroll = einmal Nachwürfeln
clever-reward-joker = ein Joker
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
clever-ask-blue = Links oder rechts?
clever-ask-brown = Welches Feld?
clever-ask-row = Welche Reihe?
clever-ask-another-row = Und welche Reihe noch?
clever-ask-pink = Die Hälfte, oder mal { $factor }?
clever-ask-tray = Welche drei Würfel liegen auf dem Tablett?
clever-ask-field = Auf welchem Würfelfeld liegt { CAPITAL($die) }?
clever-ask-next = Sind alle fertig?
clever-ask-roll =
    { $count ->
        [6] Wirf alle sechs Würfel und gib die Zahlen ein.
        [one] Wirf { $dice } und gib die Zahl ein.
       *[other] Wirf { $dice } und gib die Zahlen ein.
    }
clever-answer-roll = den Wurf eingeben
clever-answer-joker = mit Joker
clever-answer-reroll = nachwürfeln
clever-answer-pass = passen
clever-answer-no-more = keine mehr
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
clever-way-left = links
clever-way-right = rechts
clever-way-half = die Hälfte
clever-way-times = malnehmen
clever-place-cell = Feld { $number }
clever-place-half = die Hälfte
clever-place-times = mal { $factor }

# Moves made.
clever-told-roll = { CAPITAL($dice) }.
clever-told-place = Auf dem Tablett: { $dice }.
clever-told-pick = { $player } wählt { $entry }: { $gains }.
clever-told-extra = { $player } nimmt als Extrawürfel { $entry }: { $gains }.
clever-told-bonus = { $player } nutzt einen Bonus für { $entry }: { $gains }.
clever-told-paper = { $player } wählt { $die }.
clever-told-pass = { $player } passt.
clever-told-reroll = { $player } würfelt nach.
clever-told-next = Der Zug ist vorbei.
clever-said-pick = { $player } wählt { $entry }.
clever-said-extra = { $player } nimmt noch { $entry }.
clever-said-bonus = { $player } notiert { $entry }.
clever-said-earns = Dazu: { $rewards }.

# A paper sheet's points.
clever-ask-score = { $player }: Soll ich dein Blatt zusammenzählen?
clever-ask-points = { $player }, die Punkte auf deinem Blatt.
clever-ask-points-again = { $player }, deine Punkte stimmten nicht. Zähle dein Blatt noch einmal zusammen.
clever-answer-score = die fünf Bereiche und die Füchse eingeben
clever-fox-count = Anzahl der Füchse

# The lesson: setting up.
lesson-clever-welcome = Willkommen bei Clever! Du würfelst, wählst einen Würfel und trägst ihn im Bereich seiner Farbe ein. Die meisten Punkte gewinnen. Wir lernen beim Spielen: Antworte mit den Nummern, und Fehler sind erlaubt.
lesson-clever-box = Öffne die Schachtel. Nimm die sechs Würfel heraus, dazu für alle ein Blatt und einen Stift. Stelle die offene Schachtel neben den Platz, an dem du würfelst: Die Schale darin ist das Silbertablett. Ich zähle deine Punkte mit, du musst also nicht schreiben.
lesson-clever-box-on-screen = Mit der echten Schachtel nehmen alle ein Blatt und einen Stift, und eine Person die sechs Würfel. Die offene Schachtel kommt in die Mitte: Die Schale darin ist das Silbertablett. Heute würfle ich und führe dein Blatt.
lesson-dice-in-hand = Nimm alle sechs Würfel in die Hand. Wähle anfangen, und wirf sie dann.

# The lesson: picking.
lesson-picking = Du hast drei Würfe und wählst aus jedem einen Würfel. Aber Vorsicht: Jeder Würfel, der niedriger ist als deine Wahl, kommt auf das Tablett, und mit ihm würfelst du nicht mehr.
lesson-first-ask = Welchen Würfel wählst du zuerst?
lesson-first-1 = pink 6
lesson-first-1-reply = Verlockend! Aber die fünf anderen sind niedriger. Sie kämen auf das Tablett, und du hättest zwei Würfe verloren.
lesson-first-2 = gelb 2
lesson-first-2-reply = Gut gewählt. Keiner ist niedriger, also behältst du fünf Würfel.
lesson-high-ask = Welchen Würfel wählst du also meist besser zuerst?
lesson-high-1 = den höchsten
lesson-high-1-reply = Verlockend! Aber alle niedrigeren kämen auf das Tablett, und vielleicht bliebe dir keiner zum Würfeln.
lesson-high-2 = einen niedrigen
lesson-high-2-reply = Ja. Fang niedrig an und heb dir die hohen für den letzten Wurf auf.
lesson-laying = Lege den gewählten Würfel auf das oberste weiße Feld deines Blatts, die niedrigeren auf das Tablett. Wirf dann den Rest. Oder frag nach deinen Möglichkeiten und wähle mit einer Nummer, dann führe ich dich.
lesson-equal-ask = Ein anderer Würfel zeigt dieselbe Zahl wie deine Wahl. Wohin kommt er?
lesson-equal-1 = auf das Tablett
lesson-equal-1-reply = Nur niedrigere Würfel kommen auf das Tablett. Ein gleicher bleibt im Spiel.
lesson-equal-2 = in den nächsten Wurf
lesson-equal-2-reply = Richtig: Gleiche Würfel bleiben im Spiel.
lesson-lost-rolls = Dieser Würfel war so hoch, dass keiner zum Würfeln bleibt. Das ist erlaubt, aber ein niedrigerer bringt meist mehr.

# The lesson: the areas.
lesson-yellow = Gelb hat drei Reihen, eine für jeden Wurf. Du kreuzt die Zahl in der Reihe dieses Wurfs an. Je voller eine Reihe, desto mehr zählt jedes Kreuz.
lesson-turquoise = Türkis mag Zwillinge. Kreuze die Zahl in einer der fünf Reihen an, und noch einmal für jeden Würfel mit dieser Zahl, den du in diesem Zug schon gewählt hast.
lesson-turquoise-ask = Du hast eine gelbe 2 gewählt und nimmst jetzt Türkis 2. Wie viele Kreuze bekommst du?
lesson-turquoise-1 = eins
lesson-turquoise-1-reply = Du bekommst mehr: Die gelbe 2 passt dazu und bringt ein weiteres Kreuz.
lesson-turquoise-2 = zwei
lesson-turquoise-2-reply = Ja, zwei Kreuze mit einem Würfel.
lesson-blue = Blau kommt nie allein: Du zählst den weißen Würfel dazu, wo er auch liegt. Blau beginnt mit einer 7 in der Mitte. Nach links zählst du abwärts, nach rechts aufwärts, immer um eins. Mit einer neuen 7 beginnt eine Seite von vorn.
lesson-blue-ask = Blau zeigt 3 und Weiß 5. Was schreibst du neben die 7?
lesson-blue-1 = eine 3, links
lesson-blue-1-reply = Vergiss Weiß nicht: Blau 3 plus Weiß 5 ergibt 8.
lesson-blue-2 = eine 8, links
lesson-blue-2-reply = 8 stimmt, aber links zählst du abwärts. Dort gehört eine 6 hin.
lesson-blue-3 = eine 8, rechts
lesson-blue-3-reply = Genau. Danach braucht die rechte Seite eine 9.
lesson-brown = Braun ist ein Weg aus zwölf Zahlen, von links nach rechts. Du darfst vorspringen, aber nie zurück. Je mehr Kreuze, desto mehr Punkte.
lesson-brown-ask = Du nimmst Braun 1. Feld 1 und Feld 10 zeigen eine 1. Was ist klüger?
lesson-brown-1 = Feld 1
lesson-brown-1-reply = Gut: Der ganze Weg bleibt offen.
lesson-brown-2 = Feld 10
lesson-brown-2-reply = Das ist erlaubt, aber die neun Felder davor wären für immer verloren.
lesson-pink = In Pink passt jede Zahl, und was du schreibst, sind deine Punkte. Schreibe die Hälfte, aufgerundet, und nimm den Bonus des Felds. Oder nimm mal, ohne Bonus. Im ersten Feld steht immer die Hälfte.
lesson-pink-ask = Du nimmst Pink 3 für das erste Feld. Was schreibst du?
lesson-pink-1 = eine 1
lesson-pink-1-reply = Die Hälfte von 3 ist anderthalb, und du darfst aufrunden.
lesson-pink-2 = eine 2
lesson-pink-2-reply = Ja, die Hälfte von 3, aufgerundet.
lesson-pink-3 = eine 3
lesson-pink-3-reply = Im ersten Feld steht immer die Hälfte.
lesson-white = Weiß kann alles: Er darf in jeden Bereich.
lesson-white-ask = Du nimmst Weiß 5 für Braun. Daneben liegen Gelb 6, Blau 5 und Pink 3. Was kommt aufs Tablett?
lesson-white-1 = Gelb 6
lesson-white-1-reply = Der ist höher, also würfelst du ihn neu.
lesson-white-2 = Pink 3
lesson-white-2-reply = Richtig, nur der ist niedriger.
lesson-white-3 = nichts
lesson-white-3-reply = Weiß kann alles, aber auch Weiß schickt niedrigere Würfel aufs Tablett.

# The lesson: the tray.
lesson-passive = Nach dem letzten Wurf kommt der Rest auf das Tablett. Alle anderen wählen dort je einen Würfel und lassen ihn liegen. Dann nimmt die nächste Person alle sechs.
lesson-passive-solo = Mit anderen wählst du nach jedem ihrer Züge einen Würfel vom Tablett. Allein ahmen wir das nach: Alle sechs werden geworfen, die drei niedrigsten kommen auf das Tablett, und du wählst einen davon.
lesson-grey = Vom Tablett darf Gelb nur auf die grauen Felder: 5 und 6 in der ersten Reihe, 3 und 4 in der zweiten, 1 und 2 in der dritten.
lesson-grey-ask = Du nimmst Gelb 3 vom Tablett. Wohin kommt sie?
lesson-grey-1 = in die erste Reihe
lesson-grey-1-reply = Dort sind nur die 5 und die 6 grau.
lesson-grey-2 = in die zweite Reihe
lesson-grey-2-reply = Richtig, dort ist die 3 grau.
lesson-grey-3 = in eine beliebige Reihe
lesson-grey-3-reply = Vom Tablett hast du keine Wahl. Suche die Reihe, in der die 3 grau ist.

# The lesson: actions, bonuses and foxes.
lesson-reroll = Ein Wurf gefällt dir nicht? Du beginnst das Spiel mit einmal Nachwürfeln: Damit wirfst du diese Würfel neu.
lesson-your-choice = Jetzt wählst du selbst, wie im echten Spiel: Nimm einen Würfel vom Tablett.
lesson-extra = Mit einem Extrawürfel trägst du am Ende eines Zugs noch einen der sechs Würfel ein. Du darfst ihn aufheben.
lesson-joker = Mit einem Joker zählt ein Würfel als andere Zahl. Dein erster Joker macht eine 3 daraus, die nächsten eine 4, eine 5 und eine 6.
lesson-bonus = Manche Felder bringen einen farbigen Bonus: sofort ein freier Eintrag in dieser Farbe. Ein Bonus kann den nächsten auslösen!
lesson-use-joker = Probier es aus! Gelb zeigt 1, aber eine gelbe 3 käme unter deine andere 3, und das bringt einen Bonus. Wähle den Joker und dann Gelb.
lesson-answer-joker = den Joker nutzen und Gelb 3 ankreuzen
lesson-joker-ask = Du wählst eine 6, und dein Joker macht eine 3 daraus. Welche Würfel kommen aufs Tablett?
lesson-joker-1 = alle unter 6
lesson-joker-1-reply = Richtig. Der Joker ändert, was du einträgst, nicht den Würfel.
lesson-joker-2 = alle unter 3
lesson-joker-2-reply = Der Würfel wird nicht gedreht. Fürs Tablett bleibt er eine 6.
lesson-use-bonus = Deiner ist blau. Er braucht keinen Würfel: Wähle eine Zahl, die passt.
lesson-bonus-ask = Du bekommst einen blauen Bonus. Welche Zahl trägst du ein?
lesson-bonus-1 = irgendeine Zahl, die passt
lesson-bonus-1-reply = Ja, du wählst selbst. Aber aufheben kannst du ihn nicht.
lesson-bonus-2 = was Blau und Weiß zeigen
lesson-bonus-2-reply = Ein Bonus braucht keinen Würfel, also bist du daran nicht gebunden.
lesson-use-extra = Nehmen wir deinen für Pink 3, denn Pink ist noch leer.
lesson-foxes = Zuletzt die Füchse, die du unterwegs verdienst. Am Ende zählt jeder Fuchs so viel wie dein schwächster Bereich.
lesson-foxes-ask = Angenommen, du hast zwei Füchse. Vier Bereiche bringen je 20, und einer ist leer. Was sind die Füchse wert?
lesson-foxes-1 = 40 Punkte
lesson-foxes-1-reply = Schön wär's! Der leere Bereich zählt mit, und er ist der schwächste.
lesson-foxes-2 = 20 Punkte
lesson-foxes-2-reply = Jeder Fuchs zählt wie dein schwächster Bereich, und das ist hier der leere.
lesson-foxes-3 = nichts
lesson-foxes-3-reply = Leider ja. Trage also in jeder Farbe etwas ein.
lesson-clever-done = Gut gemacht, du kannst Clever spielen! Die Lektion endet hier, und du darfst das Spiel zu Ende spielen. Im Menü kannst du jederzeit nach dem Warum, nach einem Wort oder nach einem Tipp fragen.

# Without a camera.
screen-next-round = Runde { $round }.
screen-last-round = Runde { $round }, die letzte.
screen-round-gift = Rundenbonus: { $reward }.
screen-turn = { $player } ist dran.
screen-solo-turn = Jetzt der passive Zug.
screen-roll = Wurf { $roll }: { $dice }.
screen-to-tray = Aufs Tablett: { $dice }.
screen-move-dice =
    { $count ->
        [0] Lege { CAPITAL($die) } auf Feld { $field }.
       *[other] Lege { CAPITAL($die) } auf Feld { $field }. Auf das Tablett: { $sent }.
    }
screen-nothing-fits = Nichts passt.
screen-ask-extra = { $player }, ein Extrawürfel?
screen-ask-last-extra = { $player }, ein Extrawürfel? Es ist deine letzte Gelegenheit.
screen-game-over = Das Spiel ist vorbei.
screen-stars = Sterne: { $stars } von 5.

# Why a key does not work now.
clever-key-on-tray = { CAPITAL($die) } liegt auf dem Tablett.
clever-key-picked = { CAPITAL($die) } ist schon gewählt.
clever-key-not-thrown = { CAPITAL($die) } ist nicht in diesem Wurf.
clever-key-used = { CAPITAL($die) } hast du gerade genutzt.
clever-key-fits-nowhere = { CAPITAL($die) } passt nirgends.
clever-key-needs-joker = { CAPITAL($die) } geht nur mit Joker.
clever-key-no-joker = Du hast keinen Joker.
clever-key-joker-useless = Ein Joker hilft hier nicht.
clever-key-joker-useless-for = Ein Joker hilft bei { CAPITAL($die) } nicht.
clever-key-joker-number = Dein Joker gilt für eine { $numbers }.
clever-key-same-number = Das ist schon eine { $number }.
clever-key-no-reroll = Du kannst nicht mehr nachwürfeln.
clever-key-reroll-not-now = Nachwürfeln geht nur beim eigenen Wurf.
clever-key-no-pass = Ein Würfel passt, also musst du wählen.
clever-key-no-bonus = Du hast keinen Bonus für { CAPITAL($area) }.
clever-key-no-room = Das passt nicht in { CAPITAL($area) }.
clever-key-number = Eine { $number } passt nicht.
clever-key-row-crossed = In Reihe { $row } ist schon ein Kreuz.
clever-key-row-chosen = Reihe { $row } hast du schon.
clever-key-cell-passed = An Feld { $cell } bist du schon vorbei.
clever-key-cell-needs = Feld { $cell } braucht eine { $number }.

# The valid options, for the ear.
clever-offer-all =
    { $count ->
        [2] Beide gehen.
       *[other] Alle gehen.
    }
clever-offer-all-but = Alle außer { $colours }.
clever-offer-only = Nur { $colour }.
clever-offer-or = Oder { $actions }.
clever-offer-joker = Joker
clever-offer-fields = Von den Würfelfeldern: { $dice }.
clever-offer-key = { $key } { $name }
clever-offer-keys = Die Tasten: { $keys }. Enter nennt die Punkte.
