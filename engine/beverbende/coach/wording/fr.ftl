coach-cards-answer-draw = piocher une carte
coach-cards-answer-wait = continuer sans toquer

# Parts of sentences.
coach-cards-known-card = la carte { $face }
coach-cards-unknown-card = une carte inconnue
coach-cards-change-less =
    { $count ->
        [one] ta rangée compte 1 point de moins
       *[other] ta rangée compte { $count } points de moins
    }
coach-cards-change-more =
    { $count ->
        [one] ta rangée compte 1 point de plus
       *[other] ta rangée compte { $count } points de plus
    }
coach-cards-change-none = ta rangée compte autant
coach-cards-change-open = une carte action dans une rangée est remplacée à la fin
coach-cards-row-exact = Ta rangée totalise { $points }
coach-cards-row-estimate = Ta rangée devrait totaliser environ { $points }

# Reasons.
coach-cards-replaces = La carte { $new } remplace ta carte { $old } : { $change }.
coach-cards-replaces-unknown = La carte { $new } remplace une carte inconnue, et une telle carte compte environ { $average } en moyenne.
coach-cards-draw = Parmi les cartes inconnues, { $percent } % sont plus basses que la carte { $top } de la défausse, et rien ne t’oblige à garder ta pioche.
coach-cards-draw-only = Une carte action ne se prend pas dans la défausse, donc tu dois piocher.
coach-cards-draw-due = Après Piocher deux fois, tu dois piocher.
coach-cards-discard = Ta rangée reste comme elle est, sans la carte { $face }.
coach-cards-discard-no-lower = Aucune carte de ta rangée n’est plus haute que la carte { $face }.
coach-cards-discard-and-draw = Défausser cette carte te donne encore une pioche.
coach-cards-spiek = Tu découvres la carte de la place { $slot }, qui est encore inconnue.
coach-cards-spiek-known = Tu revois la carte de la place { $slot }.
coach-cards-ruil = Tu donnes à { $other } { $given }, et tu reçois { $received }.
coach-cards-trek2x = Tu as alors jusqu’à deux pioches de plus.
coach-cards-knock = { $row }, et toquer ne laisse plus qu’un tour aux autres.
coach-cards-wait = { $row }, et sans toquer tu as encore un tour.
