# Both games. The lessons are heard, so sentences are short and each text brings one rule.
lesson-ready = Ready?
lesson-go-on = go on
lesson-done-that = done
lesson-start = start
lesson-example = An example.
lesson-what-is-left = Nearly there. Here is what has not come up yet.
lesson-foul = No harm done, it costs no points. Put it right, and play on.
lesson-other-move = In a real game that is allowed. For now, let me show you this one.
refusal-lesson-first = First answer the lesson's question, with its number.
refusal-lesson-not-asking = The lesson has no question now. Play on.
