# A paper sheet that was read from a photo.
marked-score =
    Gesamt { $total }: { $areas }; { $foxes ->
        [0] kein Fuchs
        [one] ein Fuchs für { $points }
       *[other] { $foxes } Füchse für { $points }
    }.
marked-points = { $area } { $points }
marked-area = { CAPITAL($area) }, { $points }.
marked-area-empty = Nichts eingetragen.
marked-row =
    { $area ->
        [blue] { $row ->
            [1] Links
           *[2] Rechts
        }
        [brown] Angekreuzte Felder
        [pink] Eingetragen
       *[grid] Reihe { $row }
    }: { $numbers }.
marked-cell =
    { $area ->
        [blue] { $colour }, { $row ->
            [1] links
           *[2] rechts
        }, Feld { $place }
        [brown] { $colour }, Feld { $place }, die { $shown }
        [pink] { $colour }, Feld { $place }
       *[grid] { $colour }, Reihe { $row }, die { $shown }
    }
marked-blank = leer
marked-crossed = angekreuzt
marked-doubt = Nicht sicher: { $cell }. Ich vermute: { $mark }.
marked-ask-pink-fox = Ist die 3 im pinken Feld 9 eine Hälfte, die einen Fuchs bringt?
marked-ask-reroll-fox = Wurde Nachwürfeln siebenmal verdient, was einen Fuchs bringt?
marked-slip-gap = Ein Versehen auf dem Blatt: { $cell } wurde übersprungen.
marked-slip-closed = Ein Versehen auf dem Blatt: In { $cell } steht { $number }, aber dort passt nichts.
marked-slip-number = Ein Versehen auf dem Blatt: In { $cell } steht { $number }, aber dort passt { $fitting }.

# Checking it.
marked-game-title = Clever hoch Drei
marked-is-right = das stimmt
marked-is-blank = es ist leer
marked-is-crossed = es ist angekreuzt
marked-other-number = dort steht etwas anderes
marked-keep-all = alle { $count } Vermutungen übernehmen
marked-yes = ja
marked-no = nein
marked-hear = das Blatt anhören
marked-hear-what = Welcher Teil?
marked-the-score = die Punkte
marked-correct = ein Feld berichtigen
marked-correct-what = Was berichtigen?
marked-left = links
marked-right = rechts
marked-foxes = die Füchse
marked-which-row = welche Reihe
marked-which-die = welche Zahl
marked-which-from-middle = welches Feld, von der Mitte aus
marked-which-from-left = welches Feld, von links
marked-which-number = welche Zahl, oder 0 für leer
marked-which-foxes = wie viele Füchse
marked-corrected = { CAPITAL($cell) }: { $mark }.
marked-total = Gesamt { $total }.
