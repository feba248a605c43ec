# Both games. The lessons are heard, so sentences are short and each text brings one rule.
lesson-ready = On y va ?
lesson-go-on = continuer
lesson-done-that = c’est fait
lesson-start = commencer
lesson-example = Un exemple.
lesson-what-is-left = C’est presque fini. Voici ce que tu n’as pas encore rencontré.
lesson-foul = Ce n’est pas grave, cela ne coûte aucun point. Corrige, et continue.
lesson-other-move = Dans une vraie partie, c’est permis. Pour l’instant, je te montre ce coup-ci.
refusal-lesson-first = Réponds d’abord à la question de la leçon, avec son numéro.
refusal-lesson-not-asking = La leçon n’a pas de question pour l’instant. Continue à jouer.
