import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableref.api.words import render
from tableref.engine.games import new_game
from tableref.engine.transcript import MalformedTranscript, header, replay, write

from .playouts import played_out
from .positions import roll

THROWN = f"clever A B\n{roll('164454')}\n"


def test_lines_count_from_1_with_comments_and_blank_lines_and_the_state_is_the_one_before():
    result = replay(f"# Sunday\x0c\u2028\n\n{THROWN}A pick pink # nice\nA pass\nnonsense")
    assert (result.line, result.refusal.reason) == (6, "roll-due")
    assert result.game.scores()["A"].total == 2


def test_case_spacing_and_accents_are_free_and_names_are_written_as_in_the_header():
    typed = (
        "\ufeffCLEVER\u00a0Zoe\u0308  Straße\r OPTION Joker = FREE\r\n"
        "\tRoll pink = 4 brown=5 BLUE=4 turquoise=4\u202fyellow=6 white=1\n"
        "ZOË\u200b pick Yellow#\nSTRASSE pass"
    )
    result = replay(typed)
    assert write(result.game, result.moves).splitlines() == [
        "clever Zoë Straße",
        "option joker=free",
        roll("164454"),
        "Zoë pick yellow row 1",
        "Straße pass",
    ]


def test_a_player_may_be_called_after_a_colour_or_a_verb():
    assert replay(f"clever Pink Pass\n{roll('164454')}\npink pick yellow\npass pass\nnext").refusal is None


@pytest.mark.parametrize(
    "line",
    [
        "A pick green",
        "A pick pink joker 7 half",
        "A pick pink half joker 3",
        "A pick white as white",
        "A pick white as pink joker 3 half",
        "A pick pink cell 3",
        "A pick brown cell 13",
        "A pick brown cell ²",
        "A pick yellow row 4",
        "A pick yellow row 1 2",
        "A pick turquoise rows",
        "A pick turquoise rows 3 1",
        "A pick turquoise rows 6",
        "A bonus white 3",
        "A bonus pink 7",
        "A bonus blue 13",
        "A pass now",
        "roll",
        "roll white=0",
        "place tray=white,blue fields=pink,brown,yellow,turquoise",
        "next next",
        "clever A B",
        "start 5",
    ],
)
def test_a_clever_line_outside_the_grammar_is_malformed_whatever_the_position(line):
    for before in (THROWN, "clever A B\n\n"):
        with pytest.raises(MalformedTranscript) as caught:
            replay(before + line)
        assert caught.value.line == 3


@pytest.mark.parametrize(
    "line",
    [
        "start ?",
        "start 10",
        "A take 4 out 1",
        "A take 1 1",
        "A draw",
        "A draw ruil 1 C 1",
        "A reveal 1 1 1 1",
        "A sees 0 1",
    ],
)
def test_a_beverbende_line_outside_the_grammar_is_malformed(line):
    with pytest.raises(MalformedTranscript):
        replay(f"beverbende A B\noption cards=3\n{line}")


def test_exports_leave_out_private_looks():
    result = replay("beverbende A B\nstart 5\nA sees 1 7\nA sees drawn 8")
    assert write(result.game, result.moves) == "beverbende A B\nstart 5\n"


def test_a_message_never_repeats_a_terminals_control_codes():
    with pytest.raises(MalformedTranscript) as caught:
        replay("clever A\n\x1b[2J pass")
    assert "\x1b" not in render(caught.value.refusal.message)


def whole_game(name, players):
    game, lines = played_out(new_game(name, players), 1)
    return [*header(game), *lines]


WHOLE_GAMES = [
    whole_game("clever", ["A"]),
    whole_game("clever", ["A", "B"]),
    whole_game("beverbende", ["A", "B"]),
]
WORDS = sorted({word for lines in WHOLE_GAMES for line in lines for word in line.split()})
MORE_WORDS = (
    "option = , paper sheet turn score table round throw choose over passive tray field top knocker sees"
)


@given(
    st.sampled_from(WHOLE_GAMES),
    st.integers(0, 200),
    st.integers(0, 6),
    st.lists(st.sampled_from(WORDS) | st.sampled_from(MORE_WORDS.split()) | st.text(max_size=5), max_size=6),
)
def test_any_text_is_replayed_or_refused_with_a_sentence(lines, at, kept, words):
    at %= len(lines)
    text = "\n".join([*lines[:at], " ".join([*lines[at].split()[:kept], *words]), *lines[at + 1 :]])
    try:
        refusal = replay(text).refusal
    except MalformedTranscript as error:
        refusal = error.refusal
    assert refusal is None or render(refusal.message)
