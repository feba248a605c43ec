"""Straightens a card."""

import cv2
import numpy as np

from ..network import Array, shrink
from . import quads

MARGIN = 0.3  # of the card's length: room for the pose to move


class Cutout:
    """The part of a picture around a card, shrunken once so that it can be warped often without aliasing."""

    def __init__(self, picture: Array, quad: Array, pixels: float, margin: float = MARGIN) -> None:
        """`pixels` is the card's length in the cutout, at most."""
        length, size = max(quads.length(quad), 1), np.array(picture.shape[1::-1])
        low = np.clip(quad.min(0) - margin * length, 0, size - 1).astype(int)
        high = np.clip(quad.max(0) + margin * length, low + 1, size).astype(int)
        scale = np.ones(2)
        if length > pixels:
            # A whole number of halvings, which would otherwise drop a row and shift the card.
            step = 2 ** int(np.log2(length / pixels))
            high = low + np.maximum((high - low) // step * step, 1)
        part = picture[low[1] : high[1], low[0] : high[0]]
        if length > pixels:
            part = shrink(part, max(round(max(part.shape[:2]) * pixels / length), 1))
            scale = part.shape[1::-1] / (high - low)
        self._part = part
        self._from_picture = np.diag([*scale, 1.0])
        self._from_picture[:2, 2] = -low * scale - 0.5

    def straightened(
        self,
        pose: Array,
        size: tuple[int, int],
        reach: tuple[float, float],
        beyond: tuple[int, int, int] | None = None,
    ) -> Array:
        """The card, upright, in a picture of `size`. A `reach` of 1 ends at its edge, across or down.

        What lies outside the picture gets the colour `beyond`, or else that of the nearest pixel.
        """
        across, down = 2 * reach[0] / size[0], 2 * reach[1] / size[1]
        to_card = np.array([[across, 0, across / 2 - reach[0]], [0, down, down / 2 - reach[1]], [0, 0, 1]])
        return cv2.warpPerspective(
            self._part,
            self._from_picture @ pose @ to_card,
            size,
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_CONSTANT if beyond else cv2.BORDER_REPLICATE,
            borderValue=beyond or (0, 0, 0),
        )
