from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tableref.api.server.pictures import masked_jpeg
from tableref.api.server.views.table import table_view
from tableref.api.session import Session, Settings, camera
from tableref.engine.events import Event
from tableref.engine.message import Message
from tableref.engine.table import Card, Table
from tableref.vision.sources import Frame

LEFT_HALF = [(0, 0), (0.5, 0), (0.5, 1), (0, 1)]
CARDS = (Card("7", 0.25, 0.5), Card("5", 0.75, 0.5))
RED = Frame(0, np.full((360, 640, 3), (0, 0, 220), np.uint8))


class OneLook(camera.Camera):
    """Sees a card in each half of the picture, and calls a foul about both."""

    state, table, frame = "ready", Table(cards=CARDS), None

    def __init__(self):
        pass

    def see(self, frame):
        return [Event("foul", Message("status-noted"), reason="swap", cards=CARDS)]

    def finish(self):
        return []


class MaskingTheLeft(OneLook):
    masks = (LEFT_HALF, LEFT_HALF)  # they overlap


@pytest.fixture
def at_table(monkeypatch):
    def after_one_frame(chosen, kind=MaskingTheLeft, state="ready", lines=()):
        """Gives what the page gets of a red picture: which halves are red, and the cards' faces."""
        looking, heard, got = kind(), [], SimpleNamespace()
        looking.state = state
        monkeypatch.setattr(camera, "camera_for", lambda *_: looking)
        source = SimpleNamespace(frames=lambda: [RED], close=lambda: None, live=False)
        session = Session(source, chosen, heard.append)
        for line in lines:
            session.command(line)

        def look(_):
            got.red = red_halves(masked_jpeg(session.masked_frame))
            got.read = [card.face for card in table_view(session).table.cards]

        session.run(look)
        got.called = [card["face"] for said in heard for card in said.as_json().get("cards", ())]
        return got

    return after_one_frame


def red_halves(jpeg):
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    redness = picture[..., 2].astype(int) - picture[..., 0]
    return [bool(half[:, 8:-8].max() > 30) for half in np.array_split(redness, 2, axis=1)]


def test_a_masked_card_is_in_neither_the_picture_nor_the_readings_nor_a_call(at_table):
    got = at_table(Settings("beverbende"))
    assert (got.red, got.read, got.called) == ([False, True], ["back", "5"], ["back", "5"])


@pytest.mark.parametrize("state", ["starting", "moving", "hand-in-view"])
def test_no_colour_shows_while_a_card_may_be_in_the_air_until_the_reveal(at_table, state):
    chosen = Settings("beverbende", ("Ann", "Bo"))
    assert at_table(chosen, state=state).red == [False, False]
    lines = ("start 5", "Ann draw discard 1", "Ann knock", "Bo draw discard 2")
    assert at_table(chosen, state=state, lines=lines).red == [False, True]


def test_while_cards_move_the_last_still_picture_shows_and_nothing_of_the_moving_one(monkeypatch):
    looking, shown = MaskingTheLeft(), []
    monkeypatch.setattr(camera, "camera_for", lambda *_: looking)
    # As bright as the red, and with fine stripes.
    stripes = np.zeros_like(RED.picture)
    stripes[:, ::2, 1] = 224
    hand = stripes.copy()
    hand[:, 480:] = 200
    frames = [RED, Frame(1, stripes), Frame(2, hand)]
    source = SimpleNamespace(frames=lambda: frames, close=lambda: None, live=False)
    session = Session(source, Settings("beverbende", ("Ann", "Bo")), lambda _: None)

    def look(_):
        shown.append(cv2.imdecode(np.frombuffer(masked_jpeg(session.masked_frame), np.uint8), 1).astype(int))
        looking.state = "moving"

    session.run(look)
    still, moving, with_hand = shown
    assert np.abs(moving - still).max() < 20
    assert with_hand[180, 600].tolist() == pytest.approx([0, 0, 100], abs=10)


@pytest.mark.parametrize("game", ["dice", "clever"])
def test_a_game_that_declares_no_secrets_is_shown_whole(at_table, game):
    assert at_table(Settings(game), OneLook, "moving").red == [True, True]


def test_a_game_with_secrets_is_masked_whole_if_its_camera_cannot_tell_where_they_lie(at_table):
    got = at_table(Settings("beverbende"), OneLook)
    assert (got.red, got.read, got.called) == ([False, False], ["back"] * 2, ["back"] * 2)
