# Why and why not.
explain-allowed = That is allowed.
explain-unknown = I know no move or term "{ $found }". The menu lists them all.
why-ask = What do you want to ask about?

workings-total = In all, { $player } has { $points }.

# Rule options: a title, then each value.
option-offer = Some play it differently. { $title }: { $value }. Then this move is allowed.
option-rounds = Length of the game
option-rounds-count =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }

# Terms: a name, other words for it, and its meaning.
terms-ask = What shall I explain?
term-foul = foul
term-foul-also = overrule, mistake
term-foul-means = A foul is something on the table that breaks a rule. I say how to put it right, and it costs no points. If I am wrong, overrule me.
