"""`tableref check` says what the reference says, of whole games, their beginnings and planted lines."""

from collections import Counter

import pytest

from .comparison import check, differences, disagreements
from .corpus import GAMES, cases_of
from .replay import verdict
from .test_rulebook import BEVERBENDE_ROUND, CLEVER_TURN

pytestmark = pytest.mark.slow

# Clever's seed 310 is the first in which a ?yellow has to be dropped.
SEEDS = {"clever": [*range(99), 310], "beverbende": range(100)}
CUTS = {"clever": 3, "beverbende": 4}
RARE_MOMENTS = {
    "clever": {
        *(f"{area} full" for area in ("yellow", "turquoise", "blue", "brown", "pink")),
        *(f"?{area} dropped" for area in ("yellow", "turquoise", "blue", "brown", "pink")),
        *(f"seventh {action}" for action in ("reroll", "joker", "extra")),
        "?any beside a colour",
        "fallback",
        "foxes score",
        "free and printed jokers",
        "rolls lost",
        "second extra",
        "shared win",
        "solo placement",
        "stuck",
        "tie broken",
        "two bonuses of a colour",
        "WHERE left out",
    },
    "beverbende": {
        "after a reshuffle",
        "empty pile",
        "known card comes up",
        "private look",
        "replace by an action",
        "replace from an empty pile",
        "shared win",
        "trek2x in a trek2x",
    },
}


@pytest.fixture(scope="module", params=GAMES)
def game_name(request):
    return request.param


@pytest.fixture(scope="module")
def cases(game_name):
    return [case for seed in SEEDS[game_name] for case in cases_of(game_name, seed, CUTS[game_name])]


@pytest.fixture(scope="module")
def verdicts(cases):
    return [verdict(case.lines) for case in cases]


def test_check_agrees_with_the_reference(tableref_command, tmp_path, cases, verdicts):
    status, answers = check(tableref_command, tmp_path, cases)
    assert [answer["file"] for answer in answers] == [case.name for case in cases]
    assert list(disagreements(cases, verdicts, answers)) == []
    assert status == 2


def test_the_games_reach_every_rare_position(game_name, cases):
    assert RARE_MOMENTS[game_name] - {moment for case in cases for moment in case.moments} == set()


def test_the_games_have_every_player_count_and_option(game_name, cases):
    rules = GAMES[game_name][0]
    lines = {line for case in cases for line in case.lines}
    assert {len(line.split()) - 1 for line in lines if line.startswith(game_name)} >= set(rules.SEATS)
    for key, values in rules.SETTINGS.items():
        assert {f"option {key}={value}" for value in values[:3]} <= lines


def test_the_games_are_legal_illegal_and_malformed(verdicts):
    statuses = Counter(expected["status"] for expected in verdicts)
    assert min(statuses[status] for status in (0, 1, 2)) >= 50


@pytest.mark.parametrize(
    "lines",
    [CLEVER_TURN[:3], [*CLEVER_TURN[:3], "next"], BEVERBENDE_ROUND],
    ids=["legal", "illegal", "finished"],
)
def test_the_comparison_notices_any_wrong_field(lines):
    expected = verdict(lines)
    answer = expected | {"reason": expected["why"], "message": expected["why"]}
    assert not list(differences(expected, answer))
    wrong = {
        "legal": not answer["legal"],
        "line": 1,
        "finished": not answer["finished"],
        "winners": ["P2"],
        "scores": {},
    }
    if "options" in answer:
        wrong["options"] = answer["options"][1:]
    for field, value in wrong.items():
        assert list(differences(expected, answer | {field: value})), field
