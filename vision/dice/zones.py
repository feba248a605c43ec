"""Where the tray and the sheets lie. Outlines are kept as places, so they survive a bumped camera."""

import cmath
import math
from collections.abc import Sequence

import cv2
import numpy as np

from ...engine.table import Point, View, Zone
from ..network import Array
from ..scene.scene import Scene
from ..scene.thumbnail import Thumbnail
from .tray_and_sheets import find_sheets, find_tray, is_mirrored

# Pixels along the picture's long side: the lines of a sheet need about one to the millimetre.
SEARCH_SIZE = 640
# Seconds between two searches. Sheets are pushed about all evening, the box now and then.
SEARCH_EVERY = 3.0
# Die sides. A die on the rim is on the tray; a learned tray reaches this far around the dice seen on it.
RIM = 0.2
LEARNED_REACH = 1.5
# A place further than this from most others was a slip, or the tray has been moved.
LEARNED_SPAN = 4.0
MOST_LEARNED = 12
# Dice seen on a learned tray, from which it is more than one player's slip.
WELL_LEARNED = 3

Outline = list[complex]


class Zones:
    """The tray is told, found by its look, or learned from the dice that go there, in that order."""

    def __init__(self) -> None:
        self.recalled_tray: Sequence[Point] | None = None
        """Where the tray was learned another time. It counts as soon as a lower die goes there again."""
        self.changed = False
        """The tray has been told since the dice were last given their zones."""
        self.mirrored = False
        """The sheets that were last seen are all the wrong way round."""
        self._view = self._first_view = View()
        self._has_begun = self._reads_upright = False
        self._told: Outline | None = None
        self._found: Outline | None = None
        self._learned: Outline | None = None
        self._lower_dice: list[complex] = []
        self._learned_from = 0
        self._sheets: list[Outline] = []
        self._searched_at = -math.inf

    @property
    def tray(self) -> tuple[Point, ...] | None:
        """Its outline in the picture, however that is known."""
        return self._in_picture(self._tray)

    @property
    def tray_known(self) -> bool:
        return bool(self._told or self._found)

    @property
    def learned_tray(self) -> tuple[Point, ...] | None:
        """In the picture, once enough dice have gone there for it to be worth storing."""
        return self._in_picture(self._learned) if self._learned_from >= WELL_LEARNED else None

    @property
    def told_tray(self) -> tuple[Point, ...] | None:
        """The outline that the players gave, in the picture. Setting it forgets what was found or learned."""
        return self._in_picture(self._told)

    @told_tray.setter
    def told_tray(self, outline: Sequence[Point] | None) -> None:
        self._told = [self._view.place(*corner) for corner in outline] if outline else None
        self._found, self._learned, self._lower_dice, self._searched_at = None, None, [], -math.inf
        self.changed = True

    def follow(self, scene: Scene) -> None:
        """Takes note of where the camera points. On a new table, only what was told beforehand holds."""
        told, self._view = self.told_tray if scene.beginning else None, scene.view
        if scene.beginning == "new-table":
            self.mirrored = False
            if self._has_begun:
                told = self.recalled_tray = None
            self.told_tray, self._sheets, self._first_view, self._reads_upright = told, [], scene.view, False

    @property
    def _tray(self) -> Outline | None:
        return self._told or self._found or self._learned

    def _in_picture(self, outline: Outline | None) -> tuple[Point, ...] | None:
        return tuple(map(self._view.point, outline)) if outline else None

    def search(self, scene: Scene, side: float) -> None:
        """Looks for the tray and the sheets now and then. `side` is a die's."""
        if scene.t - self._searched_at < SEARCH_EVERY or (
            scene.hands.in_view and self._searched_at > -math.inf
        ):
            return
        self._searched_at = scene.t
        picture = Thumbnail.of(scene.frame.picture, SEARCH_SIZE).colour
        height, width = picture.shape[:2]

        def places(outline: Array) -> Outline:
            return [scene.view.place((x + 0.5) / width, (y + 0.5) / height) for x, y in outline.tolist()]

        outlines = find_sheets(picture, scene.widths(side) * width)
        # Only the first sheets in view tell: later, an arm on a sheet's head makes that red too.
        wrong_way = (is_mirrored(picture, outline) for outline in outlines)
        self.mirrored = bool(outlines) and not self._reads_upright and all(wrong_way)
        if self.mirrored:
            return
        self._has_begun, self._reads_upright = True, self._reads_upright or bool(outlines)
        sheets = [places(outline) for outline in outlines]
        # An arm at rest may hide a sheet's colours, so one is only forgotten when as many are found again.
        if len(sheets) < len(self._sheets):
            sheets += [old for old in self._sheets if not any(_overlap(old, new) for new in sheets)]
        self._sheets = sheets
        if not self._told and (tray := find_tray(picture)) is not None:
            self._found = places(tray)

    def learn_tray(self, places: Sequence[complex], side: float) -> None:
        new = [place for place in places if all(abs(place - old) > side / 2 for old in self._lower_dice)]
        if not new or self.tray_known:
            return
        spots = self._lower_dice = [*self._lower_dice, *new][-MOST_LEARNED:]
        groups = (
            [other for other in spots if abs(other - spot) < LEARNED_SPAN * side] for spot in spots[::-1]
        )
        around = [cmath.rect(LEARNED_REACH * side, eighth * math.pi / 4) for eighth in range(8)]
        group = max(groups, key=len)
        reached = [spot + step for spot in group for step in around]
        recalled = [self._first_view.place(*corner) for corner in self.recalled_tray or ()]
        if recalled and all(_depth(recalled, spot) > -side for spot in group):
            # Only what lies near tonight's dice, or a tray that shifts a little each evening would grow.
            reached += [at for at in recalled if abs(at - group[-1]) < LEARNED_SPAN * side]
        hull, self._learned_from = cv2.convexHull(_points(reached)), len(group)
        self._learned = [complex(x, y) for x, y in hull.reshape(-1, 2).tolist()]

    def zone(self, place: complex, side: float) -> Zone:
        if self._tray and self.tray_known and _depth(self._tray, place) > -RIM * side:
            return "tray"
        if any(_depth(sheet, place) > 0 for sheet in self._sheets):
            return "sheet"
        return "tray" if self._tray and _depth(self._tray, place) > 0 else "open"


def _points(outline: Outline) -> Array:
    return np.array([(place.real, place.imag) for place in outline], np.float32)


def _depth(outline: Outline, place: complex) -> float:
    """How far inside; negative outside."""
    return cv2.pointPolygonTest(_points(outline), (place.real, place.imag), True)


def _overlap(one: Outline, other: Outline) -> bool:
    return _depth(one, sum(other) / len(other)) > 0
