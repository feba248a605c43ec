# Clever's dice and sheet, as the page draws them
page-sheet = Feuille de { $name }
page-roll = Lancer { $number }
page-picked = Dés pris
page-field = Case de dé { $number }
page-points = { $number } pts
page-points-one = { $number } pt
page-total = Total
page-foxes = Renards : { $number }
page-blue-print = plus blanc · 2–4, 10–12 : +4
page-cell-grid = rangée { $row }, nombre { $number }
page-cell-row = case { $number }
page-cell-left = case { $number } à gauche
page-cell-right = case { $number } à droite
page-cell-shows = nombre { $number }
page-cell-shaded-yellow = grise
page-cell-shaded-turquoise = colorée
page-cell-crossed = cochée
page-cell-lost = sautée
page-cell-written = contient { $number }
page-cell-factor = fois { $number }
page-cell-open-nothing = possible maintenant
page-cell-open-extra = possible avec un dé supplémentaire
page-cell-open-joker = possible avec un joker
page-reward-reroll = relance
page-reward-joker = joker
page-reward-extra = dé supplémentaire
page-reward-fox = renard
page-reward-yellow = { clever-reward-yellow }
page-reward-turquoise = { clever-reward-turquoise }
page-reward-blue = { clever-reward-blue }
page-reward-brown = { clever-reward-brown }
page-reward-pink = { clever-reward-pink }
page-reward-any = { clever-reward-any }

# A kept sheet.
read-sheet-on-paper = { $player } joue sur une feuille de papier.
read-sheet-whole = { $player } a { $total } : { $areas }.
read-sheet-area = { CAPITAL($area) }, { $points }.
read-sheet-empty = Rien pour l’instant.
read-sheet-full = Plus rien n’y entre.
read-sheet-row = Coché à la ligne { $row } : { $numbers }.
read-sheet-blue-side =
    { $side ->
        [left] À gauche
       *[right] À droite
    } : { $count ->
        [0] rien.
       *[other] { $numbers }.
    }
read-sheet-blue-takes = Il y faut { $numbers }.
read-sheet-brown-crossed =
    { $count ->
        [0] Rien pour l’instant.
        [one] La case { $cells } est cochée.
       *[other] Les cases { $cells } sont cochées.
    }
read-sheet-brown-ahead = Encore libres, dans l’ordre : { $numbers }.
read-sheet-pink-first = La première case prend la moitié.
read-sheet-pink-written = Inscrit : { $numbers }.
read-sheet-pink-next = Ensuite : fois { $factor }, ou la moitié.
read-sheet-actions = Relances : { $rerolls }. Dés supplémentaires : { $extras }. Renards : { $foxes }.
read-sheet-jokers =
    { $count ->
        [0] Aucun joker.
        [one] Un joker pour { $numbers }.
       *[other] Des jokers pour { $numbers }.
    }
read-sheet-any-number = un nombre au choix
read-sheet-waiting = Reste à inscrire : { $bonuses }.
read-sheet-weakest = Le plus faible : { $areas }, donc un renard vaut { $points }.
read-sheet-next = Le prochain coup rapporte { $gains }.
read-sheet-next-rows = { $points } à la ligne { $places }
read-sheet-next-blue = { $points } pour { $places }
read-sheet-near = À un coup : { $prospects }.
read-sheet-none-near = Aucun bonus n’est à un coup.
read-sheet-far = Plus loin : { $prospects }.
read-sheet-prospect = { $reward } pour { $place }
read-sheet-in-area = en { $area }, { $prospect }
read-sheet-grid-cells =
    { $count ->
        [one] { $numbers } à la ligne { $rows }
       *[other] { $numbers } aux lignes { $rows }
    }
read-sheet-brown-cells =
    { $count ->
        [one] { $numbers } en case { $cells }
       *[other] { $numbers } en cases { $cells }
    }
read-sheet-pink-cell = la moitié en case { $cell }
read-sheet-reroll-fox =
    { $count ->
        [one] un renard pour une relance de plus
       *[other] un renard pour { $count } relances de plus
    }

# Commands and the menu.
command-tray = plateau
command-sheet = feuille
meaning-tray = le plateau
meaning-sheet = ma feuille
meaning-whole-sheet = les points de chaque zone
meaning-other-sheets = la feuille d’un autre joueur
meaning-actions = actions, bonus et renards
meaning-recolour = corriger la couleur d’un dé
ask-read-colour = la couleur que j’ai annoncée
ask-true-colour = la bonne couleur
ask-wrong-die = le dé qui est faux
status-tray = Sur le plateau : { $dice }.
status-tray-empty = Le plateau est vide.
status-no-sheet = Je ne tiens pas de feuilles dans cette partie.
status-no-such-area = Nomme un joueur, puis jaune, turquoise, bleu, marron, rose ou actions.
