from random import Random

import pytest

from tableref.api.decks import DEMO_DECK
from tableref.api.palettes import load_palette
from tableref.api.session import Session, Settings, UnusableSetting
from tableref.datasets.film import CardFilm, CardPlay, Conditions, clever_film
from tableref.engine.beverbende.rules import Beverbende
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
    session = Session(
        Replay(arrivals, live),
        Settings("clever", dice_only="players" not in settings, **settings),
        heard.append,
    )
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


def test_learned_colours_are_taken_without_restarting_the_game(throw):
    session, _ = run(throw, players=("Ann", "Bas"))
    before = session.moves
    session.set_palette(None)
    assert session.moves == before != []


def test_a_deal_is_read_masked_and_corrected_with_the_chosen_deck():
    play = CardPlay(Random(0), Beverbende.new(["P1", "P2"], {"starter": "any"}))
    heard = []

    def until_dealt():
        for t, rendering in CardFilm(0, play, Conditions(width=960, hands=False)).frames(10):
            if play.lines:
                return
            yield Frame(t, rendering.picture)

    session = Session(Replay(until_dealt()), Settings("beverbende", deck=DEMO_DECK), heard.append)
    session.run()
    assert [said.as_json()["line"] for said in heard if said.event.kind == "move"] == play.lines[:1]
    assert session.settings.players == ("P1", "P2")
    assert len(session.masks) >= 8
    [top] = [card for card in session.table.cards if card.face == session.game.deal.top]
    assert session.correct_card((0, 0), "7")[0].event.reason == "no-such-card"
    other = "8" if top.face == "7" else "7"
    session.correct_card((top.x, top.y), other)
    assert session.export().endswith(f"start {other}\n")


def test_a_deck_that_was_never_taught_is_named():
    with pytest.raises(UnusableSetting, match="deck: oma: no such deck"):
        Session(Replay([]), Settings("beverbende", deck="oma"), print)
