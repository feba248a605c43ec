"""Frames in, settled tables out. The networks run only when something has changed and come to rest."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..engine.table import CLEVER_COLOURS, Die, Point, Table, View
from .dice.dice_set import SURE_COLOUR, CleverColours
from .dice.palette import ColourChoice, Palette
from .dice.patches import Shot
from .dice.track import Track
from .dice.zones import Zones
from .scene.motion import REST, MotionGate
from .scene.stage import SceneStage
from .scene.thumbnail import Thumbnail
from .scene.visibility import Blindness
from .sources import Frame
from .tracking import Finder, Tracker

WatcherState = Literal["starting", "ready", "moving", "hand-in-view"] | Blindness

# Seconds between looks: when something has landed, when only hands and shadows have changed, and when
# a still table holds a die that cannot be read.
LOOK_AGAIN = 0.12
GLANCE_EVERY = 0.5
DOUBT_EVERY = 2.0
# Seconds for which a table is held back while a die is unclear or may roll, or a hand may hide one.
HOLD_BACK = 0.19
# In die sides: how near that hand must be.
HAND_NEAR = 2.5
# Seconds after which a die that never lies still is ignored rather than waited for.
LONGEST_WAIT = 3.0
# Seconds for which a die may roll on unseen after the hand that threw it has gone.
ROLLS_ON_FOR = 1.5


@dataclass(frozen=True)
class _HeldBack:
    table: Table
    dice: dict[Track, Die]
    new: frozenset[Track]
    until: float


class Watcher:
    def __init__(self, finder: Finder, *, clever: bool = False, palette: Palette | None = None) -> None:
        self.state: WatcherState = "starting"
        self.table = Table()
        """The last one given out."""
        self._tracker = Tracker(finder, dice=len(CLEVER_COLOURS) if clever else None)
        self._colours = CleverColours(palette) if clever else None
        self._zones = Zones()
        self._stage = SceneStage()
        self._gate: MotionGate | None = None
        self._shots: deque[Shot] = deque()
        self._opened = False
        self._tray_to_set: Sequence[Point] | None = None
        self._tray_to_recall: Sequence[Point] | None = None
        self._given: dict[Track, Die] = {}
        self._held_back: _HeldBack | None = None
        self._tried_at = self._looked_at = self._checked_at = -math.inf
        self._waiting_since: float | None = None

    @property
    def settled(self) -> bool:
        """`table` is how the table lies now, as far as can be seen."""
        return self.state in ("ready", "hand-in-view") and not self._held_back

    @property
    def palette(self) -> Palette | None:
        return self._colours.palette if self._colours else None

    @property
    def tray(self) -> tuple[Point, ...] | None:
        if self._gate is None:
            return tuple(self._tray_to_set) if self._tray_to_set else None
        return tuple(map(self._gate.view.point, self._zones.tray)) if self._zones.tray else None

    def set_tray(self, outline: Sequence[Point] | None) -> None:
        self._tray_to_set = outline
        if self._gate:
            self._zones.set_tray(outline, self._gate.view)
            self._waiting_since = self._shots[-1].t

    @property
    def learned_tray(self) -> tuple[Point, ...] | None:
        """In the picture, once enough dice have gone there for it to be worth storing."""
        outline = self._zones.learned
        return tuple(map(self._gate.view.point, outline)) if outline and self._gate else None

    def recall_tray(self, outline: Sequence[Point] | None) -> None:
        """Where the tray was learned another time. It counts as soon as a lower die goes there again."""
        self._tray_to_recall = outline
        if self._gate:
            self._zones.recall_tray(outline, self._gate.view)

    def set_palette(self, palette: Palette | None) -> None:
        if self._colours:
            self._colours.use(palette)

    def learn_tray(self, places: Sequence[complex]) -> None:
        if self._gate:
            self._zones.learn_tray(places, self._gate.die_side * abs(self._gate.view.turn))

    def see(self, frame: Frame) -> list[Table]:
        t, gate = frame.t, self._stage.see(frame, Thumbnail.of(frame))
        if gate is None:
            self.state = self._stage.blindness or (self.state if self._gate is self._stage.gate else "moving")
            return self._release()
        if gate is not self._gate:
            self._start(frame, gate)
            return []
        if self._stage.interrupted and self._waiting_since is None and not self._held_back:
            self._waiting_since = t
        self._shots.append(Shot(t, frame, gate.view))
        while len(self._shots) > 2 and t - self._shots[1].t >= REST:
            self._shots.popleft()
        if t - self._shots[0].t < REST:
            return []

        tables = self._look(gate, self._shots[0]) if self._worth_a_look(gate, t) else []
        waiting = gate.rolling or self._waiting_since is not None
        if self._held_back and t >= self._held_back.until + (LONGEST_WAIT if waiting else 0):
            tables += self._release()
        if (
            not tables
            and not waiting
            and not self._held_back
            and gate.hand_in_view != self.table.hand_in_view
        ):
            self.table = replace(self.table, hand_in_view=gate.hand_in_view)
            tables = [self.table]
        self.state = "moving" if waiting else "hand-in-view" if gate.hand_in_view else "ready"
        return tables

    def finish(self) -> list[Table]:
        """The source has ended. Dice that lay still in its last two frames count as at rest."""
        tables: list[Table] = []
        gate = self._gate
        if gate and len(self._shots) > 1 and (not self._opened or gate.stirred_at > self._looked_at - REST):
            tables = self._look(gate, self._shots[-2])
        return tables + self._release()

    def correct(self, die: Die, value: int | None, colour: str | None) -> Table:
        """`table` again, after a player has said what one of its dice really shows."""
        for track in (track for track, given in self._given.items() if given == die):
            track.told_value = value or track.told_value
            if colour and self._colours:
                self._colours.correct(track, colour, list(self._given))
            elif colour:
                track.told_colour = colour
        self._given = self._dice(list(self._given), self.table.view)
        self.table, self._held_back = replace(self.table, dice=tuple(self._given.values())), None
        self._waiting_since = self._shots[-1].t
        return self.table

    def _start(self, frame: Frame, gate: MotionGate) -> None:
        """Also when a phone is turned, and its picture changes shape."""
        before, self._gate = self._gate, gate
        self._shots, self._waiting_since = deque([Shot(frame.t, frame, gate.view)]), frame.t
        if before is None:
            self._tracker.first = self._shots[0]
            self._zones.set_tray(self._tray_to_set, gate.view)
            self._zones.recall_tray(self._tray_to_recall, gate.view)
        elif self._stage.places_lost:
            self._tracker.tracks, self._zones = [], Zones()
        self._tracker.forget_looks()

    def _worth_a_look(self, gate: MotionGate, t: float) -> bool:
        if gate.rolling:
            self._waiting_since = t
        if gate.rolling or t - self._tried_at < LOOK_AGAIN:
            return False
        if self._held_back and t >= self._held_back.until:
            return True
        # Under a trembling camera, the fine print of a sheet passes for a hand that never rests.
        busy = gate.hand_is_busy and t - self._looked_at < (GLANCE_EVERY if gate.shaky else LONGEST_WAIT)
        if self._waiting_since is not None and not busy:
            return True
        if gate.stirred_at > self._looked_at - 2 * REST and gate.something_landed():
            return True
        if busy:
            return False
        calmed = self._checked_at < gate.stirred_at + REST <= t
        if t - self._checked_at < GLANCE_EVERY and not calmed:
            return False
        self._checked_at = t
        in_doubt = any(not die.sure and not die.hidden for die in self.table.dice)
        if in_doubt and t - self._looked_at > DOUBT_EVERY and t - gate.stirred_at < 3 * DOUBT_EVERY:
            return True
        if self._tracker.disturbed(self._shots[-1], gate) or gate.something_differs():
            return True
        return t - gate.stirred_at < ROLLS_ON_FOR and self._tracker.differs_finely(self._shots[-1], gate)

    def _look(self, gate: MotionGate, earlier: Shot) -> list[Table]:
        now = self._shots[-1]
        self._tried_at = now.t
        since = now.t if self._waiting_since is None else self._waiting_since
        if not self._tracker.look(now, earlier, gate, wait_for_rest=now.t - since < LONGEST_WAIT):
            self._waiting_since = since
            return []
        self._waiting_since, self._looked_at, self._checked_at = None, now.t, now.t
        gate.mark_looked()
        if self._colours:
            self._zones.search(now, gate.hand_in_view, gate.die_side)

        tracks = self._tracker.tracks
        held = self._held_back
        # Dice that were held back and have been picked up since were a table of their own, if they were dice.
        tables = self._release() if held and not held.new <= {t for t in tracks if not t.hidden} else []
        dice = self._dice(tracks, now.view)
        table = Table(tuple(dice.values()), (), now.view, self._zones.tray_known, gate.hand_in_view)
        table = replace(table, interrupted=self._stage.interrupted)
        new = [track for track in dice if track not in self._given]
        until = self._held_back.until if self._held_back else now.t + HOLD_BACK
        self._held_back = _HeldBack(table, dice, frozenset(each for each in new if each.sighting.sure), until)
        thrown = [track for track in new if not track.by_hand]
        if now.t < until and (
            any(not dice[track].sure for track in new)
            or any(gate.hand_moves_near(track.place, HAND_NEAR * track.side) for track in thrown)
            or (thrown and self._tracker.differs_finely(now, gate, earlier))
        ):
            return tables
        return tables + self._release()

    def _release(self) -> list[Table]:
        held, self._held_back = self._held_back, None
        if held is None:
            return []
        before, self._given = (self._given, self.table), held.dice
        interrupted = held.table.interrupted
        self._stage.interrupted &= not interrupted
        self.table = replace(held.table, interrupted=False)
        if not self._opened:
            # A referee takes its first table as found, so dice that were thrown come after an empty one.
            self._opened = True
            lay_there = all(track.scenery for track in self._given)
            return [held.table] if lay_there else [Table(view=held.table.view), held.table]
        return [held.table] if interrupted or _gist(self._given, self.table) != _gist(*before) else []

    def _dice(self, tracks: Sequence[Track], view: View) -> dict[Track, Die]:
        if self._colours:
            # A sheet's printed squares look much like dice. A picked die that is left out is still picked.
            on_sheet = [t for t in tracks if t.scenery and self._zones.zone(t.place, t.side) == "sheet"]
            named = self._colours.name([track for track in tracks if track not in on_sheet])
        else:
            named = {track: ColourChoice(track.told_colour or track.sighting.colour, 1) for track in tracks}
        return {
            track: Die(
                track.told_value or track.sighting.value,
                choice.colour or "other",
                *view.point(track.place),
                size=track.side / abs(view.turn),
                sure=(track.sighting.sure or bool(track.told_value)) and choice.confidence >= SURE_COLOUR,
                zone=self._zones.zone(track.place, track.side),
                hidden=track.hidden,
                by_hand=track.by_hand,
            )
            for track, choice in named.items()
        }


def _gist(dice: dict[Track, Die], table: Table) -> object:
    """All that a referee would notice."""
    readings = {track: (die.value, die.colour, die.sure, die.zone, die.hidden) for track, die in dice.items()}
    return readings, table.tray_known, table.hand_in_view
