"""Turns frames into scenes: sight, shake, light, rest and hands are worked out here, once for any game."""

import math
from dataclasses import replace

import cv2

from ...engine.table import View
from ..network import Array
from ..sources import Frame
from .background import Background, Foreground
from .focus import Focus, Hunting
from .hands import HandFinder
from .light import Light
from .motion import FEWEST_PIXELS, MOVED, SHAKY_SLACK, STEADY_SLACK, Motion, changed, movement
from .relocation import relocate
from .scene import Beginning, Scene
from .shake import Shake
from .thumbnail import Thumbnail, reframed
from .visibility import Blindness, Visibility

# Seconds without sight before that is said. A sleeve passes the lens in less.
BLIND_AFTER = 1.0
# Seconds without a usable frame in which a move may have been missed.
GAP = 1.5
# Seconds between tries to find the table in a picture of another shape, which is blurred at first, and
# after which it is taken for another table.
RELOCATE_EVERY, RELOCATE_FOR = 0.3, 1.0
# Seconds between checks for a camera that creeps too slowly to show as motion.
CREEP_EVERY = 1.0
# When this share of the picture changes at once, it is a cut in a film or a lamp, not a hand.
A_CUT = 0.45
# Seconds after which what lies still counts as the bare table.
FOR_GOOD_AFTER = 20.0


class SceneStage:
    """Decides whether a frame shows the table, and whether it goes on from the one before."""

    def __init__(self, follows_arms: bool, most_blur: float) -> None:
        """`most_blur` is in palms."""
        self.blindness: Blindness | None = None
        """Why the table has been out of sight for a while."""
        self.reshaped_at: float | None = None
        """Set while the table is being looked for in a picture of another shape."""
        self._follows_arms, self._most_blur = follows_arms, most_blur
        self._visibility, self._focus = Visibility(), Focus()
        self._take: _Take | None = None
        self._saw_at: float | None = None
        self._tried_at = -math.inf

    @property
    def is_lost(self) -> bool:
        """Whether it is not known where the table is in the picture."""
        return self._take is None or self.reshaped_at is not None

    def see(self, frame: Frame, palm: float) -> Scene | None:
        """None if the table is not to be seen. `palm` is a palm's width, as a distance between places."""
        t, thumbnail = frame.t, Thumbnail.of(frame)
        saw_at = self._saw_at = t if self._saw_at is None else self._saw_at
        blindness = self._visibility.blindness(t, thumbnail)
        self.blindness = blindness if t - saw_at >= BLIND_AFTER else None
        if blindness:
            return None
        self._saw_at, take = t, self._take
        was_blurred, zoom = self._focus.is_lost, abs(take.last_followed.view.turn) if take else 1
        has_softened = take is not None and take.is_blurred
        self._focus.see(frame, thumbnail, self._most_blur * palm / zoom, has_softened)
        self.blindness = "too-blurred" if self._focus.is_lost else None
        own_view = View(thumbnail.grey.shape[0] / thumbnail.grey.shape[1])
        if take is None:
            return self._begin(frame, thumbnail, own_view, "new-table")
        if frame.size == take.last_followed.frame.size and self.reshaped_at is None:
            scene = take.see(frame, thumbnail, palm)
            return replace(scene, interrupted=t - saw_at > GAP or (was_blurred and not self._focus.is_lost))

        self.reshaped_at = t if self.reshaped_at is None else self.reshaped_at
        if t - self._tried_at < RELOCATE_EVERY:
            return None
        self._tried_at, before = t, take.last_followed
        view = relocate(before.frame.picture, before.view, frame.picture)
        if view is None and t - self.reshaped_at < RELOCATE_FOR:
            return None
        scene = self._begin(frame, thumbnail, view or own_view, "same-table" if view else "new-table")
        return replace(scene, interrupted=True)

    def absorb(self, where: Array) -> None:
        """From now on, the table looks as it does in the last scene wherever this mask is set."""
        if self._take:
            self._take.absorb(where)

    def _begin(self, frame: Frame, thumbnail: Thumbnail, view: View, beginning: Beginning) -> Scene:
        self._take, self.reshaped_at = _Take(frame, thumbnail, view, self._follows_arms), None
        return replace(self._take.last_followed, beginning=beginning)


class _Take:
    """A run of frames of one shape, each of which is compared with the one before."""

    def __init__(self, frame: Frame, thumbnail: Thumbnail, view: View, follows_arms: bool) -> None:
        now, shape = Background(thumbnail.levels, view), thumbnail.grey.shape
        self._foreground, self._motion = Foreground(now, now, now), Motion.none(frame.t, shape)
        self._shake, self._hands = Shake(frame.t, thumbnail.grey, view), HandFinder(shape, view, follows_arms)
        self._light, self._hunting = Light(), Hunting(frame.t, thumbnail.levels, view)
        self._checked_at, self._shaken_at = frame.t, -math.inf
        self.last_followed = Scene(frame, self._foreground, self._motion, self._hands.hands)
        """The last scene in which it was known where the camera pointed."""

    @property
    def is_blurred(self) -> bool:
        return self._foreground.blurred

    @property
    def _is_shaky(self) -> bool:
        return self._motion.t - self._shaken_at < CREEP_EVERY

    def see(self, frame: Frame, thumbnail: Thumbnail, palm: float) -> Scene:
        t, shake = frame.t, self._shake
        before, known, bare = self._foreground.now, self._foreground.known, self._foreground.bare
        was_blurred = self.is_blurred
        moving = movement(thumbnail.levels, before.levels, STEADY_SLACK)
        # On a still table, the comparison above is nearly all the work that a frame gets.
        worth_a_check = cv2.countNonZero(moving) >= FEWEST_PIXELS or t - self._checked_at >= CREEP_EVERY
        worth_a_check |= was_blurred
        if worth_a_check:
            self._checked_at = t
            shake.follow(t, thumbnail.grey, self._hands.hands.mask, self._light.is_uneven)
        if shake.view != before.view:
            self._shaken_at = t
        if worth_a_check or self._light.is_uneven:
            # The light is judged against the known table, so only once that lies right over the frame.
            table = reframed(known.levels, known.view, shake.view, before.levels)
            palm_pixels = palm / abs(shake.view.turn) * table.shape[1]
            frame, thumbnail = self._light.evened(frame, thumbnail, table, palm_pixels)
        levels = thumbnail.levels
        blurred = self._hunting.is_blurred(t, levels, shake.view, worth_a_check)
        if shake.view != before.view or blurred or was_blurred:
            moving = movement(levels, reframed(before.levels, before.view, shake.view, levels), SHAKY_SLACK)
        elif self._light.is_uneven:
            moving = movement(levels, before.levels, STEADY_SLACK)
        now, is_cut = Background(levels, shake.view), cv2.countNonZero(moving) > A_CUT * moving.size
        foreground = self._foreground = Foreground(now, known, now if is_cut else bare, blurred)
        motion = self._motion = self._motion.then(t, moving, before.view, shake.view)
        if worth_a_check:
            self._hands.look(foreground, t, palm)
        self._hands.follow_arms(foreground, motion, palm)
        scene = Scene(frame, foreground, motion, self._hands.hands, shaky=self._is_shaky, adrift=shake.lost)
        self.last_followed = self.last_followed if shake.lost else scene
        return scene

    def absorb(self, where: Array) -> None:
        self._hands.forget(where)
        foreground = self._foreground
        for_good = cv2.bitwise_and(where, self._motion.calm(FOR_GOOD_AFTER))
        if self._light.is_uneven:
            # The light is judged against the known table, so its small errors there would add up.
            where = where & changed(foreground.now.levels, foreground.known_levels, MOVED // 2, 0)
        self._foreground = foreground.absorbing(where, for_good, self._is_shaky)
