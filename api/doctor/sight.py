"""What the camera gives: its picture, the light in it, and the size of the dice and cards."""

import contextlib
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from ...engine.message import Message
from ...vision.cards import quads
from ...vision.cards.deck import Deck
from ...vision.cards.finder import CardFinder
from ...vision.dice.finder import DiceFinder
from ...vision.die_or_card import dice_and_cards
from ...vision.photos import FORMAT_OF_SUFFIX, UnreadablePhoto, load_photo
from ...vision.scene.thumbnail import SQUARE, Thumbnail, strongest
from ...vision.scene.visibility import BLURRED
from ...vision.sources import Frame, Outage, UnusableSource, is_address, open_source
from ..session.aiming import LARGEST_DIE, SHORTEST_CARD, SMALLEST_DIE
from .finding import Finding, advice

# Seconds of looking, enough to notice a frozen camera. Its exposure is still settling in the first.
LOOK_FOR, SETTLING = 3.0, 1.0
# Frames a second. With fewer, a throw that lies for a third of a second is missed.
FEWEST_FRAMES = 9
# Pixels along the longer side. In a smaller picture, dice large enough to read leave no room to play.
SMALLEST_PICTURE = 960
# Grey levels. Even on a dark table, a die or a card should reach the first.
DIM, BURNT_OUT = 90, 250
# Shares: of the picture that may burn out, as a white sheet does; of its brightness that may come and go.
MOST_GLARE, MOST_FLICKER = 0.15, 0.02


@dataclass
class Sample:
    name: str
    frame: Frame | None = None
    """The last one."""
    brightness: list[float] = field(default_factory=list[float])
    """Of each frame after the exposure has settled."""
    rate: int | None = None
    outage: str | None = None


def sample_of(name: str) -> Sample:
    """Of any source, or of a photo. Raises `UnusableSource`."""
    if Path(name).suffix.lower() in FORMAT_OF_SUFFIX and not is_address(name):
        try:
            return Sample(name, Frame(0, load_photo(Path(name))))
        except UnreadablePhoto as cause:
            raise UnusableSource(name, str(cause)) from None
    with contextlib.closing(open_source(name)) as source:
        sample, times = Sample(source.name), list[float]()
        for arrival in source.frames():
            sample.outage = arrival.reason if isinstance(arrival, Outage) else None
            if isinstance(arrival, Frame):
                sample.frame = arrival
                times.append(arrival.t)
                if arrival.t - times[0] >= SETTLING:
                    sample.brightness.append(float(np.median(Thumbnail.of(arrival).grey)))
            if arrival.t - (times[0] if times else 0) >= LOOK_FOR:
                source.close()
    if len(times) > 1:
        sample.rate = round((len(times) - 1) / (times[-1] - times[0]))
    return sample


def no_camera(cause: str | None = None) -> Iterator[Finding]:
    if cause:
        yield Finding("camera", "problem", "camera-unusable", {"cause": cause}, advice("camera"))
    else:
        yield Finding("camera", "warning", "no-camera", advice=advice("no-camera", system=sys.platform))
    yield from _unseen()


def examine(sample: Sample, dice: DiceFinder, deck: Deck) -> Iterator[Finding]:
    if sample.outage or sample.frame is None:
        yield Finding(
            "camera", "problem", sample.outage or "camera-lost", {"source": sample.name}, advice("camera")
        )
        yield from _unseen()
        return
    yield _camera(sample, sample.frame)
    yield light(Thumbnail.of(sample.frame), sample.brightness)
    yield from _pieces(sample.frame, dice, CardFinder(deck))


def light(thumbnail: Thumbnail, brightness: Sequence[float]) -> Finding:
    grey = thumbnail.grey
    glare = float((grey >= BURNT_OUT).mean())
    steps = (
        np.abs(np.diff(brightness)) / max(statistics.fmean(brightness), 1) if len(brightness) > 2 else [0.0]
    )
    flicker = float(np.median(steps))
    measured = {
        "brightness": round(float(grey.mean()) / 2.55),
        "glare": round(100 * glare),
        "flicker": round(100 * flicker),
    }
    faults = {
        "too-dark": cv2.blur(strongest(thumbnail.colour), SQUARE.shape).max() < DIM,
        "glare": glare > MOST_GLARE,
        "featureless": cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, SQUARE).max() < BLURRED,
        "flicker": flicker > MOST_FLICKER,
    }
    fault = next((name for name, present in faults.items() if present), None)
    if fault:
        return Finding("light", "warning", fault, measured, advice(fault))
    return Finding("light", "ok", "good-light", measured)


def _unseen() -> Iterator[Finding]:
    yield Finding("light", "skipped", "no-picture")
    yield Finding("dice", "skipped", "no-picture")


def _camera(sample: Sample, frame: Frame) -> Finding:
    measured = {"source": sample.name, "width": frame.size[0], "height": frame.size[1]}
    reason = "picture" if sample.rate is None else "frames"
    measured |= {} if sample.rate is None else {"rate": sample.rate}
    if max(frame.size) < SMALLEST_PICTURE:
        return Finding("camera", "warning", reason, measured, advice("few-pixels"))
    if sample.rate is not None and sample.rate < FEWEST_FRAMES:
        return Finding("camera", "warning", reason, measured, advice("few-frames"))
    return Finding("camera", "ok", reason, measured)


def _pieces(frame: Frame, dice_finder: DiceFinder, card_finder: CardFinder) -> Iterator[Finding]:
    # Thoroughly, so that dice too small for live play are still measured.
    dice, cards = dice_and_cards(
        dice_finder.find(frame.picture, thorough=True), card_finder.find(frame.picture)
    )
    if dice:
        pixels, unsure = round(statistics.median(die.side for die in dice)), sum(not die.sure for die in dice)
        remedies = {
            "aim-dice-too-small": pixels < SMALLEST_DIE,
            "aim-dice-too-large": pixels > LARGEST_DIE * max(frame.size),
            "doctor-advice-unsure": unsure > 0,
        }
        remedy = next((Message(key) for key, needed in remedies.items() if needed), None)
        measured = {"count": len(dice), "pixels": pixels, "least": SMALLEST_DIE, "unsure": unsure}
        yield Finding("dice", "warning" if remedy else "ok", "dice", measured, remedy)
    else:
        yield Finding("dice", "skipped", "no-dice", advice=None if cards else Message("aim-no-dice"))
    if cards:
        pixels = round(statistics.median(quads.length(card.quad) for card in cards))
        remedy = Message("aim-cards-too-small") if pixels < SHORTEST_CARD else None
        measured = {"count": len(cards), "pixels": pixels, "least": SHORTEST_CARD}
        yield Finding("cards", "warning" if remedy else "ok", "cards", measured, remedy)
