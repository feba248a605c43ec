"""Finds the outline of the one card in a picture that is meant to teach it.

A wrong outline would spoil the deck unnoticed, so this takes more care than the finder, and refuses what it
cannot vouch for.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from ..network import YOLO_PADDING, Array, shrink
from . import quads
from .detector import Detector, Outline
from .edges import border_share, faintest_side, snap_to_edges
from .finder import IN_FULL_VIEW, NESTED, PLAIN_PRESENCE, is_card
from .scans import FILLS_THE_PICTURE, looks_like_scan

ZOOMS = (1024, 640, 352, 192)
TURNS = (0, 180, 45, 120)
MOST_PROPOSALS = 12
LEAST_PRESENCE = 0.45
SAME_CARD_OVERLAP = 0.7
CLEARLY_BETTER = 3  # times the step at its faintest side: a contour then replaces the detector's outline
LEAST_STEP = 3.0  # levels across each side: the shadow line of a white card on a white table has this
LEAST_BORDER = 0.6
SLIMNESS = (1.05, 2.1)
RIVAL_SIZE = 0.5  # of the card's area; anything smaller is background
CUT_TO_THE_CARD = 0.84  # of the picture's area
SCAN_SHAPED = (1.36, 1.7)  # between a camera's 4:3 and 16:9
CONTOUR_SIZE, CONTOUR_THRESHOLDS = 480, (120, 40, 12)
CONTOUR_AREA = (0.015, 0.8)  # of the picture's; on a speckled table, all lines join into one that fills it
FOUR_SIDED = 0.86  # the share of a contour's hull that its four corners span; rounding takes a little


class UnusablePicture(Exception):
    """A picture that cannot teach a card. The text names the cause, and `reason` is a code for it."""

    def __init__(self, reason: str, cause: str) -> None:
        super().__init__(cause)
        self.reason = reason


def locate_card(picture: Array, detector: Detector, may_be_scan: bool) -> Array:
    """The corners of the card. Raises `UnusablePicture`."""
    whole = quads.whole_picture(picture)
    detected: list[Outline] = []
    cards: list[Outline] = []
    for outlines in _detected(picture, detector):
        detected += outlines
        cards = _outermost([card for card in detected if _has_edges(picture, card.corners)])
        if cards:
            break
    plain = [card for card in cards if card.score >= PLAIN_PRESENCE]
    filling = [card for card in cards if quads.overlap(card.corners, whole) > FILLS_THE_PICTURE]
    if may_be_scan and not plain and not filling and looks_like_scan(picture, detector):
        return whole
    traced = list(_traced(picture))
    plain = plain or [card for card in cards if is_card(picture, card)]
    if not plain:
        # The detector may have seen only a figure in the art, or nothing.
        cards = _outermost([*cards, *traced])
    if not cards:
        if any(card.score >= PLAIN_PRESENCE and _leaves(card.corners, whole) for card in detected):
            raise _partly_outside()
        if may_be_scan and SCAN_SHAPED[0] < quads.slimness(quads.standing(whole)) < SCAN_SHAPED[1]:
            return whole
        raise UnusablePicture("no-card", "no card found in it; lay it on a plain table of another colour")
    card, *others = plain or cards
    size = quads.area(card.corners)
    if any(quads.area(other.corners) > RIVAL_SIZE * size and other.score for other in others):
        raise UnusablePicture("several-cards", "it shows more than one card")
    if quads.shared_area(card.corners, whole) > CUT_TO_THE_CARD * quads.area(whole):
        return whole
    if _leaves(card.corners, whole):
        raise _partly_outside()
    alike = [each.corners for each in traced if quads.overlap(each.corners, card.corners) > SAME_CARD_OVERLAP]
    step = CLEARLY_BETTER * faintest_side(picture, card.corners)
    return next((quad for quad in alike if faintest_side(picture, quad) > step), card.corners)


def _leaves(quad: Array, whole: Array) -> bool:
    return quads.shared_area(quad, whole) < IN_FULL_VIEW * quads.area(quad)


def _partly_outside() -> UnusablePicture:
    return UnusablePicture("card-hidden", "part of the card is outside the picture")


def _detected(picture: Array, detector: Detector) -> Iterator[list[Outline]]:
    """What the detector finds, and then what it finds in the picture turned in other ways."""
    height, width = picture.shape[:2]
    for degrees in TURNS:
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 0.8 if degrees % 180 else 1)
        view = (
            cv2.warpAffine(picture, turn, (width, height), borderValue=YOLO_PADDING) if degrees else picture
        )
        back = np.vstack([cv2.invertAffineTransform(turn), (0, 0, 1)])
        found: list[Outline] = []
        for outline in detector.propose(view, ZOOMS)[:MOST_PROPOSALS]:
            closer = detector.look_closer(picture, quads.corners_of(back, outline.corners))
            if closer and (score := (outline.score + closer.score) / 2) >= LEAST_PRESENCE:
                found.append(Outline(_settled(picture, closer.corners), score))
        yield found


def _traced(picture: Array) -> Iterator[Outline]:
    """Four-sided contours that look like a card, from bold to faint."""
    small = cv2.GaussianBlur(shrink(picture, CONTOUR_SIZE), (3, 3), 0)
    scale = np.array(picture.shape[1::-1]) / small.shape[1::-1]
    for threshold in CONTOUR_THRESHOLDS:
        lines = cv2.dilate(cv2.Canny(small, threshold / 2, threshold), np.ones((3, 3), np.uint8))
        for contour in cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            hull = cv2.convexHull(contour)
            if not CONTOUR_AREA[0] < cv2.contourArea(hull) / lines.size < CONTOUR_AREA[1]:
                continue
            quad = cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, True), True).reshape(-1, 2)
            if len(quad) == 4 and quads.area(quad) > FOUR_SIDED * cv2.contourArea(hull):
                corners = _settled(picture, (quad + 0.5) * scale)
                if _has_edges(picture, corners) and border_share(picture, corners) >= LEAST_BORDER:
                    yield Outline(corners, 0)


def _settled(picture: Array, quad: Array) -> Array:
    return snap_to_edges(picture, snap_to_edges(picture, quad))


def _has_edges(picture: Array, quad: Array) -> bool:
    shaped = quads.is_convex(quad) and SLIMNESS[0] < quads.slimness(quads.standing(quad)) < SLIMNESS[1]
    return shaped and faintest_side(picture, quad) >= LEAST_STEP


def _outermost(outlines: list[Outline]) -> list[Outline]:
    """Largest first, without those that lie within another."""
    kept: list[Outline] = []
    for outline in sorted(outlines, key=lambda each: -quads.area(each.corners)):
        inside = NESTED * quads.area(outline.corners)
        if all(quads.shared_area(outline.corners, other.corners) < inside for other in kept):
            kept.append(outline)
    return kept
