"""Feeds frames to a watcher, and its tables to a referee."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from ..engine.events import Event, Referee
from ..engine.table import Table
from .sources import Frame
from .watcher import AnyRecogniser, Watcher

# Seconds for which a film's last table is taken to stay, so that a pick just before the end is still called.
LAST_PAUSE = 0.6


@dataclass
class Follower(Generic[AnyRecogniser]):
    watcher: Watcher[AnyRecogniser]
    referee: Referee
    _t: float = 0

    def see(self, frame: Frame) -> list[Event]:
        self._t = frame.t
        events = self._judge(self.watcher.see(frame))
        return events + self.referee.wait(frame.t) if self.watcher.settled else events

    def finish(self) -> list[Event]:
        events = self._judge(self.watcher.finish())
        in_plain_view = self.watcher.settled and not self.watcher.table.hand_in_view
        return events + self.referee.wait(self._t + LAST_PAUSE) if in_plain_view else events

    def _judge(self, tables: Sequence[Table]) -> list[Event]:
        events: list[Event] = []
        for table in tables:
            events += self.referee.see(table, self._t)
            self.watcher.recogniser.learn_tray(self.referee.tray_places)
        return events
