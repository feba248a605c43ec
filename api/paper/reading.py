"""Reads the sheet in a picture, or says what is wrong with the picture and how to aim better."""

import threading
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from ...engine.menus import sentences
from ...engine.message import Message
from ...engine.paper import PaperKit, SheetCheck, SheetLayout
from ...vision.network import Array
from ...vision.sheets.finder import SheetFinder, UnusableSheet

Heading = Callable[[complex], str]
"""Gives "left", "right", "away" or "towards" for a step in the picture, as the player would take it."""

FILLS_PICTURE = 0.95  # of its width or height; no sideways move brings such a sheet into view

_one_at_a_time = threading.Lock()


class ReadSheet(NamedTuple):
    check: SheetCheck
    straight: Array
    """The sheet alone, upright and flat."""


class NoSheet(NamedTuple):
    fault: str
    advice: Message


@cache
def finder_of(layout: SheetLayout) -> SheetFinder:
    return SheetFinder(layout)


def read_sheet(
    paper: PaperKit, picture: Array, rules: Mapping[str, str], heading: Heading | None = None
) -> ReadSheet | NoSheet:
    """With a `heading` the camera is fixed, and the advice is to move the sheet."""
    try:
        with _one_at_a_time:
            found = finder_of(paper.layout).read(picture)
    except UnusableSheet as unusable:
        fault = Message(f"photo-{unusable.fault}", {"game": paper.game_title})
        return NoSheet(unusable.fault, sentences(fault, _how_to_aim(unusable, picture, heading)))
    return ReadSheet(paper.check(found.cells, rules), found.straight)


def as_in_the_picture(step: complex) -> str:
    """The `Heading` of someone at the bottom of the picture."""
    if abs(step.real) > abs(step.imag):
        return "right" if step.real > 0 else "left"
    return "towards" if step.imag > 0 else "away"


def _how_to_aim(unusable: UnusableSheet, picture: Array, heading: Heading | None) -> Message | None:
    moved = "sheet" if heading else "camera"
    if unusable.fault == "too-small":
        return Message(f"photo-{moved}-closer")
    if unusable.fault != "cut-off" or unusable.corners is None:
        return None
    corners = unusable.corners / picture.shape[1::-1]
    low, high = corners.min(0), corners.max(0)
    if (high - low).max() > FILLS_PICTURE:
        return Message(f"photo-{moved}-further")
    beyond = complex(*((high - 1).clip(0) - (-low).clip(0)).tolist())
    return Message(f"photo-sheet-{heading(-beyond)}" if heading else f"aim-move-{as_in_the_picture(beyond)}")
