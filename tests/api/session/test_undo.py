"""Undo takes back the last thing done, and says what that was."""

import pytest

from ...engine.clever.players import RULEBOOK, Players
from .evenings import Evening
from .sitting import PLAYERS, ROLL, reasons, sit, text

SECOND = {"white": 1, "yellow": 2, "blue": 3, "brown": 4}


@pytest.fixture(params=["tray known", "tray not found"])
def table(request, monkeypatch, tmp_path):
    """Ann keeps her sheet with the referee, and has just thrown for the second time."""
    players = Players(tray_known=request.param == "tray known")
    players.referee = players.game = Evening(monkeypatch, tmp_path, "clever", PLAYERS, paper=("Bas",))
    players.show()
    players.throw(**RULEBOOK)
    players.pick("pink")
    players.game.say("Ann pick pink half")
    players.tray("turquoise")
    players.throw(**SECOND)
    return players


def troubles(game):
    return [said.text for said in game.heard if said.event.kind == "foul" or said.event.reason == "turn-back"]


def test_after_an_undone_throw_the_players_may_throw_again(table):
    game = table.game
    assert text(game.say("undo")).startswith("Taken back: the last throw. Throw the dice that are due")
    assert game.saved[-1] == "Ann pick pink half"
    assert table.show(3) == []
    assert table.throw(white=6, yellow=5, blue=5, brown=2) == ["roll blue brown white yellow"]
    assert game.saved[-2:] == ["Ann pick pink half", "roll white=6 yellow=5 blue=5 brown=2"]
    assert troubles(game) == []


def test_after_an_undone_throw_the_players_may_play_on_as_the_dice_lie(table):
    game = table.game
    game.say("undo")
    assert table.pick("yellow", 2)[:2] == ["roll blue brown white yellow", "pick yellow"]
    assert game.saved[3:] == ["roll white=1 yellow=2 blue=3 brown=4", "Ann pick yellow row 2"]
    assert troubles(game) == []


def test_undo_goes_back_step_by_step_and_the_dice_can_be_laid_as_they_were(table):
    game = table.game
    said = [game.say("undo")[0].text for _ in range(3)]
    assert said == [
        "Taken back: the last throw.",
        "Taken back: Ann picks pink 3, half.",
        "Taken back: the pick of pink.",
    ]
    assert game.saved[1:] == [ROLL]
    for at, (colour, value) in enumerate(RULEBOOK.items()):
        table.put(colour, 10 + 2.2 * at, 22, value=value)
        table.show()
    assert table.pick("yellow")[0] == "pick yellow"
    assert game.saved[1:] == [ROLL, "Ann pick yellow row 1"]
    assert troubles(game) == []


def test_an_undone_first_throw_is_thrown_again_by_the_same_player(table):
    game = table.game
    while game.saved[1:]:
        game.say("undo")
    assert reasons(game.say("undo")) == ["nothing-to-undo"]
    table.throw(white=6, yellow=6, turquoise=6, blue=5, brown=5, pink=5)
    assert game.saved[1:] == ["roll white=6 yellow=6 turquoise=6 blue=5 brown=5 pink=5"]
    assert troubles(game) == []


def test_an_undone_pick_that_still_lies_on_the_sheet_waits_for_the_players(table):
    game = table.game
    lay = dict(table.dice)
    table.pick("yellow", 2)
    assert "Put the die back, or play on." in text(game.say("undo"))
    assert table.show(3) == []
    assert game.saved[-1].startswith("roll")
    table.dice = lay
    table.show()
    assert table.pick("blue", 2)[0] == "pick blue"


def test_an_overruled_foul_is_called_again(table):
    game = table.game
    table.pick("yellow", 2)
    table.throw(white=6, blue=5, brown=5)
    assert game.session.fouls
    game.say("overrule")
    assert not game.session.fouls
    assert game.say("undo")[0].text == "Taken back: letting the foul pass."
    assert game.session.fouls


def test_a_change_of_rules_is_taken_back_alone():
    session = sit("clever", "entry", ROLL, "option joker=free")
    assert session.command("undo")[0].text == "Taken back: the change of the rules."
    assert (session.game.rules["joker"], len(session.moves)) == (sit("clever").game.rules["joker"], 1)


def test_undo_in_a_half_entered_throw_takes_back_one_die():
    session = sit("clever", "entry", ROLL, "Ann pick pink half", "1", "2")
    assert text(session.command("undo")) == "Taken back: yellow 2. Yellow?"
    assert len(session.moves) == 2
    for number in "634":
        session.command(number)
    assert "So far: white 1, yellow 6, blue 3. Brown?" in text(session.command("undo"))
    session.command("5")
    assert str(session.moves[-1]) == "roll white=1 yellow=6 blue=3 brown=5"


def test_undo_gets_past_the_coachs_moves_and_cannot_fish_for_a_better_roll():
    session = sit("clever", "screen", robots={"Bas": "easy"})
    assert reasons(session.command("undo"))[0] == "nothing-to-undo"
    first = session.moves
    session.command("reroll")
    thrown = session.moves[-1]
    assert "Ann rerolls. What comes next stays the same." in text(session.command("undo"))
    assert session.moves == first
    session.command("pass")
    assert session.moves[-1] == thrown


def test_a_phone_reaches_only_its_own_seats_move():
    session = sit("beverbende", "screen", held=PLAYERS)
    for seat in PLAYERS:
        session.command("look", seat)
    session.command("take 1", "Ann")
    session.command("draw", "Bas")
    assert reasons(session.command("undo", "Ann")) == ["not-your-move"]
    assert session.command("undo", "Bas")[0].text.startswith("Taken back: Bas draws a card.")
    assert session.view("Bas").drawn_card("Bas") is None


def test_a_look_at_a_real_card_outlasts_the_undo_of_a_move():
    session = sit("beverbende", "entry", "start 2", "Ann take 2 out 7", held=["Bas"])
    session.command("sees 1 9", "Bas")
    assert "Ann takes 2" in session.command("undo")[0].text
    assert session.view("Bas").known_rows("Bas")["Bas"][0] == "9"
