"""The recogniser for dice: decides when the networks look, and when what they found is a table."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...engine.table import Die, Table, View
from ..network import Array
from ..scene.motion import LONG_AGO, REST
from ..scene.scene import Scene
from ..tracker import Tracker
from ..watcher import Findings, Recogniser
from .arrivals import has_arrivals
from .changes import Rolling, differs, hand_moves_near, has_landed
from .dice_set import SURE_COLOUR, DiceSet
from .matching import DiceMatching
from .palette import ColourChoice
from .search import Finder
from .settling import Settling
from .track import DieTrack
from .zones import Zones

# In die sides: the width of a palm, and how near a moving hand must be to be hiding part of a throw.
PALM = 4.4
HAND_NEAR = 2.5
# Seconds between looks: when something has landed, when only hands and shadows have changed, and when
# a still table holds a die that cannot be read, or has been still for long.
LOOK_AGAIN = 0.12
GLANCE_EVERY = 0.5
DOUBT_EVERY = 2.0
# Seconds for which a table is held back while a die is unclear or may roll, or a hand may hide one.
HOLD_BACK = 0.19
# Seconds after which a die that never lies still is ignored rather than waited for.
LONGEST_WAIT = 3.0
# Seconds for which a die may roll on unseen after the hand that threw it has gone.
ROLLS_ON_FOR = 1.5
# Seconds after which a "hand" that has not stirred is part of the table, such as a box put down.
FURNITURE_AFTER = 8.0


@dataclass(frozen=True)
class _HeldBack:
    table: Table
    dice: dict[DieTrack, Die]
    new: frozenset[DieTrack]
    until: float


class DiceRecogniser(Recogniser):
    """Reads any dice. With a `dice_set`, it reads just those, and looks for their tray and sheets."""

    most_blur = 0.016

    def __init__(self, finder: Finder, dice_set: DiceSet | None = None) -> None:
        self.tracker: Tracker[DieTrack] = Tracker()
        self.dice_set, self.zones = dice_set, Zones()
        self._matching = DiceMatching(finder, self.tracker, len(dice_set.colours) if dice_set else None)
        self._rolling, self._settling = Rolling(), Settling(0)
        self._scenes: deque[Scene] = deque()
        """The last REST seconds."""
        self._first_still: Scene | None = None
        """The first scene after dice rolled, which has been read ahead. The next look compares with it."""
        self._held_back: _HeldBack | None = None
        self._tried_at = self._looked_at = self._checked_at = -math.inf
        self._waiting_since: float | None = None
        """Set while a look is due."""

    @property
    def palm(self) -> float:
        return PALM * self._matching.side

    def see(self, scene: Scene) -> Findings:
        t, scenes = scene.t, self._scenes
        self.zones.follow(scene)
        if scene.beginning:
            scenes.clear()
            self._matching.begin(scene)
        else:
            self._rolling.see(scene, scenes[-1], self._matching.side)
        scenes.append(scene)
        while len(scenes) > 2 and t - scenes[1].t >= REST:
            scenes.popleft()
        if scene.beginning or scene.hand_is_busy or self._waiting_since is None:
            self._settling = Settling(t)
        tray_was_set = self.zones.changed and self._waiting_since is None
        if scene.beginning or scene.interrupted or tray_was_set or self._rolling.at(t):
            self._waiting_since, self._first_still = t, None
        if t - scenes[0].t < REST:
            return Findings(moving=True)
        if any(each.foreground.blurred for each in scenes):
            return Findings(moving=self._waiting_since is not None or self._held_back is not None)

        tables = self._look_if_due(scene)
        if self.zones.mirrored:
            return Findings(tables, mirrored=True)
        waiting, last = self._waiting_since is not None, self.tracker.table
        if self._held_back and t >= self._held_back.until + (LONGEST_WAIT if waiting else 0):
            tables += self.release()
        moving = waiting or self._held_back is not None
        if not tables and not moving and scene.hands.in_view != last.hand_in_view:
            tables = self.tracker.report(self.tracker.pieces, replace(last, hand_in_view=scene.hands.in_view))
        return Findings(tables, moving, _bare_or_read(scene) if self._looked_at == t else None)

    def finish(self) -> Findings:
        scenes, tables = self._scenes, list[Table]()
        if len(scenes) > 1 and (
            not self.tracker.has_reported or scenes[-1].motion.stirred_at > self._looked_at - REST
        ):
            tables = self._look(scenes[-1], scenes[-2])
        return Findings(tables + self.release(), moving=self._waiting_since is not None)

    def release(self) -> list[Table]:
        held, self._held_back = self._held_back, None
        if held is None:
            return []
        # A referee takes its first table as found, so dice that were thrown come after an empty one.
        thrown_at_once = not self.tracker.has_reported and not all(track.scenery for track in held.dice)
        tables = self.tracker.report(held.dice, held.table)
        if not tables:
            # No news for a referee, but the page draws the dice where the camera sees them now.
            self.tracker.revise(held.dice, held.table)
        return [Table(view=held.table.view), *tables] if thrown_at_once else tables

    def learn_tray(self, places: Sequence[complex]) -> None:
        self.zones.learn_tray(places, self._matching.side)

    def correct(self, die: Die, value: int | None, colour: str | None) -> Table:
        """The last table again, after a player has said what one of its dice really shows."""
        if track := self.tracker.track_of(die):
            track.told_value = value or track.told_value
            if colour and self.dice_set:
                self.dice_set.correct(track, colour, list(self.tracker.pieces))
            elif colour:
                track.told_colour = colour
        return self.table_as_told()

    def table_as_told(self) -> Table:
        """The last table again, after what a track was told has been set or taken back."""
        tracker = self.tracker
        dice = self._dice(list(tracker.pieces), tracker.table.view)
        tracker.revise(dice, replace(tracker.table, dice=tuple(dice.values())))
        self._held_back, self._waiting_since = None, self._scenes[-1].t if self._scenes else None
        return tracker.table

    def _look_if_due(self, now: Scene) -> list[Table]:
        scenes, first_still = self._scenes, self._first_still
        if first_still:
            if now.t - first_still.t < REST:
                return []
            self._first_still = None
            return self._look(now, first_still)
        earlier = self._settling.earlier(now, scenes[0]) if self._is_worth_a_look(now) else None
        if earlier is None:
            return []
        self._tried_at = now.t
        still = [each for each in scenes if not self._rolling.shows_a_throw(each)]
        if earlier is scenes[0] and still and earlier not in still:
            # Dice slow down, so a look would nearly always find that they have moved since.
            self._first_still = still[0]
            self._matching.read_ahead(still[0])
            return []
        return self._look(now, earlier)

    def _is_worth_a_look(self, scene: Scene) -> bool:
        t, stirred_at, side = scene.t, scene.motion.stirred_at, self._matching.side
        if self._tried_at == -math.inf:
            return True  # to learn the dice's size, by which their movement is judged
        if self._rolling.at(t) or t - self._tried_at < LOOK_AGAIN:
            return False
        if self._held_back and t >= self._held_back.until:
            return True
        # Under a trembling camera, the fine print of a sheet passes for a hand that never rests.
        busy = scene.hand_is_busy and t - self._looked_at < (GLANCE_EVERY if scene.shaky else LONGEST_WAIT)
        if self._waiting_since is not None and not busy:
            return True
        if stirred_at > self._looked_at - 2 * REST and has_landed(scene, side):
            return True
        has_calmed = self._checked_at < stirred_at + REST <= t
        every = GLANCE_EVERY if t - stirred_at < 3 * DOUBT_EVERY else DOUBT_EVERY
        if busy or (t - self._checked_at < every and not has_calmed):
            return False
        self._checked_at = t
        return self._glance(scene)

    def _glance(self, scene: Scene) -> bool:
        """Whether a comparison with the last look, which needs no network, calls for another."""
        last, side, calm_for = (
            self._matching.last_look,
            self._matching.side,
            scene.t - scene.motion.stirred_at,
        )
        in_doubt = any(not die.sure and not die.hidden for die in self.tracker.table.dice)
        if in_doubt and scene.t - self._looked_at > DOUBT_EVERY and calm_for < 3 * DOUBT_EVERY:
            return True
        if last is None or self._matching.is_disturbed(scene) or differs(scene, last, side):
            return True
        return calm_for < ROLLS_ON_FOR and has_arrivals(scene, last, side)

    def _look(self, now: Scene, earlier: Scene) -> list[Table]:
        matching = self._matching
        since = self._waiting_since = now.t if self._waiting_since is None else self._waiting_since
        if not matching.look(now, earlier, wait_for_rest=now.t - since < LONGEST_WAIT):
            if not now.hand_is_busy and self._settling.rolls_on(now.t, matching.rolling, matching.side):
                self._waiting_since = now.t
            return []
        self._waiting_since, self._looked_at, self._checked_at = None, now.t, now.t
        self.zones.changed = False
        if self.dice_set:
            self.zones.search(now, self._matching.side)
        if self.zones.mirrored:
            return []

        tracks, held = self.tracker.tracks, self._held_back
        # Dice that were held back and have been picked up since were a table of their own, if they were dice.
        tables = self.release() if held and not held.new <= {t for t in tracks if not t.hidden} else []
        dice = self._dice(tracks, now.view)
        table = Table(tuple(dice.values()), (), now.view, self.zones.tray_known, now.hands.in_view)
        new = {track: die for track, die in dice.items() if track not in self.tracker.pieces}
        until = self._held_back.until if self._held_back else now.t + HOLD_BACK
        self._held_back = _HeldBack(table, dice, frozenset(each for each in new if each.sighting.sure), until)
        return tables if now.t < until and self._may_change(new, now, earlier) else tables + self.release()

    def _may_change(self, new: dict[DieTrack, Die], now: Scene, earlier: Scene) -> bool:
        """Whether another look may read these new dice better, or show more of their throw."""
        thrown = [track for track in new if not track.by_hand]
        return (
            any(not die.sure for die in new.values())
            or any(hand_moves_near(now, track.place, HAND_NEAR * track.side) for track in thrown)
            or (bool(thrown) and has_arrivals(now, earlier, self._matching.side))
        )

    def _dice(self, tracks: Sequence[DieTrack], view: View) -> dict[DieTrack, Die]:
        if self.dice_set:
            # A sheet's printed squares look much like dice. A picked die that is left out is still picked.
            printed = [t for t in tracks if t.scenery and self.zones.zone(t.place, t.side) == "sheet"]
            named = self.dice_set.name([track for track in tracks if track not in printed])
        else:
            named = {track: ColourChoice(track.told_colour or track.sighting.colour, 1) for track in tracks}
        return {
            track: Die(
                track.told_value or track.sighting.value,
                choice.colour or "other",
                *view.point(track.place),
                size=track.side / abs(view.turn),
                sure=(track.sighting.sure or bool(track.told_value)) and choice.confidence >= SURE_COLOUR,
                zone=self.zones.zone(track.place, track.side),
                hidden=track.hidden,
                by_hand=track.by_hand,
            )
            for track, choice in named.items()
        }


def _bare_or_read(scene: Scene) -> Array:
    """After a look, all that is at rest and no hand has been accounted for."""
    hands = scene.hands.mask
    is_furniture = scene.t - float(scene.motion.moved_at[hands > 0].max(initial=LONG_AGO)) > FURNITURE_AFTER
    return scene.at_rest(REST, np.zeros_like(hands) if is_furniture else hands)
