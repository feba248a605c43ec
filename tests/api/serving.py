"""A real server in this process, and a camera that films simulated play on demand."""

import contextlib
import math
import threading
import time
from dataclasses import replace

import httpx
import uvicorn

from tableref.api.server import hosting, offers
from tableref.api.server.app import create_app
from tableref.api.server.stage import Stage
from tableref.datasets.film import Conditions, clever_film
from tableref.engine.table import DIE_COLOURS
from tableref.vision.dice.palette import ARTWORK
from tableref.vision.dice.sighting import Sighting
from tableref.vision.sources import Frame

PATIENCE = 60
FRAME_SECONDS = 1 / 15
SEED = 3


class FilmCamera:
    """Plays a turn of Clever up to the cue that the test asks for, then holds that picture.

    It also stands in for the networks, with the simulator's labels, so that new weights can't fail a test
    of the page. The tests of the demo and of uploads use the real ones.
    """

    name = "film"
    live = True

    def __init__(self, foul=None):
        self.film = clever_film(SEED, [foul], conditions=Conditions(hands=False))
        self._rendering = self.film.at(0)
        self._wanted = []
        self._played = 0.0
        self._closed = threading.Event()

    def play_until(self, kind):
        """Gives that cue's dice, as (colour, value)."""
        self._wanted.append(kind)
        eventually(lambda: not self._playing())
        return sorted(self._cues(kind)[self._wanted.count(kind) - 1].call.dice)

    def play_to_the_end(self):
        self._wanted.append("no such cue")

    def frames(self):
        self._closed = closed = threading.Event()
        t = 0.0
        while not closed.is_set():
            t += FRAME_SECONDS
            if self._playing():
                self._played += FRAME_SECONDS
                self._rendering = self.film.at(self._played) or self._rendering
            else:
                closed.wait(FRAME_SECONDS)
            yield Frame(t, self._rendering.picture)

    def close(self):
        self._closed.set()

    def find(self, picture, thorough=False):
        return [sighting_of(label) for label in self._rendering.dice]

    find_closer = find

    def reread(self, picture, sightings):
        def at_the_place_of(old):
            near = (new for new in self.find(picture) if math.dist(new.centre, old.centre) < old.side / 2)
            return next(near, replace(old, presence=0.01))

        return [at_the_place_of(old) for old in sightings]

    def _cues(self, kind):
        return [cue for cue in self.film.cues if cue.call.kind == kind]

    def _playing(self):
        return any(len(self._cues(kind)) < self._wanted.count(kind) for kind in self._wanted)


def sighting_of(label):
    colour = DIE_COLOURS.index(label.die.style.name)
    values = tuple(0.99 if value == label.die.value else 0.002 for value in range(1, 7))
    colours = tuple(0.89 if index == colour else 0.01 for index in range(len(DIE_COLOURS)))
    return Sighting(label.box, 0.99, values, colours, ARTWORK[DIE_COLOURS[colour]])


def plug_in(monkeypatch, camera):
    offer = offers.Offer("camera:0", "camera", "Film camera", lambda settings: (camera, settings))
    monkeypatch.setattr(offers, "cameras", lambda: [offer])
    return camera


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextlib.contextmanager
def serving(port=0, language="en"):
    """Gives a client of a server that starts with no source."""
    with hosting.listen(port) as listener:
        server = uvicorn.Server(hosting.server_config(create_app(Stage("dice", language))))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            with httpx.Client(
                base_url=hosting.address_of(listener), timeout=PATIENCE, trust_env=False
            ) as client:
                client.get("/api/health").raise_for_status()
                yield client
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
