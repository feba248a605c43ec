"""What must not be seen of the camera's picture, or be told of the cards in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...engine.table import Card, Point

if TYPE_CHECKING:
    from ...vision.sources import Frame

Outline = tuple[Point, ...]

WHOLE_PICTURE: Outline = ((0, 0), (1, 0), (1, 1), (0, 1))


class MaskedFrame(NamedTuple):
    """A frame, and what must not be seen of it."""

    frame: "Frame"
    masks: tuple[Outline, ...] = ()
    veiled: bool = False
    """A card may be on the move or in a hand, where the masks are too late for it."""
    still: "MaskedFrame | None" = None
    """With `veiled`: the last frame that was shown without a veil."""


def masks_for(has_secrets: bool, found: Sequence[Sequence[Point]] | None) -> tuple[Outline, ...]:
    """`found` is where the camera sees secrets. If it cannot tell, they may be anywhere."""
    if not has_secrets:
        return ()
    return (WHOLE_PICTURE,) if found is None else tuple(map(tuple, found))


def face_down(cards: Sequence[Card], masks: Sequence[Outline]) -> tuple[Card, ...]:
    """Gives each card that lies under a mask as a back."""
    # Imported late: a game without a camera has no cards to mask, and starts faster without them.
    import cv2
    import numpy as np

    outlines = [np.array(mask, np.float32) for mask in masks]
    return tuple(
        replace(card, face="back", sure=True)
        if any(cv2.pointPolygonTest(outline, (card.x, card.y), False) >= 0 for outline in outlines)
        else card
        for card in cards
    )
