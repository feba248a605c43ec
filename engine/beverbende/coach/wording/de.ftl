coach-cards-answer-draw = eine Karte ziehen
coach-cards-answer-wait = weiterspielen, ohne zu klopfen

# Parts of sentences.
coach-cards-known-card = die Karte { $face }
coach-cards-unknown-card = eine unbekannte Karte
coach-cards-change-less =
    { $count ->
        [one] deine Reihe zählt 1 Punkt weniger
       *[other] deine Reihe zählt { $count } Punkte weniger
    }
coach-cards-change-more =
    { $count ->
        [one] deine Reihe zählt 1 Punkt mehr
       *[other] deine Reihe zählt { $count } Punkte mehr
    }
coach-cards-change-none = deine Reihe zählt gleich viel
coach-cards-change-open = eine Aktionskarte in einer Reihe wird am Ende ersetzt
coach-cards-row-exact = Deine Reihe ergibt { $points }
coach-cards-row-estimate = Deine Reihe ergibt schätzungsweise { $points }

# Reasons.
coach-cards-replaces = Die Karte { $new } ersetzt deine Karte { $old }: { $change }.
coach-cards-replaces-unknown = Die Karte { $new } ersetzt eine unbekannte Karte, und so eine zählt im Schnitt etwa { $average }.
coach-cards-draw = Von den unbekannten Karten sind { $percent } % niedriger als die Karte { $top } auf dem Ablagestapel, und was du ziehst, musst du nicht behalten.
coach-cards-draw-only = Eine Aktionskarte darfst du nicht vom Ablagestapel nehmen, also musst du ziehen.
coach-cards-draw-due = Nach „Zweimal ziehen“ musst du ziehen.
coach-cards-discard = Deine Reihe bleibt, wie sie ist, ohne die Karte { $face }.
coach-cards-discard-no-lower = Keine Karte deiner Reihe ist höher als die Karte { $face }.
coach-cards-discard-and-draw = Wenn du diese Karte ablegst, ziehst du noch einmal.
coach-cards-spiek = Du siehst dann die Karte auf Platz { $slot }, die noch unbekannt ist.
coach-cards-spiek-known = Du siehst die Karte auf Platz { $slot } noch einmal.
coach-cards-ruil = Du gibst { $other } { $given }, und bekommst { $received }.
coach-cards-trek2x = Du ziehst dann noch bis zu zweimal.
coach-cards-knock = { $row }, und nach dem Klopfen haben die anderen nur noch einen Zug.
coach-cards-wait = { $row }, und ohne zu klopfen bekommst du noch einen Zug.
