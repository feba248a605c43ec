"""Films of Beverbende."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...cards.dealt import TABLE_SIZE, camera_over
from ...cards.own_deck import own_deck
from ...simulator.render import Rendering
from ...simulator.scene import Flat, Scene, Sprite
from ..conditions import EASY, Conditions, empty_table
from ..film import GRAIN, Film, Segment, eased, reach_seconds
from ..renderer import FrameRenderer, Window
from .arm import SHOULDER, Arm
from .play import CardPlay
from .script import Disturbance, Planted, Reach, Rest, Said, Shown

# Millimetres: the height of a card in a hand, and how far around it a lying card changes the picture.
HELD_HEIGHT, CARD_REACH = 14.0, 16.0
# How many frames of sensor noise are reused.
GRAINS = 3
# Seconds of bare table before the deal.
OPENING = 0.3
# Seconds. Segments last whole frames; after a first one this short, rounding moves no frame into the next.
FIRST_SEGMENT = 1e-6


@dataclass(frozen=True)
class Moment:
    scene: Scene
    lying: tuple[Shown, ...]
    above: tuple[Flat, ...]
    """Hands, and the cards in them."""


CardSegment = Segment[Moment, Said | Planted]


class CardFilm(Film[Moment, Said | Planted]):
    """A film of a `CardPlay`. Empty hands go on resting for as long as `waits` says so."""

    def __init__(
        self,
        seed: int,
        play: CardPlay,
        conditions: Conditions = EASY,
        deck: Mapping[str, Sprite] | None = None,
        surface: Sprite | None = None,
        waits: Callable[[], bool] = lambda: False,
    ) -> None:
        self._play, self._conditions, self._deck, self._waits = play, conditions, deck or own_deck(), waits
        rng = self._rng = np.random.default_rng(seed)
        scene = empty_table(rng, conditions, TABLE_SIZE[0], surface)
        camera = camera_over(scene.camera.width, scene.camera.height, scene.camera.tilt, 0.93)
        self._renderer = FrameRenderer(replace(scene, camera=replace(camera, roll=scene.camera.roll)), rng)
        self._arms = [Arm.random(rng, conditions, *seat) for seat in play.table.seats]
        self._lying: tuple[Shown, ...] = ()
        self._drawn_cards: set[Shown] = set()
        self._hand: complex | None = None
        self._holding: str | None = None
        shape = (camera.height, camera.width, 3)
        grains = [rng.integers(0, 2 * GRAIN + 1, shape, np.uint8) for _ in range(GRAINS * conditions.flicker)]
        super().__init__(self._perform(), conditions, grains)

    def point(self, place: complex) -> complex:
        """Where a place of the table is in the picture now, in picture widths."""
        camera = self._renderer.scene.camera
        return complex(*camera.project(np.array([[place.real, place.imag, 0]]))[0]) / camera.width

    def labels(self) -> dict[str, Any]:
        calls = [
            {"t": round(cue.t, 3), "kind": cue.call.kind, "reason": cue.call.reason}
            for cue in self.cues
            if isinstance(cue.call, Planted)
        ]
        game = self._play.opening
        return {"players": game.players, "rules": game.rules, "moves": self._play.lines, "calls": calls}

    def _perform(self) -> Iterator[CardSegment]:
        yield Segment(FIRST_SEGMENT, lambda _: self._moment())
        yield from self._rest(self._frames_of_rest(OPENING) - 1)
        for beat in self._play.beats():
            if isinstance(beat, Reach):
                yield from self._reach(beat)
            elif isinstance(beat, Rest):
                yield from self._rest(self._frames_of_rest(beat.seconds))
            elif isinstance(beat, Disturbance):
                self._disturb(beat)
            else:
                yield Segment(0, lambda _: self._moment(), (beat,))

    def _frames_of_rest(self, seconds: float) -> int:
        return max(round(seconds * self._conditions.pauses * self._rate), 3)

    def _rest(self, frames: int) -> Iterator[CardSegment]:
        yield Segment(frames / self._rate, lambda _: self._moment(), still=not self._conditions.hand_lingers)
        while not self._holding and self._waits():
            yield Segment(1 / self._rate, lambda _: self._moment())

    def _reach(self, reach: Reach) -> Iterator[CardSegment]:
        arm, home = self._arms[reach.seat], self._out_of_view(reach.seat)
        start, end = home if self._hand is None else self._hand, home if reach.to is None else reach.to
        frames = math.ceil(reach_seconds(abs(end - start)) * self._rate)

        def on_the_way(share: float) -> Moment:
            place = start + (end - start) * eased(round(share * frames) / frames)
            return self._moment(*self._hand_at(arm, place))

        if self._conditions.hands or self._holding:
            yield Segment(frames / self._rate, on_the_way)
        self._lying, self._holding, self._hand = reach.lying, reach.holding, reach.to
        stays = round(reach.stays * self._rate) / self._rate
        yield Segment(stays, lambda _: self._moment(*self._hand_at(arm, end)))

    def _out_of_view(self, seat: int) -> complex:
        """Where a player's hand waits."""
        place, step = self._play.table.seats[seat][0], self._arms[seat].outward * 20
        camera = self._renderer.scene.camera
        while 0 < self.point(place).real < 1 and 0 < self.point(place).imag < camera.height / camera.width:
            place += step
        return place + 5 * step

    def _hand_at(self, arm: Arm, place: complex) -> Iterator[Flat]:
        hand = arm.reaching(place)
        if self._holding:
            yield Flat(self._deck[self._holding], place.real, place.imag, hand.angle, HELD_HEIGHT)
        if self._conditions.hands:
            yield hand

    def _moment(self, *above: Flat) -> Moment:
        if self._conditions.hands and self._conditions.hand_lingers:
            # The first player's other hand fidgets at the table's edge.
            arm, table = self._arms[0], self._play.table
            place = table.place(0, table.size + 2) + arm.outward * 35 + 2 * math.sin(self._t * 2)
            above += (replace(arm, shoulder=place + arm.outward * SHOULDER).reaching(place),)
        return Moment(self._renderer.scene, self._lying, above)

    def _disturb(self, disturbance: Disturbance) -> None:
        scene, rng = self._renderer.scene, self._rng
        if disturbance.kind == "bump":
            camera, (x, y) = scene.camera, rng.uniform(-14, 14, 2).tolist()
            roll, tilt = rng.uniform(-3, 3), abs(camera.tilt + rng.uniform(-1, 1))
            scene = replace(scene, camera=replace(camera, target=(x, y), roll=roll, tilt=tilt))
        else:
            kelvin, exposure = 1e6 / rng.uniform(150, 300), rng.uniform(0.7, 1.1)
            lamp = replace(scene.lamp, kelvin=kelvin, exposure=exposure, seed=int(rng.integers(2**31)))
            scene = replace(scene, lamp=lamp)
        self._renderer, self._drawn_cards = FrameRenderer(scene, rng), set()

    def _draw(self, moment: Moment) -> Rendering:
        renderer, changed = self._renderer, self._drawn_cards ^ set(moment.lying)
        self._drawn_cards = set(moment.lying)
        # In a fixed order, since each window draws its noise from the film's seed.
        for window in sorted({window for card in changed if (window := self._window(card))}):
            left, top, right, bottom = window
            middle = complex(*renderer.scene.camera.on_table((left + right) / 2, (top + bottom) / 2))
            near = (
                card for card in moment.lying if abs(card.place - middle) < 2 * self._deck[card.side].height
            )
            renderer.redraw(window, map(self._flat, near))
        picture = renderer.picture.copy() if moment.above else renderer.picture
        for flat in moment.above:
            renderer.overlay(picture, flat)
        return Rendering(picture, ())

    def _flat(self, card: Shown) -> Flat:
        return Flat(self._deck[card.side], card.place.real, card.place.imag, card.angle, card.height)

    def _window(self, card: Shown) -> Window | None:
        camera = self._renderer.scene.camera
        return camera.window(camera.project(self._flat(card).corners()), CARD_REACH * camera.pixels_per_mm)
