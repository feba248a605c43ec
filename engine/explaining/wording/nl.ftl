# Why and why not.
explain-allowed = Dat mag.
explain-unknown = Ik ken geen zet of begrip ‘{ $found }’. In het menu staan ze allemaal.
why-ask = Waarover heb je een vraag?

workings-total = In totaal heeft { $player } { $points }.

# Rule options: a title, then each value.
option-offer = Sommigen spelen het anders. { $title }: { $value }. Dan mag deze zet wel.
option-rounds = Lengte van het spel
option-rounds-count =
    { $count ->
        [one] 1 ronde
       *[other] { $count } rondes
    }

# Terms: a name, other words for it, and its meaning.
terms-ask = Wat zal ik uitleggen?
term-foul = fout
term-foul-also = overtreding
term-foul-means = Een fout is iets op tafel dat tegen de regels is. Ik zeg hoe je het herstelt, en het kost geen punten. Heb ik het mis, wijs de fout dan af.
