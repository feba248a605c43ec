# A paper sheet that was read from a photo.
marked-score =
    Total { $total } : { $areas } ; { $foxes ->
        [0] aucun renard
        [one] un renard pour { $points }
       *[other] { $foxes } renards pour { $points }
    }.
marked-points = { $area } { $points }
marked-area = { CAPITAL($area) }, { $points }.
marked-area-empty = Aucune marque.
marked-row =
    { $area ->
        [blue] { $row ->
            [1] À gauche
           *[2] À droite
        }
        [brown] Cases cochées
        [pink] Inscrit
       *[grid] Ligne { $row }
    } : { $numbers }.
marked-cell =
    { $area ->
        [blue] { $colour }, { $row ->
            [1] à gauche
           *[2] à droite
        }, case { $place }
        [brown] { $colour }, case { $place }, le { $shown }
        [pink] { $colour }, case { $place }
       *[grid] { $colour }, ligne { $row }, le { $shown }
    }
marked-blank = vide
marked-crossed = cochée
marked-doubt = J’ai un doute : { $cell }. Je lis : { $mark }.
marked-ask-pink-fox = Le 3 de la case rose 9 est-il une moitié, qui donne un renard ?
marked-ask-reroll-fox = Les sept relances ont-elles été gagnées, ce qui donne un renard ?
marked-slip-gap = Une erreur sur la feuille : { $cell } a été sautée.
marked-slip-closed = Une erreur sur la feuille : { $cell } contient { $number }, mais rien n’y entre.
marked-slip-number = Une erreur sur la feuille : { $cell } contient { $number }, mais il y faut { $fitting }.

# Checking it.
marked-game-title = Clever Cubed
marked-is-right = c’est juste
marked-is-blank = elle est vide
marked-is-crossed = elle est cochée
marked-other-number = il y a autre chose
marked-keep-all = garder les { $count } lectures
marked-yes = oui
marked-no = non
marked-hear = écouter la feuille
marked-hear-what = Quelle partie ?
marked-the-score = le score
marked-correct = corriger une case
marked-correct-what = Corriger quoi ?
marked-left = à gauche
marked-right = à droite
marked-foxes = les renards
marked-which-row = quelle rangée
marked-which-die = quel nombre
marked-which-from-middle = quelle case, depuis le milieu
marked-which-from-left = quelle case, depuis la gauche
marked-which-number = quel nombre, ou 0 si elle est vide
marked-which-foxes = combien de renards
marked-corrected = { CAPITAL($cell) } : { $mark }.
marked-total = Total { $total }.
