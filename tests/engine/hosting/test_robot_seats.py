import random

import pytest

from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.moves import Pick
from tableref.engine.clever.turn import HAND, TRAY, Stage
from tableref.engine.hosting.robots import RobotSeats

from ..answering import random_line, random_robot, said
from ..clever.players import RULEBOOK, Players


def lowest_die(game, player, chance):
    own = [move for move in game.options() if getattr(move, "player", None) == player]
    picks = [move for move in own if isinstance(move, Pick)]
    return str(min(picks, key=lambda pick: game.turn.value(pick.die))) if picks else None


def seated(names, robot=lowest_die):
    players = Players(names, kept=names)
    players.referee = RobotSeats(players.referee, {"Coach": robot})
    return players


@pytest.fixture
def after_anns_rolls():
    table = seated(("Ann", "Coach"))
    table.throw(white=1, yellow=2, turquoise=3, blue=4, brown=5, pink=6)
    table.pick("pink")
    table.heard = table.events
    table.tray("white", "yellow", "turquoise", "blue", "brown")
    table.heard += table.events
    return table


def test_a_person_throws_for_the_robot_and_is_told_which_die_to_move():
    table = seated(("Coach", "Ann"))
    calls = table.throw(**RULEBOOK)
    assert "Coach picks turquoise 1" in said(table.events)
    assert any(call.startswith("prompt:guide") and call.endswith("turquoise") for call in calls)
    assert all(question.player != "Coach" for question in table.referee.questions)
    table.pick("turquoise")
    table.throw(white=6, yellow=2, blue=6, brown=6, pink=6)
    assert "Coach picks yellow 2, row 2" in said(table.events)
    assert table.referee.open_fouls == []


def test_the_robot_picks_from_the_tray_and_its_turn_is_announced(after_anns_rolls):
    assert "Coach picks white 1" in said(after_anns_rolls.heard)
    assert "Throw for Coach" in said(after_anns_rolls.heard)


def lay_out(table, move, before):
    """As the referee guides a pick that was made by key."""
    if isinstance(move, Pick) and before.turn.stage is Stage.CHOOSE:
        table.pick(move.die, before.turn.roll)
    after = before.play(move).turn
    if sent := [die for die in after.dice_at(TRAY) if before.turn.spot(die) == HAND]:
        table.tray(*sent)


def test_a_robot_plays_a_whole_game_with_its_rerolls_jokers_and_extras_and_no_foul():
    table, chance = seated(("Ann", "Coach"), random_robot), random.Random(1)
    referee, game, followed = table.referee, table.opening, 0
    while not game.finished:
        if followed < len(referee.moves):
            move = referee.moves[followed]
            lay_out(table, move, game)
            game, followed = game.play(move), followed + 1
        elif asked := [each for each in referee.questions if each.pressing or each.topic == "pick"]:
            referee.tell(random_line(asked[0], chance))
        else:
            due = CLEVER_COLOURS if game.turn.stage is Stage.OVER else game.turn.dice_at(HAND)
            table.throw(**{die: chance.randint(1, 6) for die in due})
            assert len(referee.moves) > followed
        assert referee.open_fouls == []
    lines = [str(move) for move in referee.moves if getattr(move, "player", None) == "Coach"]
    assert all(any(f" {word}" in line for line in lines) for word in ("reroll", "joker", "extra", "bonus"))
