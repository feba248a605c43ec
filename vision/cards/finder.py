"""Pictures in, cards out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from ..dice.tray_and_sheets import find_sheets
from ..network import Array, quick_copy, shrink
from . import quads
from .deck import BUILT_IN, Deck
from .detector import WEIGHTS, Detector, Outline
from .edges import border_share, snap_to_edges
from .matcher import SQUAT, UNKNOWN, Match, Matcher
from .scans import is_card_shaped, looks_like_scan
from .sighting import CardSighting

LIVE_ZOOMS = (640, 224)
PHOTO_ZOOMS = (2048, 1024, 640, 352, 192)
MIRROR_ZOOMS = (576,)
CARD_TABLE = 3  # sure faces, from which on a second search is worth its time
FULL_HD_ZOOM = 960  # keeps a card of 60 pixels in sight

SHEET_ZOOM, SMALLEST_DIE = 640, 12  # pixels at which sheets are looked for, and of a die beside them

CARD_IN_VIEW = 56  # pixels at the detector's input, where its size is known

EXPLAINED = 0.65  # an outline that lies this much on cards already read is not read again
# Outlines that may prove no card, beyond one for each card. Cards come first; a score sheet has a hundred.
PATIENCE = 6
DOUBTFUL_PRESENCE = 0.25
# With no face to vouch for it, a card needs this much from the detector and from having a border.
LEAST_CARDNESS, BORDER_WEIGHT = 1.05, 0.5
SURE_PRESENCE = 0.75
PLAIN_PRESENCE = 0.8  # print on a scan never scores this
IN_FULL_VIEW = 0.9
SLANTED_CARD = 1.4  # height over width
SAME_CARD_OVERLAP = 0.6
PLAINLY_BETTER = 0.25  # in agreement
NESTED = 0.85  # of the smaller outline's area

IsOther = Callable[[Outline], bool]
"""Knows an outline to be some other thing, which then gets no second look unless it shows a face."""


class CardFinder:
    def __init__(self, deck: Deck | None = None, threads: int = 1) -> None:
        """Reads `deck`, or else the built-in Beverbende."""
        self._threads = threads
        self._matcher = Matcher((deck or Deck.load(BUILT_IN)).faces)

    @cached_property
    def _for_photos(self) -> Detector:
        return Detector(self._threads)

    @cached_property
    def _for_video(self) -> Detector:
        return Detector(self._threads, quick_copy(WEIGHTS))

    def load_for_photos(self) -> object:
        """Loads now what the first `thorough` search would, such as while a photo is being decoded."""
        return self._for_photos

    def find(
        self, picture: Array, thorough: bool = False, is_other: IsOther | None = None
    ) -> list[CardSighting]:
        """The cards in a BGR picture, from left to right. `thorough` looks at more zooms, for photos."""
        zooms = PHOTO_ZOOMS if thorough else LIVE_ZOOMS
        if not thorough and max(picture.shape) >= 2 * FULL_HD_ZOOM:
            zooms = (FULL_HD_ZOOM, *zooms[1:])
        detector = self._for_photos if thorough else self._for_video
        found = self._read_new(picture, detector.propose(picture, zooms), [], thorough, is_other)
        if sum(map(_is_sure_face, found)) >= CARD_TABLE:
            # The detector misses about one card in a hundred, and seldom the same one in a mirror.
            mirrored = detector.propose(cv2.transpose(picture), MIRROR_ZOOMS)
            outlines = [Outline(each.corners[::-1, ::-1].copy(), each.score) for each in mirrored]
            taken = [card.quad for card in found if card.sure]
            found += self._read_new(picture, outlines, taken, thorough, is_other)
        cards = _beside_sheets(picture, self._or_as_scan(picture, _distinct(found), thorough))
        whole = quads.whole_picture(picture)
        return sorted(
            (_doubted_if_covered(card, cards, whole) for card in cards), key=lambda card: card.centre
        )

    def find_within(
        self, picture: Array, boxes: Array, card_length: float, is_wanted: Callable[[Array], bool]
    ) -> list[CardSighting]:
        """Cards of about this length in pixels, in boxes of left, top, width and height."""
        outlines = (
            Outline(each.corners + np.array([left, top]), each.score)
            for left, top, width, height in np.round(boxes).astype(int).tolist()
            for each in self._for_video.propose_at(
                picture[top : top + height, left : left + width], CARD_IN_VIEW / card_length
            )
        )
        wanted = [outline for outline in outlines if is_wanted(outline.corners)]
        return _distinct(self._read_new(picture, wanted, [], thorough=False))

    def read_at(self, picture: Array, quad: Array) -> CardSighting | None:
        """The card that surely lies about there, without the detector."""
        match = self._matcher.match(picture, quad)
        return _sighting(match, Outline(quad, SURE_PRESENCE)) if _is_sure_face(match) else None

    def is_mirrored(self, picture: Array, card: CardSighting) -> bool:
        """Whether a card that cannot be read is plainly one of the deck's in a mirror."""
        if _is_sure_face(card):
            return False
        match = self._matcher.match(cv2.transpose(picture), card.quad[::-1, ::-1].copy())
        return _is_sure_face(match) and match.agreement > card.agreement + PLAINLY_BETTER

    def _read_new(
        self,
        picture: Array,
        outlines: Sequence[Outline],
        taken: list[Array],
        thorough: bool,
        is_other: IsOther | None = None,
    ) -> list[CardSighting]:
        found: list[CardSighting] = []
        fruitless = 0
        for outline in outlines:
            if quads.covered_area(outline.corners, taken) >= EXPLAINED * quads.area(outline.corners):
                continue
            if card := self._read(picture, outline, thorough, is_other):
                found.append(card)
                taken = [*taken, card.quad] if _is_sure_face(card) else taken
            elif (fruitless := fruitless + 1) > PATIENCE + len(found):
                break
        return found

    def _read(
        self, picture: Array, outline: Outline, thorough: bool, is_other: IsOther | None
    ) -> CardSighting | None:
        match = self._matcher.match(picture, outline.corners)
        if _is_sure_face(match):
            return _sighting(match, outline)
        if match.face == UNKNOWN and is_other and is_other(outline):
            return None
        detector = self._for_photos if thorough else self._for_video
        closer = detector.look_closer(picture, outline.corners) or Outline(outline.corners, 0)
        if match.face == UNKNOWN and max(outline.score, closer.score) < DOUBTFUL_PRESENCE:
            return None
        outline = Outline(snap_to_edges(picture, closer.corners), (outline.score + closer.score) / 2)
        match = self._best_match(picture, match, outline.corners, thorough)
        vouched = match.face != UNKNOWN and (match.sure or outline.score >= DOUBTFUL_PRESENCE)
        return _sighting(match, outline) if vouched or is_card(picture, outline) else None

    def _best_match(self, picture: Array, first: Match, quad: Array, thorough: bool) -> Match:
        """A second opinion at a better outline, and then, for a photo, as the end of a half-covered card."""
        matches = [self._matcher.match(picture, quad)]
        if first.face != UNKNOWN:
            matches.append(first)
        if thorough and is_squat(quad) and not any(map(_is_sure_face, matches)):
            longer = (self._matcher.match(picture, each) for each in _lengthened(quad))
            matches += [match for match in longer if match.face != UNKNOWN]
        return max(matches, key=lambda match: (_is_sure_face(match), match.agreement))

    def _or_as_scan(self, picture: Array, found: list[CardSighting], thorough: bool) -> list[CardSighting]:
        """The picture itself as a card, if it is one. What was found in it is then its print."""
        if any(map(_is_sure_face, found)) or not is_card_shaped(picture):
            return found
        whole = quads.whole_picture(picture)
        match = self._matcher.match(picture, whole)
        if _is_sure_face(match):
            return [_sighting(match, Outline(whole, 1))]
        plain = any(card.face != UNKNOWN or card.presence >= PLAIN_PRESENCE for card in found)
        if thorough and not plain and looks_like_scan(picture, self._for_photos):
            return [_sighting(match, Outline(whole, SURE_PRESENCE))]
        return found


def is_card(picture: Array, outline: Outline) -> bool:
    return outline.score + BORDER_WEIGHT * border_share(picture, outline.corners) > LEAST_CARDNESS


def _beside_sheets(picture: Array, cards: list[CardSighting]) -> list[CardSighting]:
    """Without score sheets and their boxes, which have borders and print as a foreign card has."""
    if all(card.face != UNKNOWN for card in cards):
        return cards
    small = shrink(picture, SHEET_ZOOM)
    sheets = [sheet * picture.shape[1] / small.shape[1] for sheet in find_sheets(small, SMALLEST_DIE)]
    return [
        card
        for card in cards
        if card.face != UNKNOWN or not any(quads.holds(sheet, *card.centre) for sheet in sheets)
    ]


def _is_sure_face(reading: Match | CardSighting) -> bool:
    return reading.sure and reading.face != UNKNOWN


def is_squat(quad: Array) -> bool:
    return quads.slimness(quads.standing(quad)) < SQUAT


def _lengthened(quad: Array) -> Iterator[Array]:
    """The outline drawn out to a card's proportions, in each of the four directions."""
    for quarters in range(4):
        turned = quads.turned(quad, quarters)
        longer = turned.copy()
        longer[2:] += (turned[2:] - turned[1::-1]).mean(0) * (SLANTED_CARD / quads.slimness(turned) - 1)
        yield longer


def _sighting(match: Match, outline: Outline) -> CardSighting:
    # A squat outline may be the visible half of one of the deck's own cards.
    plain = outline.score >= SURE_PRESENCE and not is_squat(outline.corners)
    corners = tuple((x, y) for x, y in match.corners.tolist())
    return CardSighting(
        match.face, match.sure and (match.face != UNKNOWN or plain), corners, match.agreement, outline.score
    )


def _doubted_if_covered(card: CardSighting, cards: Sequence[CardSighting], whole: Array) -> CardSighting:
    """A card that matches nothing may yet be the deck's own, if part of it is out of sight."""
    if card.face != UNKNOWN or not card.sure:
        return card
    quad = card.quad
    covered = quads.covered_area(quad, [other.quad for other in cards if other is not card])
    return replace(card, sure=quads.shared_area(quad, whole) - covered >= IN_FULL_VIEW * quads.area(quad))


def _distinct(found: Sequence[CardSighting]) -> list[CardSighting]:
    """One sighting for each card. A face outranks an outline without one, such as a frame in its art."""

    def rank(card: CardSighting) -> tuple[bool, float]:
        known = card.face != UNKNOWN
        return known, card.agreement if known else card.presence

    def holds_cards(card: CardSighting) -> bool:
        """A book or a mat under some cards."""
        quad, most = card.quad, quads.area(card.quad) / 3
        small = [other for other in found if quads.area(other.quad) < most]
        return sum(_clash(quad, other.quad) for other in small) > 1

    found = [card for card in found if card.face != UNKNOWN or not holds_cards(card)]
    kept: list[tuple[CardSighting, Array]] = []
    for card in sorted(found, key=rank, reverse=True):
        quad = card.quad
        if not any(_clash(quad, other) for _, other in kept):
            kept.append((card, quad))
    return [card for card, _ in kept]


def _clash(first: Array, second: Array) -> bool:
    shared = quads.shared_area(first, second)
    if not shared:
        return False
    smaller, larger = sorted((quads.area(first), quads.area(second)))
    return shared > NESTED * smaller or shared > SAME_CARD_OVERLAP * (smaller + larger - shared)
