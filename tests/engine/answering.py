"""Plays through a referee's questions, as someone with only a number pad does."""

from tableref.api.words import render
from tableref.engine.beverbende.menu import uses_of
from tableref.engine.beverbende.moves import Knock
from tableref.engine.beverbende.rules import Beverbende
from tableref.engine.refusal import IllegalMove

MOST_ANSWERS_IN_A_GAME = 3000


def random_robot(game, player, chance):
    own = [move for move in game.options() if getattr(move, "player", None) == player]
    if not isinstance(game, Beverbende):
        return str(chance.choice(own)) if own else None
    if Knock(player) in own:
        return f"{player} knock" if game.turns > 6 else None
    held = game.drawn_card(player)
    return str(chance.choice(uses_of(held, player, own))) if held else f"{player} draw"


def random_line(question, chance):
    answer = chance.choice(question.answers)
    if answer.then:
        return random_line(answer.then, chance)
    fitting = ([w for w in map(str, blank.values) if w not in blank.refusals] for blank in answer.blanks)
    return answer.filled([chance.choice(words) for words in fitting])


def answered(referee, chance):
    """One random answer. A card that the deck no longer holds is refused, and another one is tried."""
    while True:
        questions = referee.questions
        question = chance.choice(questions) if chance.random() < 0.2 else questions[0]
        try:
            return referee.tell(random_line(question, chance))
        except IllegalMove as refusal:
            if refusal.reason != "too-many-copies":
                raise


def played_through(referee, chance):
    events = referee.wait(0.0)
    for _ in range(MOST_ANSWERS_IN_A_GAME):
        if not referee.questions:
            return events
        assert referee.questions[0].pressing
        events += answered(referee, chance)
    raise AssertionError("the game does not end")


def said(events, language="en"):
    return " ".join(render(event.message, language) for event in events)


def labels(question, language="en"):
    return [render(answer.label, language) for answer in question.answers]


def all_words(question, language="en"):
    """Every level of the tree."""
    below = [all_words(answer.then, language) for answer in question.answers if answer.then]
    blanks = [render(blank.label, language) for answer in question.answers for blank in answer.blanks]
    return " ".join((render(question.message, language), *labels(question, language), *blanks, *below))
