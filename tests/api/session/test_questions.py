import random

import pytest

from tableref.api.session import StaleQuestion, UnusableSetting, settings_of
from tableref.api.store.record import GameStore
from tableref.api.words import LANGUAGES

from .sitting import ROLL, pressed, reasons, sit, text


def lines(session):
    return [str(move) for move in session.moves]


def test_two_devices_answering_one_question_make_one_move():
    session = sit("clever", "entry", ROLL)
    question = session.questions("Ann")[0]
    passing = next(answer.number for answer in question.answers if answer.line == "Ann pass")
    session.answer(question.id, passing, "Ann")
    with pytest.raises(StaleQuestion):
        session.answer(question.id, passing)
    assert lines(session) == [ROLL, "Ann pass"]


def test_a_late_answer_does_not_land_in_the_next_step_or_the_next_game():
    session = sit("clever", "entry", ROLL)
    question = session.questions()[0]
    session.answer(question.id, 1)
    for game in (session, sit("clever", "entry", ROLL)):
        with pytest.raises(StaleQuestion):
            game.answer(question.id, 1)


def test_a_seat_answers_only_its_own_questions():
    session = sit("clever", "entry", ROLL)
    assert session.questions("Bas") == []
    with pytest.raises(StaleQuestion):
        session.answer(session.questions("Ann")[0].id, 1, "Bas")


def test_a_number_that_is_not_on_offer_changes_nothing():
    session = sit("clever", "entry", ROLL)
    question = session.questions()[0]
    with pytest.raises(UnusableSetting):
        session.answer(question.id, 0)
    assert reasons(session.command("99")) == ["no-such-answer", "question"]
    assert session.questions() == [question]


def numbered(session):
    return {answer.number: answer.line or answer.text for answer in session.questions()[0].answers}


def test_a_colour_has_one_key_for_its_die_and_its_area_whatever_else_is_open():
    session = sit("clever", "entry", ROLL, "pick blue left", "roll white=2 yellow=2 brown=5 pink=6")
    assert list(numbered(session)) == [1, 2, 5, 6, 8, 9]
    session.press("1")
    assert numbered(session)[6] == "Ann pick white as pink half"
    session.press("5")
    assert numbered(session) == {cell: f"Ann pick white as brown cell {cell}" for cell in (5, 9)}


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("3", "Turquoise is on the tray."),
        ("4", "Blue has been picked."),
        ("7", "You have no joker."),
        ("14", "It does not fit in blue."),
        ("53", "Cell 3 needs a 3."),
    ],
)
def test_a_key_that_does_not_work_now_gives_the_reason(keys, reason):
    session = sit("clever", "entry", ROLL, "pick blue left", "roll white=2 yellow=2 brown=5 pink=6")
    (said,) = pressed(session, keys)
    assert (said.text, said.as_json()["refused"], len(session.moves)) == (reason, True, 3)


@pytest.mark.parametrize(("keys", "rows"), [("342", "2 4"), ("324", "2 4"), ("349", "4"), ("3442", "2 4")])
def test_turquoise_rows_are_given_one_at_a_time_in_any_order(keys, rows):
    session = sit("clever", "entry", "roll white=1 yellow=1 turquoise=1 blue=1 brown=1 pink=1", "pick pink")
    session.command("roll white=2 yellow=2 turquoise=1 blue=1 brown=5")
    pressed(session, keys)
    assert lines(session)[-1] == f"Ann pick turquoise rows {rows}"


def test_a_place_and_a_player_of_beverbende_are_answered_with_their_own_numbers():
    session = sit("beverbende", "entry", "start 5", players=("Ann", "Bas", "Cleo"))
    assert text(session.press("8")) == "Knock after your move."
    pressed(session, "6431")
    assert lines(session)[-1] == "Ann draw ruil 4 Cleo 1"


def test_a_throw_is_entered_with_six_keys_and_a_slip_is_taken_back():
    session = sit("clever")
    pressed(session, "456-1353")
    assert lines(session) == [ROLL]


@pytest.mark.parametrize(
    ("keys", "face"), [("0", "0"), ("7", "7"), ("1=", "1"), ("11", "ruil"), ("1-5", "5")]
)
def test_a_card_is_its_own_number_and_only_a_1_needs_enter(keys, face):
    session = sit("beverbende")
    pressed(session, keys)
    assert lines(session) == [f"start {face}"]


def test_a_half_answered_question_outlasts_another_players_move():
    session = sit("beverbende", "entry", "start 5", "Ann draw discard 3", "Ann done")
    pressed(session, "2", "Bas")
    half = session.questions("Bas")[0]
    session.command("scores", "Ann")
    session.command("aid on", "Ann")
    assert session.questions("Bas")[0] == half


def test_an_offer_is_answered_only_after_turning_to_it():
    session = sit("beverbende", "entry", "start 5", "Ann draw discard 3", "Bas sees drawn 4")
    assert reasons(pressed(session, "1", "Ann")) == ["no-question"]
    pressed(session, "/8", "Ann")
    assert lines(session)[-1] == "Ann knock"


def test_a_tap_plays_one_line_and_asks_between_several():
    session = sit("clever", "entry", ROLL)
    first_brown = [line for line in session.open_lines() if line.endswith("yellow row 1")]
    assert len(first_brown) == 2
    session.narrow(first_brown)
    assert sorted(answer.line for answer in session.questions()[0].answers) == sorted(first_brown)
    assert "Ann pick pink half" in set(session.open_lines(whole=True)) - set(session.open_lines())
    session.narrow(["Ann pick pink half"])
    assert lines(session)[-1] == "Ann pick pink half"


def test_a_question_that_is_answered_is_stale_speech():
    session = sit("clever", "entry", ROLL)
    asked = [said for said in session.heard if said.question and said.reaches(None)][-1]
    said = session.command("pick pink")
    assert asked.topic in said[0].outdates
    assert said[-1].topic not in {topic for each in said for topic in each.outdates}


def test_what_the_coach_does_in_one_go_is_all_spoken():
    session = sit("clever", "screen", robots={"Bas": "easy"})
    session.command("pass")
    session.command("pass")
    tray, *later = session.command("pass")[1:]
    assert (tray.topic, later[0].event.kind) == ("options", "move")
    assert not any("options" in each.outdates for each in later)


def test_the_next_turn_is_not_called_while_a_knock_is_awaited():
    session = sit("beverbende", "screen", robots={"Bas": "easy"})
    said = pressed(session, "13")
    assert (said[-1].question.topic, [each.sound for each in said if each.sound]) == ("knock", ["pick"])
    assert [each.event.player for each in session.press("9") if each.sound == "turn"] == ["Ann"]


def test_brief_speech_leaves_the_answers_to_the_enter_key():
    session = sit("clever", "entry", detail="brief")
    assert "reroll" not in text(session.command(ROLL))
    assert "reroll" in text(session.press("Enter"))


def test_a_move_that_another_rule_allows_is_offered_and_then_played():
    session = sit("clever", "entry", ROLL, rules={"pass": "stuck"})
    assert reasons(session.command("pass")) == ["pass-not-stuck", "question"]
    assert session.questions()[0].topic == "switch-rule"
    session.press("1")
    assert (session.game.rules["pass"], lines(session)[-1]) == ("free", "Ann pass")
    assert reasons(session.command("option pass=stuck")) == ["later-move-refused"]


def test_the_offer_of_another_rule_can_be_turned_down():
    session = sit("beverbende", "entry", "start ruil", rules={"take-action": "no"})
    session.command("take 1 out 4")
    assert "rules-kept" in reasons(session.press("2"))
    assert (session.game.rules["take-action"], lines(session)) == ("no", ["start ruil"])


@pytest.mark.parametrize(
    ("game", "language"), [("clever", "fr"), *(("beverbende", each) for each in LANGUAGES)]
)
def test_a_bare_number_pad_plays_a_whole_game_against_the_coach(game, language):
    rules = {"rounds": "1"} if game == "beverbende" else {}
    players, robots = (("Ann",), {}) if game == "clever" else (("Ann", "Bas"), {"Bas": "easy"})
    session = sit(game, "screen", language=language, rules=rules, players=players, robots=robots)
    chance = random.Random(language)
    for _ in range(600):
        if session.game.finished:
            break
        question = session.questions()[0]
        said = pressed(session, str(chance.choice(question.answers).number))
        said = said if session.questions()[:1] != [question] else session.press("Enter")
        assert said
    assert session.game.finished
    assert {"turn"} <= {said.sound for said in session.heard}


@pytest.mark.parametrize(("game", "players"), [("clever", ()), ("beverbende", ("Ann",))])
def test_a_lesson_brings_its_own_seats_and_is_taken_by_keys(game, players):
    session = sit(game, "screen", players=players, lesson=True)
    assert "turn" not in reasons(session.heard)
    tries = 0
    for _ in range(100):
        answers = session.questions()[0].answers
        said = reasons(session.command(str(answers[tries % len(answers)].number)))
        tries = tries + 1 if "lesson-mistake" in said else 0
        if "lesson-done" in said:
            break
    assert {"lesson-mistake", "lesson-done"} <= set(reasons(session.heard))
    assert settings_of(GameStore().open()).lesson
