# Why and why not.
explain-allowed = C’est permis.
explain-unknown = Je ne connais ni coup ni terme « { $found } ». Le menu les donne tous.
why-ask = Sur quoi porte ta question ?

workings-total = En tout, { $player } a { $points }.

# Rule options: a title, then each value.
option-offer = Certains jouent autrement. { $title } : { $value }. Ce coup est alors permis.
option-rounds = Durée de la partie
option-rounds-count =
    { $count ->
        [one] 1 manche
       *[other] { $count } manches
    }

# Terms: a name, other words for it, and its meaning.
terms-ask = Que dois-je expliquer ?
term-foul = faute
term-foul-also = erreur
term-foul-means = Une faute, c’est quand la table enfreint une règle. Je dis comment la corriger, et elle ne coûte aucun point. Si je me trompe, rejette la faute.
