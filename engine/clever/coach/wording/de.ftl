coach-as-extra = als Extrawürfel { $entry }

# The clauses of one sentence. German names a reward in the nominative.
coach-clauses = { CAPITAL($clauses) }.
coach-gives = dein Gewinn: { $gains }
coach-dice-left =
    { $count ->
        [one] du würfelst mit einem Würfel weiter
       *[other] du würfelst mit { $count } Würfeln weiter
    }
coach-ends-rolls = es bleibt kein Würfel zum Werfen
coach-skips =
    { $count ->
        [one] du überspringst 1 Feld
       *[other] du überspringst { $count } Felder
    }
coach-raises-foxes = jeder Fuchs zählt dann { $points }
coach-opens = beim nächsten Eintrag in diesem Bereich winkt { $rewards }

# Moves that enter nothing.
coach-reroll =
    { $count ->
        [one] Du wirfst diesen Würfel neu, ohne einen Wurf zu verlieren.
       *[other] Du wirfst diese { $count } Würfel neu, ohne einen Wurf zu verlieren.
    }
coach-pass-keeps-dice =
    { $count ->
        [one] Du trägst nichts ein und behältst diesen Würfel für den nächsten Wurf.
       *[other] Du trägst nichts ein und behältst alle { $count } Würfel für den nächsten Wurf.
    }
coach-pass-keeps-sheet = Du trägst nichts ein, und jedes freie Feld bleibt frei.
coach-pass-keeps-jokers = Ohne Joker passt kein Würfel, und so sparst du den Joker.
coach-pass-forced = Kein Würfel passt auf dein Blatt.
coach-turn-ends =
    { $count ->
        [0] Du hast in diesem Zug nichts mehr zu tun.
        [one] Du sparst deinen Extrawürfel für einen späteren Zug.
       *[other] Du sparst deine { $count } Extrawürfel für später.
    }
coach-game-ends = Damit endet dein Spiel mit einem Ergebnis von { $points }.
