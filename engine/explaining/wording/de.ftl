# Why and why not.
explain-allowed = Das ist erlaubt.
explain-unknown = Ich kenne keinen Zug oder Begriff „{ $found }“. Im Menü stehen alle.
why-ask = Wozu hast du eine Frage?

workings-total = Insgesamt hat { $player } { $points }.

# Rule options: a title, then each value.
option-offer = Manche spielen es anders. { $title }: { $value }. Dann ist dieser Zug erlaubt.
option-rounds = Länge des Spiels
option-rounds-count =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }

# Terms: a name, other words for it, and its meaning.
terms-ask = Was soll ich erklären?
term-foul = Regelverstoß
term-foul-also = Fehler, Verstoß
term-foul-means = Ein Regelverstoß ist etwas auf dem Tisch, das nicht erlaubt ist. Ich sage, wie du es behebst, und es kostet keine Punkte. Irre ich mich, überstimme mich.
