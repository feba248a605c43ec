import pytest

from tableref.api import commands
from tableref.api.session.keys import bindings
from tableref.api.words import LANGUAGES
from tableref.engine.message import Message

from .sitting import ROLL, THROW, in_a_row, pressed, reasons, sit, text, under_a_camera

TURN = (ROLL, "pick brown cell 2", "roll yellow=6", "pick yellow")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("tray", "On the tray: white 4, blue 3, pink 3, turquoise 1."),
        ("throw", "There is no throw to choose from now."),
        ("scores", "Round 1 of 6. Ann 4, Bas 0."),
        ("sheet ann yellow", "Yellow, 2 points. Crossed in row 2: 6."),
        (
            "blad Ann bruin",
            "Brown, 2 points. Cell 2 is crossed. Still open, in order: 3, 4, 2, 6, 4, 5, 2, 1, 6, 3.",
        ),
        ("sheet pink", "Pink, 0 points. Nothing yet. The first cell takes half."),
        ("sheet actions", "Rerolls: 1. Extra dice: 0. Foxes: 0. No joker."),
    ],
)
def test_an_inquiry_says_how_the_game_stands(line, answer):
    assert text(sit("clever", "entry", *TURN).command(line)).startswith(answer)


def test_my_sheet_is_the_phones_own_or_that_of_whoever_has_claimed_the_keys():
    session = sit("clever", "entry", *TURN)
    assert text(session.command("sheet", "Ann")).startswith("Ann has 4")
    assert text(session.press("b")).startswith("Bas has 0")
    session.command("me Ann")
    assert text(session.press("b")).startswith("Ann has 4")


def test_repeat_gives_each_device_what_it_heard_last():
    session = sit("beverbende", "entry", "start 5")
    top = text(session.press("+", "Bas"))
    scores = text(session.press("s"))
    assert top == "On the discard pile: 5."
    assert (text(session.press(".", "Bas")), text(session.press(","))) == (top, scores)


def test_the_menu_does_not_count_as_what_was_said_last():
    session = sit("clever", "entry", *TURN, "Bas pass", players=("Ann", "Bas"), paper=())
    scores = text(session.command("scores"))
    assert text(pressed(session, "*81")).startswith(scores)


def test_the_speech_rate_is_each_devices_own_and_has_an_end():
    session = sit("clever")
    assert [session.command("faster", "Ann")[0].as_json()["rate"] for _ in range(2)] == [1.25, 1.5]
    assert [session.command("slower")[0].rate for _ in range(3)] == [0.8, 0.6, 0.6]


def walk_the_menu(session, keys="*"):
    """Presses the way to every leaf that only asks, and gives each one's line."""
    pressed(session, keys)
    for answer in session.questions()[0].answers:
        if answer.line.partition(" ")[0] in ("undo", "knock", "option", "accept", "me", "detail", "aid"):
            continue
        said = pressed(session, keys + str(answer.number))
        assert said
        assert not any(each.as_json().get("refused") for each in said), answer
        if answer.line:
            yield answer.line
        elif not said[-1].question.answers[0].text.isdigit() and len(keys) < 3:
            yield from walk_the_menu(session, keys + str(answer.number))


@pytest.mark.parametrize("language", ["nl", "de"])
def test_every_letter_key_is_also_in_the_numbered_menu(monkeypatch, language):
    with under_a_camera(monkeypatch, language=language) as table:
        table.show(in_a_row(THROW))
        reached = {line.split()[0] for line in walk_the_menu(table.session)}
    cards = sit("beverbende", "entry", "start 5", language=language)
    reached |= {line.split()[0] for line in walk_the_menu(cards)}
    letters = {each.command for game in ("clever", "beverbende") for each in bindings(game)}
    assert letters - reached == {"question", "other", "menu", "back", "knock", "undo", "photo"}
    assert {"knock", "undo"} <= {answer.line for answer in pressed(cards, "*")[0].question.answers}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_keys_help_names_what_every_key_does(language):
    session = sit("clever", "entry", ROLL, language=language)
    spoken = text(session.press("0"))
    listed = session.keys()
    assert all(meaning in spoken for _, _, meaning in listed)


def test_no_typed_word_means_two_things():
    verbs = [word for verb in commands.VERBS for word in commands.spellings(Message(f"command-{verb}"))]
    assert len(verbs) == len(set(verbs))


@pytest.mark.parametrize("game", ["clever", "beverbende"])
def test_no_line_is_too_odd_for_an_answer(game):
    session = sit(game, "screen")
    tails = ("", " x", " Ann", " 7", " =", " pink 9", " \0", " ²", " Ann " * 300)
    for verb in (*commands.VERBS, "Ann", "roll", "pick", "9" * 5000, "²"):
        for tail in tails:
            assert session.command(verb + tail), verb + tail


def test_the_coach_is_silent_until_asked_and_then_names_an_open_move():
    session = sit("clever", "entry", ROLL)
    assert "hint" not in reasons(session.heard)
    [hint] = session.press("h")
    assert hint.as_json()["line"] in session.open_lines()


def test_why_not_explains_in_the_players_own_words():
    session = sit("clever", "entry", ROLL, "pick white as pink", "roll yellow=2 brown=2", language="nl")
    assert text(session.command("waarom roze")).startswith("Roze zat niet in deze worp.")
    assert "vos" in text(session.command("wat vos"))
