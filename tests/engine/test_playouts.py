"""One harness for every game, player count and rule option."""

import random

import pytest

from tableref.engine.beverbende.cards import FACES
from tableref.engine.clever.areas import AREAS
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.games import GAMES
from tableref.engine.refusal import Refusal
from tableref.engine.transcript import replay, write

from .playouts import played_out, playout, with_faces

NAMES = ("Ann", "Zoë", "Cas", "Dirk", "Eva", "Femke")
ALIKE = (
    NAMES,
    CLEVER_COLOURS,
    AREAS,
    FACES,
    [str(number) for number in range(13)],
    ("pick", "extra"),
    ("pass", "reroll", "knock"),
    ("left", "right"),
    ("half", "times"),
)
NEIGHBOURS_A_STATE = 25


def settings():
    """Each player count with the defaults, with every other value of every option, and with all changed."""
    for game in GAMES.values():
        others = [
            {option: value}
            for option, values in game.rule_choices.items()
            for value in (("1", "7") if option == "rounds" else values[1:])
        ]
        short = {"rounds": "2"} if "rounds" in game.rule_choices else {}
        together = {option: value for rules in others for option, value in rules.items()}
        for count in game.player_counts:
            for rules in ({}, *(short | rules for rules in others), together | short):
                name = "-".join((game.name, str(count), *(f"{o}={v}" for o, v in rules.items())))
                yield pytest.param(game.new(NAMES[:count], rules), name, id=name)


def neighbour(line, chance):
    """The line with one word swapped for another of its kind, or with a joker or a row added."""
    words = line.split()
    at = chance.randrange(len(words))
    kinds = [kind for kind in ALIKE if words[at] in kind]
    if kinds:
        words[at] = chance.choice(chance.choice(kinds))
    elif words[at] in ("rows", "half", "cell", "row", "as"):
        words[at:at] = ["joker", str(chance.randint(1, 6))]
    else:
        words.append(str(chance.randint(1, 5)))
    return " ".join(chance.choice(FACES) if word == "?" else word for word in words)


def is_listed(line, options):
    words = line.split()
    return any(
        len(option) == len(words)
        and all(mine in ("?", word) for mine, word in zip(option, words, strict=True))
        for option in options
    )


@pytest.mark.slow
@pytest.mark.parametrize(("opening", "seed"), list(settings()))
def test_listed_options_play_and_their_unlisted_neighbours_are_refused(opening, seed):
    chance = random.Random(seed)
    recent = ["next"]
    for game, _ in playout(opening, seed):
        options = [str(move) for move in game.options()]
        assert len(set(options)) == len(options)
        for move, option in zip(game.options(), options, strict=True):
            if "?" in option:
                with_faces(game, option, chance)
            else:
                assert game.parse(option) == move
                assert game.play(move) != game
        listed = [option.split() for option in options]
        recent = [*recent[-20:], *chance.sample(options, min(len(options), 5))]
        for near in chance.choices(recent, k=NEIGHBOURS_A_STATE):
            line = near if "?" not in near and chance.random() < 0.3 else neighbour(near, chance)
            try:
                move = game.parse(line)
                game.play(move)
            except Refusal:
                continue
            assert is_listed(str(move), listed), f"{line} is accepted, but not listed"


@pytest.mark.parametrize(("opening", "seed"), list(settings()))
def test_games_end_and_export_then_import_gives_the_same_state(opening, seed):
    game, lines = played_out(opening, f"{seed} again")
    assert game.finished and game.winners() and not game.options()
    moves = replay("\n".join((write(opening, ()), *lines))).moves
    assert [str(move) for move in moves] == lines
    imported = replay(write(game, moves))
    assert (imported.game, imported.refusal) == (game, None)
    assert hash(imported.game) == hash(game)


def test_a_game_of_twenty_rounds_ends():
    game, _ = played_out(GAMES["beverbende"].new(NAMES, {"rounds": "20"}), 20)
    assert {len(score.rounds) for score in game.scores().values()} == {20}
