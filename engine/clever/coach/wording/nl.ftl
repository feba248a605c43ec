coach-as-extra = als extra dobbelsteen { $entry }

# The clauses of one sentence. German names a reward in the nominative.
coach-clauses = { CAPITAL($clauses) }.
coach-gives = dat levert { $gains } op
coach-dice-left =
    { $count ->
        [one] je gooit verder met 1 dobbelsteen
       *[other] je gooit verder met { $count } dobbelstenen
    }
coach-ends-rolls = er blijft geen dobbelsteen over om te gooien
coach-skips =
    { $count ->
        [one] je slaat 1 vakje over
       *[other] je slaat { $count } vakjes over
    }
coach-raises-foxes = elke vos is dan { $points } waard
coach-opens = de volgende zet in die kleur kan { $rewards } opleveren

# Moves that enter nothing.
coach-reroll =
    { $count ->
        [one] Je gooit deze dobbelsteen opnieuw, zonder een worp te verliezen.
       *[other] Je gooit deze { $count } dobbelstenen opnieuw, zonder een worp te verliezen.
    }
coach-pass-keeps-dice =
    { $count ->
        [one] Je vult nu niets in, en houdt deze dobbelsteen voor de volgende worp.
       *[other] Je vult nu niets in, en houdt alle { $count } dobbelstenen voor de volgende worp.
    }
coach-pass-keeps-sheet = Je vult niets in, en elk vrij vakje blijft vrij.
coach-pass-keeps-jokers = Zonder joker past er geen dobbelsteen, en zo bewaar je de joker.
coach-pass-forced = Er past geen dobbelsteen op je blad.
coach-turn-ends =
    { $count ->
        [0] Je hebt in deze beurt niets meer te doen.
        [one] Je bewaart je extra dobbelsteen voor een latere beurt.
       *[other] Je bewaart je { $count } extra dobbelstenen voor later.
    }
coach-game-ends = Daarmee eindigt je spel met een score van { $points }.
