"""Films of dice: plain throws, and turns or games of Clever."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from ...simulator import clever_props, hands
from ...simulator.die_styles import clever_dice, random_die
from ...simulator.render import DieLabel, Rendering
from ...simulator.scene import DieStyle, Flat, PlacedDie, Scene, Sprite
from ..conditions import EASY, Conditions, empty_table
from ..film import Film
from ..renderer import FrameRenderer, Window
from .animation import PALM_HEIGHT, Animator, Moment, Pose
from .clever_play import CleverPlay
from .dice_play import dice_play
from .hand import HandCutOuts
from .script import SHEETS, TABLE_WIDTH, TRAY, TRAY_OUTLINE, Action, Call, Point

# Seconds of bare table before the first action.
OPENING = 0.6
# Millimetres around a die and the foot of its shadow within which it changes the picture.
DIE_REACH = 17.0


class DiceFilm(Film[Moment, Call]):
    """A film of these actions. Each frame comes with a label for each die in it."""

    def __init__(
        self,
        seed: int,
        scene: Scene,
        styles: Mapping[str, DieStyle],
        actions: Iterable[Action],
        conditions: Conditions,
    ) -> None:
        self._styles, self._scene = styles, scene
        self._renderer = FrameRenderer(scene, np.random.default_rng(seed))
        self._hand = HandCutOuts(seed, scene, conditions)
        self._palm = hands.hand(np.random.default_rng(seed), 0.2, palm_up=True)
        self._dice: dict[str, tuple[Pose, Window | None]] = {}
        self._labels: dict[str, DieLabel] = {}
        animator = Animator(Random(seed), hands=conditions.hands, lingering=conditions.hand_lingers)
        performed = itertools.chain.from_iterable(
            animator.perform(replace(action, rest=action.rest * conditions.pauses)) for action in actions
        )
        super().__init__(itertools.chain([animator.wait(OPENING)], performed), conditions)

    @property
    def tray(self) -> tuple[Point, ...]:
        """The tray's outline, in fractions of the picture."""
        camera = self._scene.camera
        pixels = camera.project(np.array([(x, y, 0) for x, y in TRAY_OUTLINE]))
        return tuple((x, y) for x, y in np.clip(pixels / (camera.width, camera.height), 0, 1).tolist())

    def labels(self) -> dict[str, Any]:
        calls = [
            {
                "t": round(cue.t, 3),
                "kind": cue.call.kind,
                "reason": cue.call.reason,
                "dice": [
                    {"value": value, "colour": self._styles[name].name}
                    for name, value in sorted(cue.call.dice)
                ],
            }
            for cue in self.cues
        ]
        return {"tray": self.tray, "calls": calls}

    def _draw(self, moment: Moment) -> Rendering:
        hand, camera = moment.hand, self._scene.camera
        if hand and hand.shape == "palm":
            palm = Flat(self._palm, hand.x, hand.y, height=PALM_HEIGHT)
            dice = [self._placed(name, pose) for name, pose in moment.dice.items()]
            picture, labels = self._renderer.render((0, 0, camera.width, camera.height), [palm], dice)
            return Rendering(picture, tuple(labels))
        self._move_dice(moment.dice)
        rendering = Rendering(self._renderer.picture, tuple(self._labels.values()))
        return self._hand.over(rendering, hand) if hand else rendering

    def _move_dice(self, poses: Mapping[str, Pose]) -> None:
        before = self._dice
        moved = {name for name in (*before, *poses) if poses.get(name) != before.get(name, [None])[0]}
        self._dice = {
            name: (pose, self._window(pose)) if name in moved else before[name]
            for name, pose in poses.items()
        }
        self._labels = {name: label for name, label in self._labels.items() if name not in moved}
        windows = (dice[name][1] for dice in (before, self._dice) for name in sorted(moved & dice.keys()))
        for window in _merged(filter(None, windows)):
            there = {
                self._placed(name, pose): name
                for name, (pose, own) in self._dice.items()
                if own and _meet(own, window)
            }
            if there:
                labels = self._renderer.redraw(window, dice=there)
                self._labels |= {there[label.die]: label for label in labels if there[label.die] in moved}
            else:
                self._renderer.clear(window)

    def _window(self, pose: Pose) -> Window | None:
        camera, lamp = self._scene.camera, self._scene.lamp.direction
        top = np.array([*pose.spot.point, pose.lift + DIE_REACH])
        points = np.array([top, (*pose.spot.point, 0), top - top[2] / lamp[2] * lamp])
        return camera.window(camera.project(points), DIE_REACH * camera.pixels_per_mm)

    def _placed(self, name: str, pose: Pose) -> PlacedDie:
        spot, floor = pose.spot, PALM_HEIGHT * pose.held
        return PlacedDie(
            self._styles[name], spot.value, *spot.point, spot.spin, floor, pose.lift, pose.tumble, pose.held
        )


def clever_film(
    seed: int,
    fouls: Iterable[str | None],
    players: int = 2,
    no_fouls: Sequence[str] = (),
    conditions: Conditions = EASY,
) -> DiceFilm:
    """A film with a turn of Clever for each entry of `fouls`, with that foul in it if the dice allow."""
    return game_film(seed, CleverPlay(Random(seed), players, no_fouls).turns(fouls), players, conditions)


def game_film(
    seed: int,
    actions: Iterable[Action],
    players: int,
    conditions: Conditions = EASY,
    surface: Sprite | None = None,
) -> DiceFilm:
    """A film of any play of Clever, such as the `actions()` of a `GamePlay` or a `FollowingPlay`."""
    rng = np.random.default_rng(seed)
    sheets = (Flat(clever_props.sheet(rng), *point) for point in SHEETS[:players])
    flats = (Flat(clever_props.tray(rng), *TRAY), *sheets)
    styles = clever_dice(rng if conditions.varied else None)
    scene = replace(empty_table(rng, conditions, TABLE_WIDTH, surface), flats=flats)
    return DiceFilm(seed, scene, styles, actions, conditions)


def dice_film(
    seed: int, throws: int | None, hurried: bool = False, conditions: Conditions = EASY
) -> DiceFilm:
    """A film of plain throws, which is endless if `throws` is None."""
    rng = np.random.default_rng(seed)
    make = random_die(rng)
    styles = {f"die {number}": make for number in range(1, 6)} if conditions.varied else clever_dice()
    counts = itertools.count(1)

    def wanted(action: Action) -> bool:
        return throws is None or action.kind != "throw" or next(counts) <= throws

    actions = itertools.takewhile(wanted, dice_play(Random(seed), list(styles), hurried))
    return DiceFilm(seed, empty_table(rng, conditions, TABLE_WIDTH), styles, actions, conditions)


def _meet(one: Window, other: Window) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _merged(windows: Iterable[Window]) -> list[Window]:
    apart: list[Window] = []
    for window in windows:
        while other := next((other for other in apart if _meet(other, window)), None):
            apart.remove(other)
            left, top, right, bottom = zip(window, other, strict=True)
            window = min(left), min(top), max(right), max(bottom)
        apart.append(window)
    return apart
