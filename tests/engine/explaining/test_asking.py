import pytest

from tableref.api.words import LANGUAGES, render
from tableref.engine.clever.areas import Blue, Brown, Pink, Turquoise, Yellow
from tableref.engine.clever.sheet import Track
from tableref.engine.explaining import asking
from tableref.engine.explaining.options import offer, option_title, option_value, other_rules
from tableref.engine.explaining.terms import find_term, terms, terms_menu
from tableref.engine.games import GAMES, new_game
from tableref.engine.menus import leaves
from tableref.engine.transcript import replay

from ..answering import all_words
from ..playouts import playout
from ..positions import beverbende, clever, roll

THROW = roll("451353")
PASSIVE = f"{roll('125346')}; A pick pink half"
WHITE_ON_THE_TRAY = f"{roll('153636')}; A pick turquoise rows 1; {roll('.2.222')}"


def worded(message):
    return [render(message, language) for language in LANGUAGES]


def why(game, text, player="A"):
    return render(asking.why(game, player, text, worded))


def what(game, text, **more):
    return render(asking.what(game, "A", text, worded, **more))


@pytest.mark.parametrize(
    ("game", "text", "answer"),
    [
        (clever(THROW), "", "any of the six"),
        (clever(roll("451553")), "blue", "Blue 5 plus white 4 makes 9. 9 does not fit in blue"),
        (clever(THROW, brown=Brown((9,))), "brown", "no brown 5 to the right"),
        (clever(THROW, brown=Brown((9,)), joker=Track(1), joker_slots=(3,)), "brown", "would fit, as a 3."),
        (clever(THROW), "B pink", "B must wait"),
        (clever(THROW), "pick yellow row 2", "goes in yellow row 1"),
        (clever(THROW), "yellow", "That is allowed. Yellow 5, row 1: 2 points."),
        (clever(THROW), "extra", "no extra die"),
        (clever(THROW), "joker", "no joker"),
        (clever(THROW), "next", "A must first choose"),
        (clever(THROW), "cell yellow 1 4", "open now: white 4, in yellow, row 1"),
        (clever(THROW), "cell yellow 2 5", "in your own roll 2. It is not grey"),
        (clever(PASSIVE), "B cell yellow 3 2", "open now: yellow 2, row 3"),
        (clever(THROW, brown=Brown((3,))), "cell brown 2", "You skipped"),
        (clever(THROW, brown=Brown((3,))), "cell brown 3", "already filled"),
        (clever(THROW), "cell brown 6", "needs a 6"),
        (clever(THROW), "B cell brown 2", "B must wait until A"),
        (clever(THROW), "B cell pink 2", "B must wait until A"),
        (clever(), "cell pink 1", "First roll"),
        (clever(waiting=("yellow",)), "cell brown 2", "A must first enter"),
        (
            clever(WHITE_ON_THE_TRAY),
            "cell brown 6",
            "cannot pick such",
        ),
        (
            clever(WHITE_ON_THE_TRAY),
            "cell brown 1",
            "White was not in",
        ),
        (clever(THROW), "cell yellow 2 5", "goes in yellow row 1"),
        (clever(THROW), "cell pink 2", "Cell 1 comes first"),
        (clever(THROW, blue=Blue((6,)), rules={"blue-seven": "never"}), "cell blue left 2", "make 5."),
        (clever(THROW), "cell yellow 4 1", "from 1 to 3"),
        (clever(f"A paper sheet; {THROW}"), "yellow", "To the tray: white, turquoise, blue and pink."),
        (beverbende("start spiek", rules={"take-action": "no"}), "take", "cannot be taken"),
        (beverbende("start spiek"), "spiek", "Only if you draw"),
        (beverbende("start 4"), "knock", "straight after"),
        (beverbende("start 4"), "B take 2", "It is A's turn"),
        (beverbende("start 4; A sees drawn 3"), "take", "You have drawn"),
        (beverbende("start 4"), "mag ik niet kloppen?", "straight after"),
        (beverbende("start 4"), "pioche", "lies face down in the middle"),
        (beverbende("start 4"), "zebra", "no move or term"),
        (beverbende("start 4"), "reorder", "keep their places"),
    ],
)
def test_why_gives_the_rule_that_applies(game, text, answer):
    assert answer in why(game, text)


def test_what_gives_the_points_the_chain_and_the_dice_lost():
    game = clever(roll("231222"), yellow=Yellow(frozenset({(2, 3)})), pink=Pink((1, 1)))
    assert what(game, "pick yellow") == (
        "Yellow 3, row 1: 2 points, a pink bonus. "
        "Then a bonus could give pink 5, half: 3 points, a blue bonus. "
        "Then a bonus could give blue, 6 on the left: 3 points. That makes 8 points in all. "
        "To the tray: white, turquoise, blue, brown and pink. No die would be left, so you lose 2 rolls."
    )


@pytest.mark.parametrize(
    ("text", "start"),
    [("discard pile", "The discard pile lies"), ("spiek", "Peek lets you"), ("B take 2", "It is A's turn")],
)
def test_what_tells_a_term_from_a_move(text, start):
    answer = what(beverbende("start 4"), text)
    assert (answer.startswith(start), answer.count(start)) == (True, 1)


def test_a_row_card_is_named_only_with_the_memory_aid():
    game = beverbende("start 2; A sees 1 8")
    assert "8" not in what(game, "take 1")
    assert "falls by 6" in what(game, "take 1", remember=True)


def test_no_answer_depends_on_another_seats_cards_or_tests_a_guess():
    def answers(secret):
        game = beverbende(f"start 2; A take 1 out 9; B sees 1 {secret}; B sees drawn {secret}")
        texts = ("", "B take 1", "B spiek", "B draw keep 1", f"B take 1 out {secret}", "reveal")
        return [(why(game, text), what(game, text, remember=True)) for text in texts]

    assert answers("0") == answers("spiek")


def test_a_clever_score_is_worked_out_as_in_the_rulebook():
    yellow = Yellow(frozenset({(1, 1), (1, 2), (1, 3), (2, 4), (2, 5), (3, 1), (3, 2)}))
    areas = {"blue": Blue((6, 7, 6), (8, 9, 10, 11)), "brown": Brown((1, 2)), "pink": Pink((2, 6))}
    game = clever(yellow=yellow, turquoise=Turquoise(), foxes=2, **areas)
    assert render(asking.score(game, "A")) == (
        "Yellow 24: 12 for 3 crosses in row 1, 6 for 2 crosses in row 2 and 6 for 2 crosses in row 3. "
        "Turquoise: 0. Blue 30: 9 for the left side, 13 for the right, and 8 for numbers below 5 or above 9. "
        "Brown 5, for 2 crosses. Pink 8, from 2 and 6. "
        "Foxes 0: 2 times the lowest area, turquoise, which has 0. In all, A has 67."
    )


def test_an_action_card_counts_nine_in_the_workings():
    game = beverbende(
        "start 1; A take 1 out 2; A knock; B draw discard 3; A reveal 1 ruil 0 4; B reveal 5 5 5 5"
    )
    assert "1, 9 for Swap, 0 and 4 make 14." in render(asking.score(game, "A"))


@pytest.mark.parametrize(("name", "every"), [("clever", 17), ("beverbende", 5)])
def test_every_leaf_of_the_menus_has_an_answer_all_through_a_game(name, every):
    steps = list(playout(new_game(name, "AB"), seed=4))
    for count, (game, _) in enumerate(steps[::every]):
        language = LANGUAGES[count % len(LANGUAGES)]
        assert render(asking.score(game, "A"), language)
        for menu in (asking.why_menu(game, "A"), asking.what_menu(game, "A")):
            assert all_words(menu, language)
            for leaf in leaves(menu)[:20]:
                verb, _, text = leaf.filled(["2"] * len(leaf.blanks)).partition(" ")
                answer = (
                    asking.why(game, "A", text) if verb == "why" else asking.what(game, "A", text, worded)
                )
                assert render(answer, language)
                assert not answer.key.startswith(("explain-unknown", "refusal-word"))


@pytest.mark.parametrize("name", GAMES)
def test_every_term_is_found_by_its_name_in_every_language(name):
    assert [leaf.line for leaf in leaves(terms_menu(name))] == [f"what {term.key}" for term in terms(name)]
    for term in terms(name):
        assert all(worded(term.meaning))
        assert {find_term(name, each, worded) for each in set(worded(term.name))} == {term}


@pytest.mark.parametrize(
    ("name", "typed", "key"),
    [
        ("clever", "wat is een vos?", "fox"),
        ("clever", "FUCHSE", "fox"),
        ("clever", "?", "bonus"),
        ("clever", "+1", "extra"),
        ("clever", "the black question mark", "any"),
        ("clever", "silbertablet", "tray"),
        ("beverbende", "defausse", "discards"),
        ("beverbende", "fox", None),
        ("beverbende", "", None),
    ],
)
def test_a_term_is_found_as_people_type_it(name, typed, key):
    assert getattr(find_term(name, typed, worded), "key", None) == key


@pytest.mark.parametrize("game", GAMES.values())
def test_every_option_and_value_has_its_own_words(game):
    for option, values in game.rule_choices.items():
        assert all(worded(option_title(option)) + worded(offer(option, values[0])))
        assert len({tuple(worded(option_value(option, value))) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("text", "line", "others"),
    [
        (f"clever A\noption blue-seven=never\n{THROW}", "A pick blue", [("blue-seven", "always")]),
        (f"clever A\noption pass=stuck\n{THROW}", "A pass", [("pass", "free")]),
        (f"clever A\n{THROW}", "A pick yellow row 2", []),
        (f"clever A\n{THROW}", "A pass", []),
        ("beverbende A B\noption take-action=no\nstart ruil", "A take 1", [("take-action", "yes")]),
        ("beverbende A B\nstart 3", "B draw discard 4", [("starter", "any")]),
        ("beverbende A B\noption cards=3\nstart 3", "A take 4 out 1", [("cards", "4")]),
    ],
)
def test_a_refused_move_names_the_option_that_allows_it(text, line, others):
    game = replay(text)
    assert other_rules(game.game.new(game.game.players, game.game.rules), game.moves, line) == others
