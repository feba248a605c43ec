"""Lines that chance seldom plants, and those on which the rules allow two readings, with the one chosen."""

from .comparison import check, disagreements
from .corpus import Case
from .replay import verdict
from .test_rulebook import BEVERBENDE_ROUND

ROLL = "roll white=1 yellow=2 turquoise=3 blue=3 brown=5 pink=6"
ROLLED = ["clever A B", ROLL]
SOLO_PASSIVE = ["clever A", *[ROLL, "A pass"] * 3, "next", ROLL]
ROUND_FOUR = [
    "clever A",
    *[*SOLO_PASSIVE[1:], "place tray=white,yellow,blue fields=pink,brown,turquoise", "A pass", "next"] * 3,
]
DEALT = ["beverbende A B", "option cards=3", "start 5"]
KNOCKED = [*DEALT, "A draw discard 1", "A knock", "B draw discard 2"]

# The lines before, the line to judge, and the file's exit status.
BORDERS = [
    ([], "clever", 2),
    ([], "clever A B C D E", 2),
    ([], "clever A a", 2),
    ([], "clever A B=C", 2),
    ([], "beverbende A", 2),
    ([], "beverbende A B C D E F G", 2),
    (["beverbende A B"], "option rounds=20", 0),
    (["beverbende A B"], "option rounds=21", 2),
    (["beverbende A B"], "option rounds=0", 2),
    (["beverbende A B"], "option joker=free", 2),
    (["clever A", "option pass=stuck", "option pass=free", ROLL], "A pass", 0),
    (["clever A"], "roll", 2),
    (["clever A"], ROLL.replace("6", "7"), 2),
    (["clever A"], f"{ROLL} pink=6", 2),
    (["clever A"], "roll white=1", 1),
    (ROLLED, "A pick turquoise rows 6", 2),
    (ROLLED, "A pick turquoise rows 1 6", 2),
    (ROLLED, "A pick turquoise rows 2 2", 2),
    (ROLLED, "A pick turquoise rows 1 2", 1),
    (ROLLED, "A pick turquoise", 1),
    (ROLLED, "A pick brown cell 13", 2),
    (ROLLED, "A pick brown cell 12", 1),
    (ROLLED, "A pick yellow left", 2),
    (ROLLED, "A pick pink times", 1),
    (ROLLED, "A pick pink as pink", 2),
    (ROLLED, "A pick white half", 2),
    (ROLLED, "A pick blue joker 7", 2),
    (SOLO_PASSIVE, "place tray=blue,white,yellow fields=pink,turquoise,brown", 0),
    (SOLO_PASSIVE, "place tray=white,yellow,brown fields=pink,turquoise,blue", 1),
    (SOLO_PASSIVE, "place tray=white,white,yellow fields=pink,turquoise,brown", 1),
    (SOLO_PASSIVE, "place tray=white,yellow fields=pink,turquoise,brown,blue", 2),
    (SOLO_PASSIVE, "A reroll", 1),
    (ROUND_FOUR, ROLL, 1),
    (ROUND_FOUR, "A bonus blue 12", 1),
    (ROUND_FOUR, "A bonus blue 13", 2),
    (ROUND_FOUR, "A bonus blue 1", 2),
    (ROUND_FOUR, "A bonus pink 7", 2),
    (ROUND_FOUR, "A bonus turquoise 1 rows 1 2", 1),
    (DEALT, "A take 4 out 1", 2),
    (DEALT, "A take 1 out ?", 2),
    (DEALT, "A draw ruil 1 A 2", 1),
    ([*DEALT, "A sees drawn 3"], "A take 1 out 9", 0),
    ([*DEALT, "A take 1 out 9", "B sees drawn 3"], "A knock", 0),
    ([*DEALT, "A take 1 out 9"], "A sees 1 6", 0),
    (["beverbende A B"], "A sees 1 6", 0),
    (["beverbende A B", "A sees 1 6"], "option cards=3", 2),
    (KNOCKED, "A reveal 1 2", 2),
    (KNOCKED, "A reveal 1 2 3 4", 2),
    (KNOCKED, "A replace 1 2", 1),
    (BEVERBENDE_ROUND, "P1 sees 1 6", 0),
    (BEVERBENDE_ROUND, "start 1", 1),
    (BEVERBENDE_ROUND, "start 11", 2),
]


def test_check_and_the_reference_draw_the_same_borders(tableref_command, tmp_path):
    cases = [Case(f"{number}.txt", [*before, line], []) for number, (before, line, _) in enumerate(BORDERS)]
    verdicts = [verdict(case.lines) for case in cases]
    for (before, line, status), expected in zip(BORDERS, verdicts, strict=True):
        assert (expected["status"], expected["line"]) == (status, len(before) + 1 if status else None), line
    assert list(disagreements(cases, verdicts, check(tableref_command, tmp_path, cases)[1])) == []


def test_an_illegal_line_hides_a_later_malformed_one(tableref_command, tmp_path):
    status, (answer,) = check(tableref_command, tmp_path, [Case("a.txt", [*ROLLED, "next", "nonsense"], [])])
    assert (status, answer["line"]) == (1, 3)
