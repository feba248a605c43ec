"""Sessions to test with: without a camera, or under one that is handed its tables."""

import contextlib
import queue
import threading
from types import SimpleNamespace

from tableref.api.session import Session, Settings
from tableref.api.store.record import GameStore
from tableref.engine.table import Die, Table

PLAYERS = ("Ann", "Bas")
THROW = {"white": 4, "yellow": 5, "turquoise": 1, "blue": 3, "brown": 5, "pink": 3}
ROLL = "roll " + " ".join(f"{die}={value}" for die, value in THROW.items())
SIDE = 0.04
PATIENCE = 120


def sit(game, mode="entry", *lines, held=(), record=None, players=PLAYERS, **settings):
    """`heard` has every announcement, whoever it was for."""
    heard = []
    chosen = Settings(game, players, mode=mode, **{"seed": 1, **settings})
    session = Session(None, chosen, heard.append, store=GameStore(), record=record, held=lambda: held)
    session.heard = heard
    session.start()
    for line in lines:
        assert not any(said.as_json().get("refused") for said in session.command(line)), line
    return session


def text(said):
    return " ".join(each.text for each in said)


def reasons(said):
    return [each.event.reason or each.event.kind for each in said]


def pressed(session, keys, seat=None):
    """What the last key brought. `=` stands for Enter."""
    return [session.press("Enter" if key == "=" else key, seat) for key in keys][-1]


def first_answers(session, count):
    for _ in range(count):
        for question in session.questions()[:1]:
            session.command(str(question.answers[0].number))


def in_a_row(values, y=0.5, **more):
    return [
        Die(value, colour, 0.3 + 0.08 * at, y, SIDE, **more)
        for at, (colour, value) in enumerate(values.items())
    ]


class HandedTables:
    """Stands in for the source, the watcher, and the zones of its recogniser."""

    name, live = "handed", True
    state, settled, mirrored, frame = "ready", True, False, None
    told_tray = learned_tray = recalled_tray = None

    def __init__(self):
        self.table, self.t = Table(), 0
        self._frames, self._seen = queue.Queue(), threading.Semaphore(0)

    def frames(self):
        return iter(self._frames.get, None)

    def close(self):
        self._frames.put(None)

    def see(self, frame):
        if frame.dice is not None:
            self.table = Table(tuple(frame.dice), tray_known=True)
        return [] if frame.dice is None else [self.table]

    def finish(self):
        return []

    def mirror(self):
        self.mirrored = not self.mirrored

    def watching_with(self, recogniser, mirrored):
        self.recogniser, recogniser.zones = recogniser, self
        return self

    @property
    def tray(self):
        return self.told_tray

    def learn_tray(self, places, side):
        pass

    def show(self, dice):
        """Lets them lie for two seconds, and gives what the table hears."""
        before = len(self.heard)
        for each in (dice, None, None):
            self.t += 1
            self._frames.put(SimpleNamespace(t=self.t, size=(1280, 720), dice=each))
            assert self._seen.acquire(timeout=PATIENCE)
        return [said for said in self.heard[before:] if said.reaches(None)]


@contextlib.contextmanager
def under_a_camera(monkeypatch, game="clever", players=PLAYERS, record=None, **settings):
    from tableref.api.session import camera

    table = HandedTables()
    table.heard = []
    monkeypatch.setattr(camera, "Watcher", table.watching_with)
    chosen = Settings(game, players, **settings)
    table.session = Session(table, chosen, table.heard.append, object(), store=GameStore(), record=record)
    thread = threading.Thread(target=table.session.run, args=(lambda _: table._seen.release(),))
    thread.start()
    try:
        table.show([])
        yield table
    finally:
        table.session.stop()
        thread.join()
