"""Turns actions into movement: a hand that fetches, hides and carries dice, and dice that tumble to rest."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from ..film import Segment, eased, reach_seconds
from .script import Action, Call, Point, Spot

# Millimetres. The hand waits beyond the bottom of the picture, and grips a die this far ahead of its palm.
OUT_OF_VIEW = 310.0
GRIP = 30.0
RELEASE_Y = 150.0
# Seconds for which the hand lays a die down, and in which a die without a hand slides.
GRASP = 0.13
SLIDE = 0.3
COCKED_DEGREES = 38.0
PALM_HEIGHT = 22.0
ON_THE_PALM = ((-11, -20), (11, -19), (-12, 2), (10, 3), (-11, 24), (11, 24))


@dataclass(frozen=True)
class Pose:
    spot: Spot
    lift: float = 0
    tumble: float = 0
    held: bool = False


@dataclass(frozen=True)
class Hand:
    x: float
    y: float
    shape: Literal["grip", "flat", "palm"] = "grip"


@dataclass(frozen=True)
class Moment:
    dice: Mapping[str, Pose]
    hand: Hand | None


DiceSegment = Segment[Moment, Call]


class Animator:
    """Turns each action into segments of film.

    Without `hands`, dice slide and roll by themselves. With `lingering`, the hand waits in view.
    """

    def __init__(self, rng: Random, *, hands: bool = True, lingering: bool = False) -> None:
        self._rng, self._hands = rng, hands
        self._home = (40.0, 190.0 if lingering else OUT_OF_VIEW)
        self._hand = Hand(*self._home)
        self._lying: dict[str, Spot] = {}

    def wait(self, seconds: float) -> DiceSegment:
        dice, hand = self._poses(), self._hand
        if not self._hands or hand.y >= OUT_OF_VIEW:
            return Segment(seconds, lambda _: Moment(dice, None), still=True)

        def fidget(share: float) -> Moment:
            sway = math.sin(share * math.pi) * math.sin(share * seconds * 5)
            return Moment(dice, replace(hand, x=hand.x + 3 * sway, y=hand.y + 2 * sway))

        return Segment(seconds, fidget)

    def perform(self, action: Action) -> Iterator[DiceSegment]:
        if action.kind == "wait":
            yield replace(self.wait(action.rest), calls=action.calls)
            return
        if action.kind == "throw":
            yield from self._throw(action)
        elif action.kind == "carry":
            yield from self._carry(action) if self._hands else [self._slide(action)]
        elif self._hands:
            yield from self._touch(action) if action.kind == "touch" else self._show(action)
        yield self.wait(action.rest)

    def _poses(self) -> dict[str, Pose]:
        return {name: Pose(spot, tumble=COCKED_DEGREES * spot.cocked) for name, spot in self._lying.items()}

    def _reach(self, point: Point, shape: Literal["grip", "flat"] = "grip") -> DiceSegment:
        dice, start, end = self._poses(), self._hand, Hand(point[0], point[1], shape)
        self._hand = end
        seconds = reach_seconds(math.dist((start.x, start.y), point))
        return Segment(seconds, lambda share: Moment(dice, _between(start, end, eased(share))))

    def _take(self, action: Action) -> Iterator[DiceSegment]:
        for name in sorted(action.dice.keys() & self._lying.keys(), key=lambda name: self._lying[name].point):
            if self._hands:
                yield self._reach((self._lying[name].x, self._lying[name].y + GRIP))
            del self._lying[name]

    def _carry(self, action: Action) -> Iterator[DiceSegment]:
        yield from self._take(action)
        laid = {name: spot for name, spot in action.dice.items() if spot}
        x, y = (sum(spot.point[axis] for spot in laid.values()) / len(laid) for axis in (0, 1))
        yield self._reach((x, y + GRIP))
        self._lying |= laid
        yield self.wait(GRASP)
        yield replace(self._reach(self._home), calls=action.calls)

    def _slide(self, action: Action) -> DiceSegment:
        before = self._poses()
        laid = {name: spot for name, spot in action.dice.items() if spot}
        self._lying |= laid

        def slide(share: float) -> Moment:
            def moved(old: Spot, new: Spot) -> Pose:
                return Pose(
                    replace(old, x=old.x + (new.x - old.x) * share, y=old.y + (new.y - old.y) * share)
                )

            return Moment(
                before | {name: moved(before[name].spot, spot) for name, spot in laid.items()}, None
            )

        return Segment(SLIDE, slide, action.calls)

    def _touch(self, action: Action) -> Iterator[DiceSegment]:
        for name in action.dice:
            yield self._reach((self._lying[name].x, self._lying[name].y + GRIP), "flat")
            yield self.wait(self._rng.uniform(0.5, 1.5))
        yield self._reach(self._home)

    def _show(self, action: Action) -> Iterator[DiceSegment]:
        yield from self._take(action)
        yield self._reach((0, OUT_OF_VIEW))
        lying, start, end = self._poses(), Hand(0, OUT_OF_VIEW, "palm"), Hand(0, 90, "palm")
        spots = [(name, spot) for name, spot in action.dice.items() if spot]

        def holding(share: float) -> Moment:
            hand = _between(start, end, eased(share))
            held = {
                name: Pose(replace(spot, x=hand.x + x, y=hand.y + y), held=True)
                for (name, spot), (x, y) in zip(spots, ON_THE_PALM, strict=False)
            }
            return Moment(lying | held, hand)

        yield Segment(0.4, holding)
        yield Segment(1.2, lambda _: holding(1))
        yield Segment(0.4, lambda share: holding(1 - share))

    def _throw(self, action: Action) -> Iterator[DiceSegment]:
        yield from self._take(action)
        release = (self._rng.uniform(-60, 60), RELEASE_Y)
        if self._hands:
            yield self._reach((release[0], RELEASE_Y + 70))
            yield self._reach((release[0], RELEASE_Y + GRIP))
        lying, start, home = self._poses(), self._hand, Hand(*self._home)
        landing = {name: spot for name, spot in action.dice.items() if spot}
        flights = {name: self._flight(release, spot) for name, spot in landing.items()}
        ends = {name: self._rng.uniform(0.6, 1) for name in flights}
        last = max(ends.values(), default=1)
        self._lying |= landing
        self._hand = home

        def rolling(share: float) -> Moment:
            flying = {name: flight(min(share * last / ends[name], 1)) for name, flight in flights.items()}
            hand = _between(start, home, eased(min(share * 1.6, 1)))
            return Moment(lying | flying, hand if self._hands and hand.y < OUT_OF_VIEW else None)

        yield Segment(self._rng.uniform(0.7, 1.0), rolling, action.calls)

    def _flight(self, start: Point, end: Spot) -> Callable[[float], Pose]:
        faces = [end.value, *(self._rng.randint(1, 6) for _ in range(8))]
        quarters, twist = self._rng.uniform(4, 7), self._rng.uniform(-200, 200)
        x, y = start[0] + self._rng.uniform(-15, 15), start[1] + self._rng.uniform(-10, 10)

        def at(share: float) -> Pose:
            left = math.pow(1 - share, 1.6)
            face: int = round(quarters * left)
            spot = Spot(
                faces[face], end.x + (x - end.x) * left, end.y + (y - end.y) * left, end.spin + twist * left
            )
            tumble = (quarters * left - face) * 90 + COCKED_DEGREES * end.cocked * (1 - left)
            return Pose(spot, 18 * left * abs(math.sin(9 * share)), tumble)

        return at


def _between(start: Hand, end: Hand, share: float) -> Hand:
    return replace(end, x=start.x + (end.x - start.x) * share, y=start.y + (end.y - start.y) * share)
