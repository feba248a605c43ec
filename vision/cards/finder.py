"""Pictures in, cards out."""

from collections.abc import Sequence

from ..network import Array
from . import quads
from .deck import BUILT_IN, Deck
from .detector import Detector, Outline
from .edges import snap_to_edges
from .matcher import UNKNOWN, Match, Matcher
from .sighting import CardSighting

LIVE_ZOOMS = (640, 224)
PHOTO_ZOOMS = (2048, 1024, 640, 352, 192)
FULL_HD_ZOOM = 960  # keeps a card of 60 pixels in sight

WORTH_A_CLOSER_LOOK = 0.25
# With no face to vouch for it, a card needs this much from the detector, over two looks.
LEAST_PRESENCE = 0.6
SURE_PRESENCE = 0.75
MOST_HIDDEN = 0.2  # beyond this, a card that matches nothing may yet be one of the deck's
SAME_CARD_OVERLAP = 0.6
NESTED = 0.85  # of the smaller outline's area
CARD_SHAPED = (1.1, 2.0)


class CardFinder:
    def __init__(self, deck: Deck | None = None, threads: int = 1) -> None:
        """Reads `deck`, or else the built-in Beverbende."""
        self._detector = Detector(threads)
        self._matcher = Matcher((deck or Deck.load(BUILT_IN)).faces)

    def find(self, picture: Array, thorough: bool = False) -> list[CardSighting]:
        """The cards in a BGR picture, from left to right. `thorough` looks at more zooms, for photos."""
        zooms = PHOTO_ZOOMS if thorough else LIVE_ZOOMS
        if not thorough and max(picture.shape) >= 2 * FULL_HD_ZOOM:
            zooms = (FULL_HD_ZOOM, *zooms[1:])
        outlines = self._detector.propose(picture, zooms)
        found = [card for outline in outlines if (card := self._read(picture, outline))]
        if not any(card.sure and card.face != UNKNOWN for card in found):
            found += self._as_scan(picture)
        return sorted(_distinct(found), key=lambda card: card.centre)

    def reread(self, picture: Array, sightings: Sequence[CardSighting]) -> list[CardSighting]:
        """What now lies where each card was, without the detector. A bare table reads as `unknown`."""
        return [
            _sighting(self._matcher.match(picture, each.quad), Outline(each.quad, each.presence, each.hidden))
            for each in sightings
        ]

    def _read(self, picture: Array, outline: Outline) -> CardSighting | None:
        match = self._matcher.match(picture, outline.corners)
        if match.sure and match.face != UNKNOWN:
            return _sighting(match, outline)
        closer = None
        if outline.score >= WORTH_A_CLOSER_LOOK or match.face != UNKNOWN:
            closer = self._detector.look_closer(picture, outline.corners)
        if closer is None:
            return None
        outline = Outline(
            snap_to_edges(picture, closer.corners), (outline.score + closer.score) / 2, closer.hidden
        )
        again = self._matcher.match(picture, outline.corners)
        if match.face == UNKNOWN or again.agreement > match.agreement:
            match = again
        return None if match.face == UNKNOWN and outline.score < LEAST_PRESENCE else _sighting(match, outline)

    def _as_scan(self, picture: Array) -> list[CardSighting]:
        """The picture itself as a card, for a crop so tight that it leaves the detector no edge."""
        whole = quads.whole_picture(picture)
        if not CARD_SHAPED[0] < quads.slimness(quads.standing(whole)) < CARD_SHAPED[1]:
            return []
        match = self._matcher.match(picture, whole)
        return [_sighting(match, Outline(whole, 0))] if match.sure and match.face != UNKNOWN else []


def _sighting(match: Match, outline: Outline) -> CardSighting:
    plain = outline.score >= SURE_PRESENCE and outline.hidden <= MOST_HIDDEN
    sure = match.sure and (match.face != UNKNOWN or plain)
    corners = tuple((x, y) for x, y in match.corners.tolist())
    return CardSighting(match.face, sure, corners, match.agreement, outline.score, outline.hidden)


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
