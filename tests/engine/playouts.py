"""Random legal games, with the dice and the cards that the engine leaves to chance."""

import random

from tableref.engine.beverbende.cards import FACES
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.rules import Clever
from tableref.engine.clever.turn import HAND, Stage
from tableref.engine.refusal import IllegalMove

MOST_MOVES = 5000


def playout(game, seed):
    """Each state of a whole game, with the line that is played from it."""
    chance = random.Random(seed)
    for _ in range(MOST_MOVES):
        if game.finished:
            return
        line = next_line(game, chance)
        yield game, line
        game = game.play(line)
    raise AssertionError("the game does not end")


def played_out(game, seed):
    """The last state, and the lines that led to it."""
    steps = list(playout(game, seed))
    return steps[-1][0].play(steps[-1][1]), [line for _, line in steps]


def next_line(game, chance):
    options = [str(move) for move in game.options()]
    if isinstance(game, Clever):
        keen = [line for line in options if not line.endswith(("pass", "next"))]
        if keen and chance.random() < 0.9:
            return chance.choice(keen)
        return chance.choice(options) if options else chance_line(game.turn, chance)
    # By verb first, or the many ways to swap would crowd out the rest.
    verbs = {line: " ".join(line.split()[1 : 2 + (" draw " in line)]) for line in options}
    verb = chance.choice(sorted(set(verbs.values())))
    return with_faces(game, chance.choice([line for line in options if verbs[line] == verb]), chance)


def chance_line(turn, chance):
    if turn.stage is Stage.THROW:
        return "roll " + " ".join(f"{die}={chance.randint(1, 6)}" for die in turn.dice_at(HAND))
    dice = sorted(chance.sample(CLEVER_COLOURS, 6), key=turn.value)
    return f"place tray={','.join(dice[:3])} fields={','.join(chance.sample(dice[3:], 3))}"


def with_faces(game, option, chance):
    """Fills each `?` with a face that the deck still holds."""
    for _ in range(2000):
        line = " ".join(chance.choice(FACES) if word == "?" else word for word in option.split())
        try:
            game.play(line)
        except IllegalMove as refusal:
            assert refusal.reason == "too-many-copies", f"{option} is listed, but {line} is refused"
        else:
            return line
    raise AssertionError(f"{option} is listed, but no face fits")
