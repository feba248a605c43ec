# Both games. The lessons are heard, so sentences are short and each text brings one rule.
lesson-ready = Bereit?
lesson-go-on = weiter
lesson-done-that = erledigt
lesson-start = anfangen
lesson-example = Ein Beispiel.
lesson-what-is-left = Fast geschafft. Das hier kam noch nicht vor.
lesson-foul = Nicht schlimm, das kostet keine Punkte. Bring es in Ordnung und spiel weiter.
lesson-other-move = Im echten Spiel ist das erlaubt. Jetzt zeige ich dir erst diesen Zug.
refusal-lesson-first = Beantworte zuerst die Frage der Lektion, mit ihrer Nummer.
refusal-lesson-not-asking = Die Lektion hat gerade keine Frage. Spiel weiter.
