import itertools

import pytest

from tableref.api.palettes import load_palette
from tableref.api.paper_record import PaperRecord
from tableref.api.session import Session, Settings
from tableref.api.store.record import GameStore
from tableref.datasets.film import Conditions, clever_film
from tableref.engine.clever.referee import FinishedTurn
from tableref.engine.clever.turn import TRAY, LyingDie
from tableref.engine.table import CLEVER_COLOURS
from tableref.vision.sources import Frame, Outage


@pytest.fixture(scope="module")
def throw():
    """A bare table, and then a throw that is simply there."""
    film = clever_film(1, [None], conditions=Conditions(width=960))
    bare, thrown = film.at(0).picture, film.at(2.2).picture
    return [Frame(count / 15, bare if count < 6 else thrown) for count in range(18)]


class Replay:
    name = "replay"

    def __init__(self, arrivals, live=False):
        self.frames, self.live = lambda: iter(arrivals), live

    def close(self):
        pass


def run(arrivals, live=False, **settings):
    heard = []
    session = Session(Replay(arrivals, live), Settings("clever", **settings), heard.append)
    session.run()
    return session, heard


def test_a_lost_camera_is_announced_once_and_the_game_is_kept(throw):
    again = [Frame(5 + frame.t, frame.picture) for frame in throw[6:]]
    _, heard = run([*throw, Outage(3, "camera-lost"), Outage(4, "camera-lost"), *again])
    said = [each.event.reason or each.event.kind for each in heard]
    assert said == ["ready", "roll", "options", "camera-lost", "camera-back"]


def test_repeat_says_the_same_without_being_a_throw(throw):
    session, heard = run(throw, language="nl")
    roll = heard[1].text
    again = session.command("herhaal")
    assert (again[0].text, {each.event.kind for each in again}) == (roll, {"status"})
    assert roll.startswith("Geel 6, roze 5")


def test_a_corrected_number_changes_the_options(throw):
    session, _ = run(throw)
    *_, options = session.command("correct yellow 1")
    assert {"colour": "yellow", "value": 1, "to_tray": []} in options.as_json()["choices"]


@pytest.mark.parametrize("live", [True, False])
def test_a_corrected_colour_is_stored_only_from_a_live_source(throw, live):
    session, _ = run(throw, live)
    assert session.command("correct pink brown")[0].event.reason == "corrected"
    assert (load_palette() is not None) == live


@pytest.mark.parametrize("players", [("Ann",), ("Ann", "Bas", "Cas")])
def test_finished_turns_are_saved_and_resumed(players):
    def turn(number, value=3):
        spots = (1, 2, 3, TRAY, TRAY, TRAY)
        return FinishedTurn(number, tuple(map(LyingDie, CLEVER_COLOURS, itertools.repeat(value), spots)))

    record = PaperRecord(players, GameStore())
    for finished in (turn(0), turn(0), turn(1), turn(1, value=5), turn(3)):
        record.save(finished)
    resumed = PaperRecord.resume(GameStore())
    assert (resumed.players, resumed.turns_played) == (players, 4)
    assert GameStore().open().export().count("white=5") == 1
    for number in range(4, 16):
        resumed.save(turn(number))
    assert [GameStore().open(game).game.finished for game in GameStore().ids()] == [False, True]


def test_a_name_of_two_words_is_saved_and_resumed():
    dice = tuple(map(LyingDie, CLEVER_COLOURS, itertools.repeat(3), (1, 2, 3, TRAY, TRAY, TRAY)))
    PaperRecord(("Anne Marie", "Zoë"), GameStore()).save(FinishedTurn(0, dice))
    resumed = PaperRecord.resume(GameStore())
    assert resumed.players == ("Anne-Marie", "Zoë")
    assert resumed.is_played_by(("anne marie", "Zoe\u0308"))
    assert not resumed.is_played_by(("Zoë", "Anne Marie"))
