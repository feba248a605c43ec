why-answer-all = alles, was gerade nicht geht
why-answer-die = ein Würfel
why-answer-cell = ein Feld
why-blank-row = Reihe
why-blank-number = Zahl
why-blank-cell = Feld
why-all-fit = Du darfst jeden der sechs Würfel wählen.
why-blue-sum = Blau { $blue } plus Weiß { $white } ergibt { $sum }.
why-joker-helps = Mit einem Joker würde er passen, als { $numbers }.
why-jokers = Mit deinen Jokern zählt ein Würfel, den du einträgst, als { $numbers }.
why-cell-filled = Dieses Feld ist schon ausgefüllt.
why-cell-open = Dieses Feld geht jetzt: { $entry }.
why-cell-not-now = So einen Würfel kannst du gerade nicht wählen.
why-cell-skipped = Dieses Feld hast du übersprungen. Braun geht nur rechts von deinem letzten Kreuz weiter.
why-cell-gap-pink = Pink füllst du von links nach rechts, ohne Lücken. Zuerst kommt Feld { $cell }.
why-cell-gap-blue = Blau füllst du von der Mitte nach außen, ohne Lücken. Auf dieser Seite kommt zuerst Feld { $cell }.
why-needs-yellow = Dieses Feld braucht eine gelbe oder weiße { $number } in deinem eigenen Wurf { $row }. Es ist nicht grau, also passt kein Würfel vom Tablett.
why-needs-grey = Dieses graue Feld braucht eine gelbe oder weiße { $number }, in deinem eigenen Wurf { $row } oder vom Tablett.
why-needs-die = Dieses Feld braucht eine { $number }, mit { CAPITAL($colour) } oder Weiß.
why-needs-pink = In dieses Feld passt jede Zahl, mit Pink oder Weiß.
why-needs-blue = Dieses Feld braucht den blauen oder den weißen Würfel, wenn beide zusammen { $sums } ergeben.

# What a move would give.
what-entry = { CAPITAL($entry) }: { $gains }.
what-link = Ein Bonus bringt dann zum Beispiel { $entry }: { $gains }.
what-in-all = Zusammen sind das { $points } Punkte.
what-ways = Das passt auf { $count } Arten. Hier ist eine.
what-to-tray =
    { $count ->
        [0] Kein Würfel kommt auf das Tablett.
       *[other] Auf das Tablett: { $dice }.
    }
what-rolls-lost =
    { $count ->
        [one] Kein Würfel bliebe übrig, also verlierst du deinen letzten Wurf.
       *[other] Kein Würfel bliebe übrig, also verlierst du { $count } Würfe.
    }
what-on-paper = Die Punkte hängen von deinem Papierblatt ab, und das sehe ich nicht.
what-reroll = Es kostet einmal Nachwürfeln. Alle Würfel dieses Wurfs werden neu geworfen, und es bleibt derselbe Wurf.
what-pass-roll = Du trägst nichts ein und verlierst diesen Wurf, behältst aber alle Würfel für den nächsten.
what-pass = Du trägst diesmal nichts ein.

# How a score adds up.
workings-area = { CAPITAL($area) }: { $points }.
workings-row =
    { $count ->
        [one] { $points } für ein Kreuz in Reihe { $row }
       *[other] { $points } für { $count } Kreuze in Reihe { $row }
    }
workings-yellow = Gelb { $points }: { $rows }.
workings-turquoise = Türkis { $points }: { $rows }.
workings-blue =
    { $rare ->
        [0] Blau { $points }: { $left } für links, { $right } für rechts.
       *[other] Blau { $points }: { $left } für links, { $right } für rechts und { $rare } für Zahlen unter 5 oder über 9.
    }
workings-brown =
    { $count ->
        [one] Braun { $points }, für ein Kreuz.
       *[other] Braun { $points }, für { $count } Kreuze.
    }
workings-pink = Pink { $points }, aus { $numbers }.
workings-foxes = Füchse { $points }: { $count } mal der schwächste Bereich, { CAPITAL($area) }, mit { $lowest }.
workings-on-paper = Die Punkte von { $player } stehen auf Papier. Zähle die fünf Bereiche zusammen, dazu für jeden Fuchs noch einmal den schwächsten Bereich.
option-blue-seven = Eine 7 in Blau eintragen
option-blue-seven-always = immer erlaubt
option-blue-seven-after-other = erlaubt, aber nicht direkt nach einer 7
option-blue-seven-never = nie erlaubt
option-joker = Joker
option-joker-printed = wie gedruckt, 3, 4, 5 und 6, danach frei
option-joker-free = jeder darf jede Zahl sein
option-pass = Beim eigenen Wurf passen
option-pass-free = immer erlaubt
option-pass-stuck = nur wenn kein Würfel passt
terms-turn = der Zug und die Würfel
terms-areas = die Bereiche des Blatts
terms-symbols = Boni und Symbole
term-active = aktiver Spieler
term-active-also = aktiv, aktive, Wurf, wählen
term-active-means = Wer aktiv ist, hat bis zu drei Würfe und wählt aus jedem einen Würfel. Niedrigere Würfel kommen auf das Tablett; mit gleichen und höheren geht es weiter.
term-passive = passiver Spieler
term-passive-also = passiv, passiver Zug
term-passive-means = Nach den Würfen wählen alle anderen je einen Würfel vom Tablett, auch denselben. Passt keiner, darfst du einen von den Würfelfeldern wählen.
term-tray = Silbertablett
term-tray-also = Tablett
term-tray-means = Das Tablett ist in die Schachtel gedruckt. Dorthin kommen Würfel, die niedriger sind als deine Wahl, und alle übrigen nach dem dritten Wurf. Die anderen wählen davon.
term-field = Würfelfeld
term-field-also = Würfelfelder
term-field-means = Die drei weißen Würfelfelder sind oben links auf deinem Blatt. Der Würfel aus Wurf 1, 2 oder 3 kommt auf das Feld mit dieser Nummer.
term-white = weißer Würfel
term-white-also = weiß, weiße
term-white-means = Der weiße Würfel darf in jeden Bereich. In Blau zählst du den blauen dazu, wo der auch liegt.
term-pass = passen
term-pass-also = aussetzen
term-pass-means = Passen heißt, keinen Würfel zu wählen. Im eigenen Zug ist der Wurf dann verbraucht, und es geht mit denselben Würfeln weiter. Eine Regeloption erlaubt es nur, wenn nichts passt.
term-round = Runde
term-round-also = Runden, Ende, Sieger
term-round-means = In einer Runde sind alle einmal aktiv. Allein oder zu zweit sind es sechs Runden, zu dritt fünf, zu viert vier. Die ersten vier bringen Nachwürfeln, einen Extrawürfel, einen Joker und einen schwarzen Bonus. Die höchste Summe gewinnt.
term-solo = Solospiel
term-solo-also = Stern, Sterne, allein
term-solo-means = Allein hat jede Runde einen aktiven und einen passiven Zug: Wirf alle sechs, lege die drei niedrigsten auf das Tablett und wähle einen davon. 180 Punkte sind ein halber Stern, je 30 mehr ein weiterer halber, bis fünf.
term-yellow = Gelb
term-yellow-also = gelbe
term-yellow-means = Gelb hat drei Reihen von 1 bis 6. Kreuze die Zahl in der Reihe deines Wurfs an, oder auf ihrem grauen Feld, wenn der Würfel vom Tablett kommt. Eine Reihe bringt 2, 6, 12, 20, 30 oder 42. Zwei Kreuze direkt übereinander geben den Bonus dazwischen.
term-turquoise = Türkis
term-turquoise-also = türkise, grün
term-turquoise-means = Türkis hat fünf Reihen von 1 bis 6. Kreuze die Zahl in einer beliebigen Reihe an, und noch einmal für jeden Würfel mit dieser Zahl, der dabeiliegt: auf deinen Feldern oder auf dem Tablett. Eine Reihe bringt 1, 3, 6, 10, 15 oder 21.
term-blue = Blau
term-blue-also = blaue, sieben, blau plus weiß
term-blue-means = In Blau trägst du Blau plus Weiß ein. Von der 7 in der Mitte zählst du nach links abwärts und nach rechts aufwärts, immer um eins. Mit einer 7 beginnst du neu, wenn eure Regeln das erlauben. Jede Seite bringt 3, 6, 9, 13, 17 oder 22, jede Zahl unter 5 oder über 9 noch 4.
term-brown = Braun
term-brown-also = braune
term-brown-means = Braun ist eine Reihe aus zwölf Zahlen. Kreuze die Zahl irgendwo rechts von deinem letzten Kreuz an; übersprungene Felder sind verloren. Ein Kreuz bringt 2, sechs bringen 27, alle zwölf 90. Viele Nachbarpaare geben einen Bonus.
term-pink = Pink
term-pink-also = rosa, Hälfte, Faktor
term-pink-means = Pink füllst du von links nach rechts, mit jeder Zahl. Schreibe die Hälfte, aufgerundet, und nimm den Bonus des Felds; oder nimm die Zahl mit dem Faktor des Felds mal, ohne Bonus. Im ersten Feld steht immer die Hälfte. Die Summe zählt.
term-grey = graue Felder
term-grey-also = grau, graue
term-grey-means = Ein Würfel vom Tablett darf in Gelb nur auf ein graues Feld: 5 und 6 in Reihe 1, 3 und 4 in Reihe 2, 1 und 2 in Reihe 3. Bei deinen eigenen Würfen sind es gewöhnliche Felder.
term-shaded = getönte Felder
term-shaded-also = schattiert, dunkle Felder
term-shaded-means = In Türkis sind die ersten 6, 5, 3, 2 und 1 Felder der fünf Reihen getönt. Für den Bonus einer Reihe oder Spalte brauchst du nur diese Felder.
term-reroll = Nachwürfeln
term-reroll-also = neu würfeln, Pfeil, Pfeile
term-reroll-means = Mit Nachwürfeln wirft, wer aktiv ist, alle Würfel eines Wurfs noch einmal, vor dem Wählen. Es bleibt derselbe Wurf. Du darfst es aufheben.
term-joker = Joker
term-joker-also = Zahlenjoker
term-joker-means = Mit einem Joker zählt der Würfel, den du einträgst, als andere Zahl. Die ersten vier sind eine 3, 4, 5 und 6, die übrigen frei. Der Würfel wird nicht gedreht: Seine echte Zahl bestimmt, was auf das Tablett kommt.
term-extra = Extrawürfel
term-extra-also = Zusatzwürfel, plus eins
term-extra-means = Mit einem Extrawürfel trägst du am Ende eines Zugs, auch eines fremden, einen der sechs Würfel ein. Du darfst mehrere nutzen, aber jeden Würfel nur einmal pro Zug.
term-fox = Fuchs
term-fox-also = Füchse
term-fox-means = Am Ende zählt jeder Fuchs so viel wie dein schwächster Bereich. Ist ein Bereich leer, sind deine Füchse nichts wert.
term-bonus = farbiger Bonus
term-bonus-also = Fragezeichen, Kette, gelber Bonus, türkiser Bonus, blauer Bonus, brauner Bonus, pinker Bonus
term-bonus-means = Ein farbiges Fragezeichen ist ein Bonus: Trage sofort eine Zahl deiner Wahl in diesem Bereich ein. Aufheben geht nicht. Er kann einen weiteren Bonus auslösen, so entsteht eine Kette.
term-any = schwarzer Bonus
term-any-also = schwarz, schwarzes Fragezeichen
term-any-means = Das schwarze Fragezeichen ist ein Bonus für jeden Bereich: Trage sofort eine Zahl deiner Wahl ein, wo du willst.
term-track = Aktionsleisten
term-track-also = Leiste, Kreis
term-track-means = Nachwürfeln, Joker und Extrawürfel haben je eine Leiste mit sieben Feldern, auf der du Gewinn und Verbrauch markierst. Das siebte Feld bringt, in dieser Reihenfolge, einen Fuchs, einen pinken und einen braunen Bonus.
why-paper-field = { CAPITAL($die) } liegt auf einem Würfelfeld. Den darfst du nur wählen, wenn vom Tablett nichts auf dein Blatt passt.
