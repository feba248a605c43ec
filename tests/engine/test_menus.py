import pytest

from tableref.api.words import LANGUAGES, render
from tableref.engine.beverbende import menu as beverbende_menu
from tableref.engine.clever import menu as clever_menu
from tableref.engine.clever.areas import Pink, Yellow
from tableref.engine.clever.effects import Effects, chain, effects
from tableref.engine.clever.sheet import FREE, Track
from tableref.engine.games import new_game
from tableref.engine.menus import MOST_ANSWERS, leaves

from .answering import all_words, labels
from .playouts import playout
from .positions import beverbende, clever, roll

MENUS = {"clever": clever_menu, "beverbende": beverbende_menu}


def levels(question):
    return [question, *(level for each in question.answers if each.then for level in levels(each.then))]


@pytest.mark.parametrize(("name", "players"), [("clever", "A"), ("clever", "ABC"), ("beverbende", "ABC")])
def test_the_menus_hold_every_option_once_under_its_fixed_key(name, players):
    menu = MENUS[name]
    for count, (game, line) in enumerate(playout(new_game(name, list(players)), seed=2)):
        questions = menu.questions(game)
        lines = [leaf.line for each in questions for leaf in leaves(each)]
        chosen = [each for each in lines if not each.startswith(("roll", "place"))]
        assert sorted(chosen) == sorted(map(str, game.options()))
        for level in (level for each in questions for level in levels(each)):
            assert all(answer.number in (number, None) for number, answer in level.numbered.items())
            assert all(answer.number for answer in level.answers) or len(level.answers) <= MOST_ANSWERS
        assert all(leaf.line.count("?") == len(leaf.blanks) for each in questions for leaf in leaves(each))
        assert render(menu.told(game, game.parse(line)), LANGUAGES[count % 4]).endswith(".")


def test_a_die_with_one_place_takes_one_key_and_says_what_it_gives_and_costs():
    (question,) = clever_menu.questions(clever(roll("451353")))
    assert labels(question)[1] == "yellow 5, row 1, 2 points, loses 4 dice"
    assert question.answers[1].line == "A pick yellow row 1"


def test_jokers_stay_behind_one_answer():
    (question,) = clever_menu.questions(clever(roll("451353"), joker=Track(1), joker_slots=(FREE,)))
    assert labels(question)[6:] == ["with a joker", "reroll", "pass"]


def test_no_label_gives_away_a_known_row_card():
    game = beverbende("start 7; A take 2 out 9; B draw discard 8")
    assert "7" not in all_words(beverbende_menu.questions(game)[0])


def test_a_high_pick_loses_dice_and_rolls_and_equal_dice_stay():
    game = clever(roll("451356"))
    assert effects(game, game.parse("A pick brown cell 8")) == Effects(
        points=2, to_tray=("white", "turquoise", "blue"), cells_skipped=7
    )
    assert effects(game, game.parse("A pick pink half")).rolls_lost == 2


def test_the_chain_follows_one_bonus_to_the_next():
    game = clever(roll("333333"), yellow=Yellow(frozenset({(2, 3)})), pink=Pink((1, 1)))
    move = game.parse("A pick yellow row 1")
    assert effects(game, move).rewards == ("pink",)
    assert [(bonus.area, given.rewards) for bonus, given in chain(game, move)] == [
        ("pink", ("blue",)),
        ("blue", ()),
    ]
