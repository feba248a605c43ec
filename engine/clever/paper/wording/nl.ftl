# A paper sheet that was read from a photo.
marked-score =
    Totaal { $total }: { $areas }; { $foxes ->
        [0] geen vos
        [one] één vos voor { $points }
       *[other] { $foxes } vossen voor { $points }
    }.
marked-points = { $area } { $points }
marked-area = { CAPITAL($area) }, { $points }.
marked-area-empty = Niets ingevuld.
marked-row =
    { $area ->
        [blue] { $row ->
            [1] Links
           *[2] Rechts
        }
        [brown] Aangekruiste vakjes
        [pink] Ingevuld
       *[grid] Rij { $row }
    }: { $numbers }.
marked-cell =
    { $area ->
        [blue] { $colour }, { $row ->
            [1] links
           *[2] rechts
        }, vakje { $place }
        [brown] { $colour }, vakje { $place }, de { $shown }
        [pink] { $colour }, vakje { $place }
       *[grid] { $colour }, rij { $row }, de { $shown }
    }
marked-blank = leeg
marked-crossed = aangekruist
marked-doubt = Niet zeker van { $cell }. Ik denk: { $mark }.
marked-ask-pink-fox = Is de 3 in roze vakje 9 een helft, die een vos oplevert?
marked-ask-reroll-fox = Is nogmaals dobbelen zeven keer verdiend, wat een vos oplevert?
marked-slip-gap = Een vergissing op het blad: { $cell } is overgeslagen.
marked-slip-closed = Een vergissing op het blad: in { $cell } staat { $number }, maar daar past niets.
marked-slip-number = Een vergissing op het blad: in { $cell } staat { $number }, maar daar past { $fitting }.

# Checking it.
marked-game-title = Clever tot de Derde Macht
marked-is-right = dat klopt
marked-is-blank = het is leeg
marked-is-crossed = het is aangekruist
marked-other-number = er staat iets anders
marked-keep-all = houd alle { $count } gissingen aan
marked-yes = ja
marked-no = nee
marked-hear = het blad horen
marked-hear-what = Welk deel?
marked-the-score = de score
marked-correct = een vakje verbeteren
marked-correct-what = Wat verbeteren?
marked-left = links
marked-right = rechts
marked-foxes = de vossen
marked-which-row = welke rij
marked-which-die = welk getal
marked-which-from-middle = welk vakje, vanaf het midden
marked-which-from-left = welk vakje, van links
marked-which-number = welk getal, of 0 voor leeg
marked-which-foxes = hoeveel vossen
marked-corrected = { CAPITAL($cell) }: { $mark }.
marked-total = Totaal { $total }.
