"""A saved game that can be stopped and resumed at any moment, with or without a camera."""

from dataclasses import replace
from types import SimpleNamespace

from tableref.api.session import Session, Settings, camera, settings_of
from tableref.api.store.record import GameStore
from tableref.engine.table import Table


class TableCamera:
    """Stands in for the source and the camera, and hands the referee the tables that it is shown."""

    name, live, state, tray, masks = "tables", True, "ready", None, ()

    def __init__(self):
        self.table, self.frame, self.referee, self.shown = Table(), None, None, []

    def serve(self, referee):
        self.referee = referee

    def frames(self):
        while self.shown:
            yield self.shown.pop(0)

    def see(self, frame):
        if frame.table is None:
            return self.referee.wait(frame.t)
        self.table = frame.table
        return self.referee.see(frame.table, frame.t)

    def finish(self):
        return []

    def close(self):
        pass


class Evening:
    """Has `see` and `wait` as a referee does, so that simulated players can play in front of it."""

    def __init__(self, monkeypatch, folder, game, players, mode="camera", **settings):
        self._store, self.heard, self._t = GameStore(folder), [], 0.0
        self.camera = TableCamera()
        monkeypatch.setattr(
            camera, "camera_for", lambda source, _, referee, *__: source.serve(referee) or source
        )
        self._open(Settings(game, players, mode=mode, language="en", **settings), None)

    def restart(self, mode=None):
        """As after a kill: all that is left is what is on disk."""
        record = self._store.open() if self._store.ids() else None
        settings = settings_of(record, "en") if record else self.session.settings
        self._open(replace(settings, mode=mode or settings.mode), record)
        if self.session.source:
            self.see(self.camera.table, self._t)

    def see(self, table, t):
        self._t, before = t, len(self.heard)
        self.camera.shown.append(SimpleNamespace(t=t, size=(1280, 720), table=table))
        self.session.run()
        return [said.event for said in self.heard[before:]]

    def wait(self, t):
        return self.see(None, t)

    def say(self, line, seat=None):
        return self.session.command(line, seat)

    @property
    def saved(self):
        """The moves on disk, private looks included."""
        return [str(move) for move in self._store.open().snapshot.moves] if self._store.ids() else []

    @property
    def asked(self):
        return [(each.topic, each.player, each.text) for each in self.session.questions() if each.pressing]

    def _open(self, settings, record):
        source = self.camera if settings.mode == "camera" else None
        self.session = Session(source, settings, self.heard.append, store=self._store, record=record)
        self.session.set_scripted()  # whether a secret is being shown is never stored
        self.session.start()
