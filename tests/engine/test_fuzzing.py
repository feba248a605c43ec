"""Whatever is typed, at any point of a game, the answer is a move or a refusal with a sentence."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableref.api.words import LANGUAGES, render
from tableref.engine.explaining import asking
from tableref.engine.explaining.options import other_rules
from tableref.engine.games import GAMES, new_game
from tableref.engine.hosting.dealer import Dealer
from tableref.engine.hosting.referee import ScreenReferee
from tableref.engine.lessons.lesson import lesson_table, screen_lesson
from tableref.engine.refusal import Refusal
from tableref.engine.transcript import MAX_LINES, MalformedTranscript, header, replay

from .answering import answered, random_robot
from .playouts import playout

SEEDS = (0,)
LYING = "white=1 tray yellow=2 field 1 turquoise=3 tray blue=4 tray brown=5 tray pink=6 tray"
RARE_LINES = {
    "clever": (
        "A paper sheet",
        "A paper pick pink",
        f"A paper turn {LYING}",
        "A paper score yellow=2 turquoise=2 blue=3 brown=5 pink=5 foxes=1",
        "B table round 2 choose 2 white=1 yellow=2 field 1 turquoise=3 blue=4 brown=5 pink=6 tray",
        "A table round 3 throw 2 pink=3 field 1",
        f"A table round 6 passive {LYING}",
        "place tray=white,blue,pink fields=yellow,brown,turquoise",
        "A extra white joker 3 as blue left",
        "A cell yellow 1 2",
        "A cell blue left 2",
        "A joker",
        "A extra",
        "A done",
    ),
    "beverbende": (
        "A table top ruil knocker B",
        "B table top 3",
        "A sees 3 spiek",
        "B sees drawn 9",
        "A replace 1 4",
        "A reveal 0 0 0 0",
        "A draw",
        "A look",
        "A take 2",
        "A done",
        "start",
    ),
}
ODD_WORDS = (
    "",
    "?",
    "=",
    ",",
    "#",
    "-1",
    "0",
    "007",
    "9" * 900,
    "²",
    "٣",
    "\x00",
    "\ud800",
    "İ",
    "{ $x }",
    "lesson",
)
TABLES = [("clever", "A", {}), ("clever", "AB", {}), ("beverbende", "AB", {"action-cards": "replace"})]


def mangled(lines, chance):
    """One of the lines, with words dropped, replaced or added."""
    words = chance.choice(lines).replace("=", " = ").split()
    for _ in range(chance.choice((0, 0, 1, 1, 2))):
        at = chance.randint(0, len(words))
        source = ODD_WORDS if chance.random() < 0.3 else chance.choice(lines).split()
        words[at : at + chance.choice((0, 1, 1, 9))] = chance.sample(source, chance.randint(0, 1))
    return " ".join(words)


def lines_of(game, seed):
    played = [line for _, line in playout(game, seed)]
    return [*played[:: len(played) // 30 + 1], *RARE_LINES[game.name]]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_mangled_line_is_played_or_refused_and_the_game_can_go_on(name, players, rules, seed):
    opening = game = new_game(name, players, rules)
    lines, chance, reasons = lines_of(opening, seed), random.Random(seed), set()
    for count in range(2500):
        try:
            move = game.parse(mangled(lines, chance))
            assert game.parse(str(move)) == move
            game = game.play(move)
        except Refusal as refusal:
            if refusal.reason not in reasons:
                assert render(refusal.message, LANGUAGES[count % len(LANGUAGES)])
            reasons.add(refusal.reason)
        else:
            assert set(game.scores()) <= set(game.players)
            assert game.view().options() == game.options()
        game = opening if count % 250 == 0 else game
    assert len(reasons) > 8


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_the_screen_and_the_explanations_take_any_line(name, players, rules, seed):
    opening = new_game(name, players, rules)
    lines, chance = lines_of(opening, seed), random.Random(seed)
    for referee in (
        ScreenReferee(opening),
        ScreenReferee(opening, (), Dealer(seed), dict.fromkeys(players[1:], random_robot)),
        screen_lesson(lesson_table(name, ["A"], False, {})[0]),
    ):
        referee.wait(0.0)
        for count in range(60):
            line = mangled(lines, chance)
            for text in (line, line.partition(" ")[2]):
                assert render(asking.why(referee.game, "A", text))
                assert render(asking.what(referee.game, "A", text, remember=True))
            try:
                referee.tell(line)
            except Refusal:
                if count % 20 == 0:
                    assert all(o in opening.rules for o, _ in other_rules(opening, referee.moves, line))
            if referee.questions and count % 3 == 0:
                answered(referee, chance)
            elif count % 11 == 0 and (before := referee.step_back()):
                assert referee.taken_back(before)
            assert referee.questions or referee.game.finished


@given(st.sampled_from(list(GAMES)), st.lists(st.text(max_size=8), max_size=7), st.text(max_size=30))
def test_any_names_are_refused_or_can_be_read_back(name, players, option):
    try:
        game = new_game(name, players, dict([option.partition("=")[::2]]) if "=" in option else None)
    except Refusal as refusal:
        assert render(refusal.message)
    else:
        assert replay("\n".join(header(game))).game == game


def test_a_soft_line_break_ends_a_comment():
    assert (
        replay("beverbende A B # Sunday\u2028start 5\u2029B knock").refusal.reason == "knock-not-after-turn"
    )


@pytest.mark.parametrize("line_end", ["\n", "\u2028"])
def test_lines_are_read_up_to_the_limit(line_end):
    assert replay("clever A" + line_end * MAX_LINES).refusal is None
    with pytest.raises(MalformedTranscript, match="too-many-lines"):
        replay("clever A" + line_end * MAX_LINES + "next")
