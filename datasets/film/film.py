"""Plays a script out in time, and gives its frames and what a referee should have said by then."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import cv2

from ..simulator.paint import Array
from ..simulator.render import Rendering
from .conditions import Conditions, flicker_gain, swayed

# Millimetres a second, and the least seconds that a reach takes.
HAND_SPEED, SHORTEST_REACH = 750.0, 0.16
# Seconds of stillness after which a sparing film gives one frame in so many.
SETTLING, SPARED = 0.6, 3
# The most grey levels by which sensor noise changes a pixel.
GRAIN = 3

MomentT = TypeVar("MomentT")
"""Where the pieces and the hands are. Equal moments look the same."""
CallT = TypeVar("CallT")
"""Something that a referee should say, or be told."""


@dataclass(frozen=True)
class Segment(Generic[MomentT, CallT]):
    """One movement or rest of a film."""

    seconds: float
    at: Callable[[float], MomentT]
    """Takes how far the segment has got, from 0 to 1."""
    calls: tuple[CallT, ...] = ()
    """Due as it ends."""
    still: bool = False


@dataclass(frozen=True)
class Cue(Generic[CallT]):
    """A call, and the time in the film at which it becomes due."""

    t: float
    call: CallT


class Film(ABC, Generic[MomentT, CallT]):
    """A simulated film, which is played once, forwards. A subclass draws its kind of pieces.

    Under a flickering lamp, the frames take turns at the `grains` of sensor noise.
    """

    def __init__(
        self,
        segments: Iterator[Segment[MomentT, CallT]],
        conditions: Conditions,
        grains: Sequence[Array] = (),
    ) -> None:
        self.cues: list[Cue[CallT]] = []
        """The calls that have become due so far."""
        self._conditions, self._grains = conditions, grains
        self._t, self._rate = 0.0, 30.0
        self._segments, self._segment, self._started = segments, next(segments, None), 0.0
        self._drawn: tuple[tuple[MomentT, tuple[float, ...]], Rendering] | None = None

    @abstractmethod
    def labels(self) -> dict[str, Any]:
        """What has happened so far, for a JSON file beside the film."""

    @abstractmethod
    def _draw(self, moment: MomentT) -> Rendering:
        """The moment as a steady camera sees it under a steady lamp."""

    def at(self, t: float) -> Rendering | None:
        """The frame at a time, or None once the film has ended. A table at rest is drawn only once."""
        self._t = t
        while self._segment and t >= self._started + self._segment.seconds:
            self._started += self._segment.seconds
            self.cues += [Cue(self._started, call) for call in self._segment.calls]
            self._segment = next(self._segments, None)
        if self._segment is None:
            return None
        moment, sway = self._segment.at((t - self._started) / self._segment.seconds), self._conditions.sway(t)
        if self._drawn is None or self._drawn[0] != (moment, sway):
            self._drawn = (moment, sway), swayed(self._draw(moment), sway)
        rendering = self._drawn[1]
        picture = self._flickered(rendering.picture) if self._conditions.flicker else rendering.picture
        picture = self._conditions.faults.spoil(picture, t)
        return rendering if picture is rendering.picture else replace(rendering, picture=picture)

    def frames(self, rate: float, sparing: bool = False) -> Iterator[tuple[float, Rendering]]:
        """Each frame and its time. With `sparing`, a table that stays still is filmed only now and then."""
        self._rate = rate
        for count in itertools.count():
            segment, t = self._segment, count / rate
            resting = segment and segment.still and SETTLING < t - self._started < segment.seconds - 1 / rate
            if sparing and resting and count % SPARED and self._conditions.are_steady:
                continue
            rendering = self.at(t)
            if rendering is None:
                return
            yield t, rendering

    def _flickered(self, picture: Array) -> Array:
        gain = flicker_gain(self._t)
        if not self._grains:
            return cv2.convertScaleAbs(picture, alpha=gain)
        grain = self._grains[round(self._t * self._rate) % len(self._grains)]
        return cv2.addWeighted(picture, gain, grain, 1, -GRAIN)


def reach_seconds(millimetres: float) -> float:
    return max(millimetres / HAND_SPEED, SHORTEST_REACH)


def eased(share: float) -> float:
    """How far a hand has come after a share of its time: it starts and stops gently."""
    return share * share * (3 - 2 * share)
