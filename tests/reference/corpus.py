"""Game files to compare on: whole games, beginnings of games, and games with a planted line."""

import random
import re
import unicodedata
from dataclasses import dataclass

from .beverbende import FACES, Beverbende
from .beverbende_games import any_beverbende_line, beverbende_game
from .clever import DICE, Clever
from .clever_games import any_clever_line, clever_game
from .replay import played

GAMES = {
    "clever": (Clever, clever_game, any_clever_line),
    "beverbende": (Beverbende, beverbende_game, any_beverbende_line),
}
LOOK_ALIKES = (
    DICE,
    FACES,
    ("pick", "extra"),
    ("pass", "reroll"),
    ("left", "right"),
    ("half", "times"),
    ("row", "rows", "cell"),
    ("keep", "discard", "take"),
)
STRAY_WORDS = (
    "0",
    "1",
    "7",
    "13",
    "?",
    "green",
    "Nobody",
    "as",
    "as pink",
    "joker",
    "white=2",
    "left",
    "out",
)


@dataclass
class Case:
    name: str
    lines: list[str]
    moments: list[str]  # what happens in a whole game, or at the place of a cut


def with_one_word_changed(chance, line, names):
    """Mostly stays inside the grammar: another die, number, face or player."""
    parts = re.split(r"([ =,])", line)
    index = chance.randrange(0, len(parts), 2)
    word = parts[index]
    if word.isdigit() and chance.random() < 0.7:
        parts[index] = str(abs(int(word) + chance.choice((-1, 1))))
    else:
        kind = next((kind for kind in (names, *LOOK_ALIKES) if word in kind), STRAY_WORDS)
        parts[index] = chance.choice(kind)
    return "".join(parts)


def garbled(chance, line):
    """Mostly leaves the grammar: a word lost, doubled, added or moved."""
    words = line.split()
    index = chance.randrange(len(words))
    word, following = words[index], words[index + 1 : index + 2]
    changes = (
        [*following],
        [word, word, *following],
        [word, chance.choice(STRAY_WORDS), *following],
        [*following, word],
    )
    words[index : index + 2] = chance.choice(changes)
    return " ".join(words)


def with_planted_line(chance, lines, cut, any_line):
    before, after = lines[:cut], lines[cut:]
    game = played(before)
    names = [player.name for player in game.players]
    model = after[0] if after else lines[-1]
    if isinstance(game, Clever) and chance.random() < 0.5:
        model = chance.choice(game.options() or [model])
    plantings = [
        ([any_line(chance, game)], 5),
        ([any_line(chance, game), *after], 2),
        ([with_one_word_changed(chance, model, names)], 3),
        ([with_one_word_changed(chance, model, names), *after[1:]], 3),
        ([garbled(chance, model), *after[1:]], 2),
        ([before[-1], *after], 1),
        (after[1:], 1),
        ([*reversed(after[:2]), *after[2:]], 1),
    ]
    return before + chance.choices(*zip(*plantings, strict=True))[0]


def with_changed_opening(chance, lines, rules):
    """The same moves under another option, or with a fault in the header or an option."""
    key = chance.choice([key for key in rules.SETTINGS if key != "cards"])
    option = f"option {key}={chance.choice(rules.SETTINGS[key])}"
    header, *rest = [line for line in lines if not line.startswith(f"option {key}=")]
    late = chance.randrange(len(rest))
    openings = [
        ([header, option, *rest], 6),
        ([header, *rest[:late], option, *rest[late:]], 1),
        ([header, with_one_word_changed(chance, option, ()), *rest], 1),
        ([garbled(chance, header), *rest], 1),
    ]
    return chance.choices(*zip(*openings, strict=True))[0]


def as_people_type(chance, lines):
    typed = []
    for line in lines:
        if chance.random() < 0.05:
            typed.append(chance.choice(("", "  ", "# next")))
        line = chance.choice((str, str, str.upper, str.lower, str.title))(line)
        if not line.lower().startswith(tuple(GAMES)):  # the header's spelling is written back
            line = unicodedata.normalize(chance.choice(("NFC", "NFD")), line)
        line = line.replace(" ", chance.choice((" ", " ", "  ", "\t", "\N{NO-BREAK SPACE}")))
        typed.append(chance.choice(("", " ")) + line + chance.choice(("", "", " ", "# P1 pass", " # é")))
    return typed


def cases_of(game_name, seed, cuts):
    """One game, whole and under another opening, and two files for each of `cuts` positions in it."""
    rules, write_game, any_line = GAMES[game_name]
    chance = random.Random(f"{game_name} {seed}")
    script = write_game(chance, rules.SEATS[seed % len(rules.SEATS)])
    lines = script.lines
    versions = [(lines, *script.moments), (with_changed_opening(chance, lines, rules), "opening")]
    moments = {**script.moments, "anywhere": range(1, len(lines))}
    for _ in range(cuts):
        # The fewer times that something happened before the end, the likelier the cut falls there.
        weights = [1 + 6 / len(places) if places[0] < len(lines) else 1 for places in moments.values()]
        (moment,) = chance.choices(list(moments), weights)
        cut = chance.choice(moments[moment])
        if rules is Clever:  # only its options make a bare beginning worth comparing
            versions.append((lines[:cut], moment))
        else:
            versions.append((with_planted_line(chance, lines, cut, any_line), moment))
        versions.append((with_planted_line(chance, lines, cut, any_line), moment))
    for number, (version, *its_moments) in enumerate(versions):
        typed = as_people_type(chance, version) if chance.random() < 0.15 else version
        yield Case(f"{game_name}-{seed}-{number}.txt", typed, its_moments)
