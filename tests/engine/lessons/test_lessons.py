import random
import re

import pytest

from tableref.api.words import LANGUAGES, catalogue_files, render
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.hosting.referee import ScreenReferee
from tableref.engine.lessons.lesson import Lesson, lesson_table, screen_lesson
from tableref.engine.refusal import IllegalMove

from ..answering import all_words, answered, played_through, said
from ..clever.players import RULEBOOK, Players
from ..going_back import gone_back, snapshot

WORDS_A_MINUTE = 160
USUAL_MISTAKES = {
    "clever": {"equal", "blue", "grey", "foxes"},
    "beverbende": {"discarded-action", "reorder", "swap", "nine"},
}
LESSONS = [
    ("clever", "A", False, {}),
    ("clever", "A", True, {}),
    ("clever", "ABC", True, {}),
    ("beverbende", "A", False, {}),
    ("beverbende", "A", False, {"cards": "3"}),
    ("beverbende", "AB", True, {}),
    ("beverbende", "ABC", True, {"cards": "3"}),
]


def lesson_of(game, players, real_table, rules):
    opening, _ = lesson_table(game, list(players), real_table, rules)
    return Lesson(ScreenReferee(opening)) if real_table else screen_lesson(opening)


def asks(lesson):
    return bool(lesson.questions) and lesson.questions[0].topic == "lesson"


def tried_in_turn(lesson, backwards=False):
    """Answers the open check, wrongly until the right answer comes."""
    answers, events = lesson.questions[0].answers, []
    for answer in answers[:: -1 if backwards else 1]:
        before = lesson.moves
        events += (reply := lesson.tell(answer.line))
        if reply[0].reason != "lesson-mistake":
            return events
        assert lesson.moves == before
        assert lesson.questions[0].answers == answers
    raise AssertionError("no answer is right")


def taken(lesson, chance, backwards=False):
    """The events, and the questions that were put."""
    events, questions = lesson.wait(0.0), []
    while not lesson.done:
        questions.append(lesson.questions[0])
        events += tried_in_turn(lesson, backwards) if asks(lesson) else answered(lesson, chance)
    return events, questions


def checks_in(events):
    keys = (re.fullmatch(r"lesson-(.*)-\d-reply", event.message.key) for event in events)
    return [key[1] for key in keys if key]


@pytest.mark.parametrize(("game", "players", "real_table", "rules"), LESSONS)
def test_a_lesson_starts_with_the_box_covers_the_usual_mistakes_and_ends(game, players, real_table, rules):
    for seed, language in enumerate(LANGUAGES):
        events, questions = taken(lesson_of(game, players, real_table, rules), random.Random(seed))
        keys = [event.message.key for event in events if event.reason == "lesson"]
        assert "-box" in keys[1]
        assert set(checks_in(events)) >= USUAL_MISTAKES[game]
        assert game != "clever" or {"first", "high"} & set(checks_in(events))
        assert not (game == "clever" and real_table) or {"joker", "bonus"} <= set(checks_in(events))
        assert [event.reason for event in events].count("lesson-done") == 1
        assert said(events, language)
        assert all(all_words(each, language) for each in questions if each.topic == "lesson")


def test_every_reply_in_the_catalogue_belongs_to_an_answer():
    heard = set()
    for table in LESSONS:
        for backwards in (False, True):
            heard |= {event.message.key for event in taken(lesson_of(*table), random.Random(1), backwards)[0]}
    catalogue = "".join(path.read_text(encoding="utf-8") for path in catalogue_files("en"))
    replies = set(re.findall(r"^lesson-\S*-reply", catalogue, re.MULTILINE))
    assert (replies - heard, len(replies) > 40) == (set(), True)


@pytest.mark.parametrize("game", USUAL_MISTAKES)
def test_a_lesson_on_the_screen_is_under_ten_minutes_of_speech_with_every_mistake(game):
    events, questions = taken(lesson_of(game, "A", False, {}), random.Random(1))
    asked = [render(question.message) for question in questions]
    offered = [f"1 {render(answer.label)}" for question in questions for answer in question.answers]
    assert 4 < len(" ".join((said(events), *asked, *offered)).split()) / WORDS_A_MINUTE < 10


def test_the_staged_dice_are_those_that_the_words_name():
    text = said(taken(lesson_of("clever", "A", False, {}), random.Random(1))[0])
    for entry in (
        "yellow 2, row 1: 2 points",
        "turquoise 2, rows 1 and 2",
        "blue 3, 8 on the right",
        "yellow 3, row 2",
        "brown 1, cell 1",
        "white 5, in brown, cell 2",
        "yellow 1, as a 3, row 3",
    ):
        assert f"A picks {entry}" in text
    assert text.index("A uses a bonus for blue") < text.index("A uses an extra die for pink 3, half")


def at_the_joker():
    lesson = lesson_of("clever", "A", False, {})
    lesson.wait(0.0)
    while asks(lesson):
        tried_in_turn(lesson)
    return lesson


def test_the_learner_finds_the_joker_and_the_bonus_among_the_games_own_answers():
    lesson = at_the_joker()
    assert "a blue bonus" in said(lesson.tell("A pick yellow joker 3"))
    assert lesson.questions[0].topic == "bonus"


def test_a_learner_who_misses_the_joker_is_shown_it():
    lesson = at_the_joker()
    before = lesson.moves
    assert [event.reason for event in lesson.tell("A pick turquoise rows 1")] == ["lesson-mistake"]
    assert lesson.moves == before
    assert "a blue bonus" in said(tried_in_turn(lesson))


def test_a_lesson_that_was_saved_on_the_dice_of_an_earlier_version_goes_on():
    opening, moves = lesson_table("clever", ["A"], False, {})[0], at_the_joker().moves[:-3]
    game = ScreenReferee(opening, moves).game
    moves += (game.parse("roll white=5 yellow=4 turquoise=6 blue=3 pink=3"),)
    progress = {"given": ["lesson-pink"], "asking": "lesson-pink", "unsaid": 0, "started": True}
    lesson = screen_lesson(opening, moves, {"lesson": {**progress, "closing": False, "done": False}})
    taken(lesson, random.Random(1))
    assert lesson.moves[: len(moves)] == moves


@pytest.mark.parametrize("cards", "43")
def test_the_staged_cards_are_those_that_the_words_name(cards):
    text = said(taken(lesson_of("beverbende", "A", False, {"cards": cards}), random.Random(1))[0])
    told = (
        f"place {cards}: 2.",
        "discards 8",
        "discards Swap",
        "place 2: 7",
        "discards 7",
        "plays Swap",
    )
    places = [text.index(each) for each in told]
    assert places == sorted(places)
    assert ("little beaver" in text) == (cards == "3")


def test_the_game_goes_on_after_the_lesson():
    lesson = lesson_of("clever", "A", False, {})
    taken(lesson, random.Random(1))
    played_through(lesson, random.Random(1))
    assert lesson.game.finished


def test_on_the_screen_a_move_waits_for_the_lessons_question_and_undo_asks_it_again():
    lesson = lesson_of("clever", "A", False, {})
    lesson.wait(0.0)
    for _ in range(3):
        tried_in_turn(lesson)
    first, before = lesson.questions, snapshot(lesson)
    with pytest.raises(IllegalMove, match="lesson-first"):
        lesson.tell("A pick pink half")
    tried_in_turn(lesson)
    opening = lesson.game.new(["A"])
    lesson, _ = gone_back(lesson, lambda *at: screen_lesson(opening, *at), before)
    assert lesson.questions == first
    assert "turquoise 2, rows 1 and 2" in said([e for _ in range(3) for e in tried_in_turn(lesson)])


@pytest.mark.parametrize("game", USUAL_MISTAKES)
def test_a_resumed_lesson_goes_on_from_any_answer(game):
    opening, _ = lesson_table(game, ["A"], False, {})
    lesson, chance = screen_lesson(opening), random.Random(1)
    lesson.wait(0.0)
    while not lesson.done:
        resumed = screen_lesson(opening, lesson.moves)
        taken(resumed, random.Random(2))
        assert resumed.moves[: len(lesson.moves)] == lesson.moves
        tried_in_turn(lesson) if asks(lesson) else answered(lesson, chance)


def test_a_learner_may_have_the_opponents_name():
    assert lesson_table("beverbende", ["coach", "B"], False, {"knock": "after-lap"})[1] == ("Robot",)


@pytest.fixture
def table():
    players = Players(kept=("Ann", "Bas"))
    players.referee = Lesson(CleverReferee(players.opening))
    players.show()
    return players


def answer_checks(table):
    events = []
    while asks(table.referee):
        events += tried_in_turn(table.referee)
    return events


def test_dice_that_lie_about_while_the_box_is_set_up_are_no_throw(table):
    assert table.throw(white=1, pink=2) == []
    table.dice.clear()
    table.show()
    assert "roll" not in [event.kind for event in answer_checks(table)]


def test_at_the_table_a_rule_comes_with_its_die_and_a_foul_is_never_held_back(table):
    answer_checks(table)
    assert table.throw(**RULEBOOK)[-1] == "status:lesson"
    table.pick("pink")
    assert table.tray("turquoise", "blue") == ["foul:wrong-die-on-tray blue"]
    events = answer_checks(table)
    assert list(dict.fromkeys(checks_in(events))) == ["equal", "pink"]
    assert "No harm done" in said(events)


def test_at_the_table_a_high_first_pick_gets_advice_and_the_lesson_ends_after_two_turns(table):
    events = answer_checks(table)
    for passive in ("Bas", "Ann"):
        table.throw(white=1, yellow=2, turquoise=3, blue=4, brown=5, pink=6)
        events += answer_checks(table)
        for step in (lambda: table.pick("pink"), lambda: table.tray(*list(RULEBOOK)[:5])):
            step()
            events += table.events + answer_checks(table)
        events += table.referee.tell(f"{passive} pick yellow") + answer_checks(table)
    table.throw(**RULEBOOK)
    events += table.events + answer_checks(table)
    assert "none is left to roll" in said(events)
    assert table.referee.done
