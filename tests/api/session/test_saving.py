import subprocess
import sys

import pytest

from tableref.api.session import Session, Settings, UnusableSetting, settings_of, unfinished
from tableref.api.store.errors import RecordError
from tableref.api.store.log import Log
from tableref.api.store.record import GameStore
from tableref.engine.games import new_game

from .sitting import ROLL, THROW, first_answers, in_a_row, reasons, sit, under_a_camera


def resumed():
    [(game_id, _, _)] = unfinished(GameStore())
    record = GameStore().open(game_id)
    session = Session(None, settings_of(record), lambda _: None, store=GameStore(), record=record)
    session.start()
    return session


def test_a_move_is_on_disk_before_it_is_announced():
    on_disk = {}

    def listen(said):
        if said.event.line:
            on_disk[said.event.line] = str(GameStore().open().moves[-1])

    session = Session(None, Settings("beverbende", ("Ann", "Bas"), mode="entry"), listen, store=GameStore())
    for line in ("start 5", "Ann take 2 out 9"):
        session.command(line)
        assert on_disk[line] == line


def test_nothing_is_stored_before_the_first_move():
    sit("clever", paper=("bas",))
    assert GameStore().ids() == []


@pytest.mark.parametrize("game", ["clever", "beverbende"])
def test_a_resumed_game_on_the_screen_goes_on_as_it_would_have(game):
    settings = {"robots": {"bas": "strong"}, "seed": None, "players": ("Anne Marie", "Bas")}
    session = sit(game, "screen", **settings)
    first_answers(session, 4)
    session.command("aid on")
    again = resumed()
    assert again.view() == session.view()
    assert (again.settings.robots, again.settings.memory_aid) == (
        {"Bas": "strong"},
        session.settings.memory_aid,
    )
    for each in (session, again):
        while each.questions()[0].can_go_back:
            each.press("-")
        first_answers(each, 5)
    assert again.moves == session.moves


def test_undo_and_a_change_of_rules_are_saved():
    sit("clever", "entry", ROLL, "pick pink", "undo", "option joker=free")
    again = resumed()
    assert ([str(move) for move in again.moves], again.game.rules["joker"]) == ([ROLL], "free")
    assert again.settings.mode == "entry"


def test_a_game_on_paper_as_earlier_versions_stored_it_goes_on(monkeypatch):
    lying = "white=3 field 1 yellow=3 field 2 turquoise=3 field 3 blue=3 tray brown=3 tray pink=3 tray"
    lines = ["Ann paper sheet", "Bas paper sheet", f"Ann table round 1 over {lying}", "next"]
    record = GameStore().create(new_game("clever", ["Ann", "Bas"]), lines)
    settings = settings_of(record)
    assert (settings.mode, settings.paper) == ("camera", ("Ann", "Bas"))
    with under_a_camera(monkeypatch, record=record, paper=settings.paper) as table:
        [roll] = [said for said in table.show(in_a_row(THROW)) if said.event.kind == "roll"]
    assert roll.event.player == "Bas"
    assert [str(move) for move in GameStore().open(record.id).moves[:4]] == lines


def test_a_full_disk_is_said_once_and_no_move_is_lost(monkeypatch):
    def full(*_):
        raise RecordError("disk-full")

    session = sit("beverbende", "entry", "start 5")
    with monkeypatch.context() as disk:
        disk.setattr(Log, "append", full)
        assert "not-saved" in reasons(session.command("draw discard 3"))
        assert "not-saved" not in reasons(session.command("draw discard 4"))
    assert "saved-again" in reasons(session.command("draw discard 6"))
    assert GameStore().open().moves == session.moves


def test_a_game_that_goes_on_in_two_places_becomes_two_games():
    here = sit("beverbende", "entry", "start 5")
    there = resumed()
    there.command("draw discard 3")
    here.command("draw discard 4")
    last_moves = {str(GameStore().open(game).moves[-1]) for game in GameStore().ids()}
    assert last_moves == {"Ann draw discard 3", "Ann draw discard 4"}


def test_a_game_set_up_by_a_newer_version_is_left_alone():
    record = GameStore().create(new_game("clever", ["Ann"]), [ROLL], {"version": 2})
    assert list(unfinished(GameStore())) == []
    with pytest.raises(RecordError, match="newer"):
        settings_of(record)


@pytest.mark.parametrize(
    ("settings", "at_fault"),
    [
        ({"players": ("Ann", "next")}, "players"),
        ({"players": ("Anne Marie", "anne-marie")}, "players"),
        ({"players": (), "mode": "screen"}, "players"),
        ({"paper": ("Cas",)}, "paper"),
        ({"rules": {"knock": "any"}}, "option"),
        ({"robots": {"Ann": "easy", "Bas": "easy"}}, "robot"),
        ({"robots": {"Ann": "perfect"}}, "robot"),
        ({"game": "beverbende", "robots": {"Ann": "easy"}}, "robot"),
        ({"game": "dice", "mode": "screen"}, "mode"),
    ],
)
def test_an_unusable_setting_is_named(settings, at_fault):
    with pytest.raises(UnusableSetting) as raised:
        Settings(**{"game": "clever", "players": ("Ann", "Bas"), **settings})
    assert raised.value.setting == at_fault


def test_a_game_without_a_camera_loads_no_vision_library():
    script = """
import sys
from tableref.api.cli.main import tableref
tableref(["play", "--game", "clever", "--players", "Ann"], standalone_mode=False)
sys.exit(", ".join({"cv2", "onnxruntime", "PIL"} & set(sys.modules)) or 0)
"""
    done = subprocess.run(
        [sys.executable, "-P", "-c", script], input="hint\n1\n", capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
