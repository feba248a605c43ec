# Both games. The lessons are heard, so sentences are short and each text brings one rule.
lesson-ready = Klaar?
lesson-go-on = verder
lesson-done-that = gedaan
lesson-start = beginnen
lesson-example = Een voorbeeld.
lesson-what-is-left = Bijna klaar. Dit kwam nog niet aan bod.
lesson-foul = Niets aan de hand, het kost geen punten. Herstel het, en speel verder.
lesson-other-move = In een echt spel mag dat. Nu laat ik je eerst deze zien.
refusal-lesson-first = Beantwoord eerst de vraag van de les, met het nummer.
refusal-lesson-not-asking = De les heeft nu geen vraag. Speel verder.
