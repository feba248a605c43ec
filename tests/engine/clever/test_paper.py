"""A paper sheet, from the camera's readings of its cells to its score."""

import random

import pytest

from tableref.api.paper.checking import next_question
from tableref.api.session.question_steps import Cursor
from tableref.api.words import LANGUAGES, render
from tableref.engine.clever.paper.check import CleverCheck
from tableref.engine.clever.paper.layout import BLUE, BROWN, LAYOUT, PINK, REROLLS, TURQUOISE, YELLOW
from tableref.engine.paper import BLANK, CROSS, CellReading

ALL_PLAIN_REROLLS = (YELLOW[0][0], YELLOW[1][0], TURQUOISE[0][5], BROWN[3], BROWN[4])


def read(crossed=(), left=(), right=(), pink=(), rules=None, **others):
    """A written number is clear, unless it is given as its chances."""
    marks = dict.fromkeys(LAYOUT.cells, BLANK) | dict.fromkeys(crossed, CROSS)
    for row, numbers in ((BLUE["left"], left), (BLUE["right"], right), (PINK, pink)):
        marks.update(zip(row, numbers, strict=False))
    readings = {
        cell: CellReading(mark if isinstance(mark, dict) else {mark: 1}) for cell, mark in marks.items()
    }
    return CleverCheck.of(readings | others.get("readings", {}), rules or {})


def as_json(check):
    return check.as_json(render)


def answered(check, *numbers):
    said, cursor = None, Cursor(next_question(check, []))
    for number in numbers:
        if line := cursor.choose(number):
            check, said = check.obey(line)
            cursor = Cursor(next_question(check, []))
    return check, said and render(said)


def test_the_marks_and_points_are_given_in_the_documented_form():
    crossed = [YELLOW[0][4], YELLOW[2][1], YELLOW[2][5], *TURQUOISE[0][:3], TURQUOISE[1][0], TURQUOISE[4][5]]
    check = read([*crossed, BROWN[0], BROWN[2], BROWN[5]], [6], [7, 8], [3, 2, 12])
    assert as_json(check) == {
        "sure": True,
        "yellow": [[5], [], [2, 6]],
        "turquoise": [[1, 2, 3], [1], [], [], [6]],
        "blue": {"left": [6], "right": [7, 8]},
        "brown": [1, 3, 6],
        "pink": [3, 2, 12],
        "foxes": 0,
        "score": {"yellow": 8, "turquoise": 8, "blue": 9, "brown": 9, "pink": 17, "foxes": 0, "total": 51},
        "doubts": [],
        "problems": [],
    }
    assert check.score_line("Ann") == "Ann paper score yellow=8 turquoise=8 blue=9 brown=9 pink=17 foxes=0"


def test_the_rules_settle_a_doubtful_digit():
    sheet = as_json(read(left=[6, {3: 0.6, 5: 0.4}, 4], pink=[{7: 0.7, 1: 0.3}]))
    assert (sheet["blue"]["left"], sheet["pink"], sheet["sure"]) == ([6, 5, 4], [1], True)


def test_two_readings_that_both_fit_stay_a_doubt():
    sheet = as_json(read(pink=[2, {3: 0.6, 5: 0.4}]))
    assert not sheet["sure"]
    assert [doubt["text"] for doubt in sheet["doubts"]] == ["Not sure of pink, cell 2. My guess: 3."]


def test_a_clear_digit_is_never_overruled_and_is_one_slip():
    sheet = as_json(read(right=[8, {4: 0.999, 9: 0.001}, 10]))
    assert sheet["blue"]["right"] == [8, 4, 10]
    assert [problem["text"] for problem in sheet["problems"]] == [
        "A slip on the sheet: blue, right, cell 2 holds 4, but takes 7 or 9."
    ]


@pytest.mark.parametrize(
    ("marks", "cells"),
    [
        ({"pink": [1, BLANK, 4]}, [("pink", 2)]),
        ({"pink": [1, 2, 5]}, [("pink", 3)]),
        ({"left": [6, 4, 3]}, [("blue", 2)]),
        ({"left": [6, 7, 7], "right": [7, 8]}, []),
        ({"left": [6, 7], "rules": {"blue-seven": "never"}}, [("blue", 2)]),
    ],
)
def test_marks_that_no_game_gives_are_reported_with_their_cell(marks, cells):
    assert [(problem["area"], problem["cell"]) for problem in as_json(read(**marks))["problems"]] == cells


def test_a_hidden_cell_is_a_doubt_even_where_the_rules_leave_one_number():
    hidden = CellReading(dict.fromkeys([BLANK, *range(13)], 1 / 14), illegible=1)
    sheet = as_json(read(left=[6, 5, 4], readings={BLUE["left"][1]: hidden}))
    assert (sheet["blue"]["left"], sheet["sure"]) == ([6, 5, 4], False)


@pytest.mark.parametrize(
    ("marks", "foxes", "asked"),
    [
        ({"crossed": [YELLOW[0][5], YELLOW[1][5], *TURQUOISE[0], *BROWN[10:]]}, 3, []),
        ({"crossed": [YELLOW[0][5], YELLOW[2][5], BROWN[11]], "left": [6, 5, 4, 3, 2, 7]}, 0, []),
        ({"right": [8, 9, 10, 11, 12, 7]}, 1, []),
        ({"pink": [2] * 9}, 1, []),
        ({"pink": [2] * 8 + [6]}, 0, []),
        ({"pink": [2] * 8 + [3]}, 1, ["pink"]),
        ({"crossed": ALL_PLAIN_REROLLS, "right": [8, 9], "pink": [2] * 8}, 1, ["reroll"]),
        ({"crossed": [*ALL_PLAIN_REROLLS, *REROLLS], "right": [8, 9], "pink": [2] * 8}, 1, []),
        ({"crossed": [*ALL_PLAIN_REROLLS, *REROLLS[:6]], "right": [8, 9], "pink": [2] * 8}, 0, []),
    ],
)
def test_foxes_come_from_the_marks_and_the_track_or_are_asked(marks, foxes, asked):
    sheet = as_json(read(**marks))
    assert (sheet["foxes"], [doubt["fox"] for doubt in sheet["doubts"]], sheet["sure"]) == (
        foxes,
        asked,
        True,
    )


def test_doubts_are_asked_in_turn_and_then_the_fox():
    check, _ = answered(read(pink=[2, {3: 0.6, 5: 0.4}, *[2] * 6, 3]), 2, 5, 2)
    sheet = as_json(check)
    assert (sheet["pink"][1], sheet["foxes"], sheet["doubts"], check.doubt) == (5, 0, [], None)


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ((2, 3), "Blue, 6 points. Left: 6, 5."),
        ((3, 1, 2, 5), "Yellow, row 2, the 5: crossed. Total 8."),
        ((3, 3, 2, 0), "Blue, left, cell 2: empty. Total 3."),
        ((3, 5, 12), "Brown, cell 12, the 3: crossed. Total 8."),
    ],
)
def test_a_sheet_is_heard_and_corrected_by_number(numbers, said):
    assert answered(read(left=[6, 5]), *numbers)[1] == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_has_words_and_leads_somewhere(language):
    rng = random.Random(language)
    unclear = {YELLOW[0][0]: CellReading({BLANK: 0.4, CROSS: 0.6})}
    check = read(left=[6, 3], pink=[2, {3: 0.6, 5: 0.4}, *[2] * 6, 3], readings=unclear)
    for _ in range(25):
        cursor, line = Cursor(next_question(check, ["Ann"])), None
        while line is None:
            assert render(cursor.reading(), language)
            line = cursor.choose(rng.choice(cursor.numbers))
        if line not in ("enter Ann", "again"):
            check, said = check.obey(line)
            assert render(said or check.report, language)
