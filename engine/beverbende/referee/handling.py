"""What hands have done to each spot in one round, gathered from the tables that were glimpsed."""

import bisect
import math
from dataclasses import dataclass, field

from ...table import Card, Stop, Table
from .layout import DISCARD_PILE, DRAW_PILE, Layout, Lying, Placed, Spot, lying_on

# Seconds for which a hand in view must be still before that parts one deed from the next.
PAUSE = 1.2
# Seconds within which a shift that is noticed late still belongs to the last touch.
NOTICED_LATE = 1.0
# Seconds. Stops of a hand that are closer together are one visit.
ONE_VISIT = 0.7
# Seconds that a hand takes from one place to the next, at most.
ONE_GO = 2.5
# Seconds that a hand needs to take a card away and bring it back.
SHORTEST_LIFT = 1.3
# In card lengths: no corner of a card that comes to light again is further than this from where it lay.
SAME_POSE = 0.025


@dataclass(eq=False)
class Touch:
    """From when a spot's card was covered or missed until one lay there in plain view again."""

    spot: Spot
    began: float
    ended: float | None = None
    covered: bool = False
    stops: list[float] = field(default_factory=list[float])
    side: int | None = None
    """The seat from whose side the hand came."""
    lifted_at: float | None = None
    """When the spot was first seen empty."""
    shifted: bool = False
    face_up: bool = False

    @property
    def moments(self) -> list[float]:
        """When the hand was here, as well as can be told. An arm may cover a card long before that."""
        return self.stops or [self.began if self.lifted_at is None else self.lifted_at]

    @property
    def lifted(self) -> bool:
        return self.lifted_at is not None

    @property
    def moved(self) -> bool:
        return self.shifted or self.lifted

    @property
    def handled(self) -> bool:
        """More than a brush: the card was away, or it shifted under fingertips or with nothing to push it."""
        return self.lifted or (self.shifted and (bool(self.stops) or not self.covered))

    @property
    def visited(self) -> bool:
        """A hand came for this spot, and did not just pass over it."""
        return bool(self.stops) or self.handled


@dataclass(eq=False)
class Landing:
    """The discard pile has changed, or may have."""

    t: float
    face: str
    card: Card
    touch: Touch
    lay_so_before: bool = False
    """An earlier top card had this face and pose, so it may only have come to light."""
    in_line: bool = False
    """It lies just as the last top card did."""
    unwatched: bool = False
    """Any number of moves may have been missed before it."""


class Handling:
    def __init__(self, layout: Layout, table: Table, t: float) -> None:
        self.layout = layout
        self.placed: Placed = layout.place(lying_on(table), at_rest=False)
        self.touches: list[Touch] = []
        self.landings: list[Landing] = []
        self.pauses = [t]
        self.rest_since: float | None = None if table.moving else t
        self.faces: dict[Spot, Card] = {}
        """The rows' cards that were last seen face up. They may have been gathered since."""
        self.were_up = False
        """A card of the rows has been seen face up."""
        self.open: dict[Spot, Touch] = {}
        self._tops = [top for spot, top in self.placed.cards.items() if spot == DISCARD_PILE]
        self._stops: list[tuple[Stop, Touch]] = []
        """Those that may yet prove to be a neighbour's."""
        self._unwatched = self._came_to_light = False
        self.pile_shows_edges = False
        self._note_faces()

    @property
    def top(self) -> Lying | None:
        """The top discard, if it is in plain view."""
        top = self.placed.cards.get(DISCARD_PILE)
        return top if top and not top.card.hidden else None

    def rested(self, t: float) -> float:
        return -1 if self.rest_since is None else t - self.rest_since

    def paused_between(self, one: float, other: float) -> bool:
        return any(min(one, other) < pause < max(one, other) for pause in self.pauses)

    def card_at(self, spot: Spot) -> tuple[Card, ...]:
        return (self.placed.cards[spot].card,) if spot in self.placed.cards else ()

    def row_cards(self, seat: int) -> tuple[Card, ...]:
        own = (card for spot in self.layout.row(seat) for card in self.card_at(spot))
        return (*own, *(extra.card for extra in self.placed.extras.get(seat, ())))

    def shown(self, seat: int) -> list[Card] | None:
        """The row, if it has been turned up."""
        row = [self.faces[spot] for spot in self.layout.row(seat) if spot in self.faces]
        return row if len(row) == len(self.layout.slots) else None

    def stops_at(self, spot: Spot) -> list[float]:
        return [stop for touch in self.touches if touch.spot == spot for stop in touch.stops]

    def draws(self, since: float) -> list[Touch]:
        """Visits to the draw pile."""
        piled = (touch for touch in self.touches if touch.spot == DRAW_PILE and touch.moments[-1] > since)
        return [touch for touch in piled if touch.stops or touch.moved]

    def next_turn_at(self, landing: Landing) -> float:
        """When a hand next went to one of the piles."""
        moments = (
            moment
            for touch in self.touches
            if touch.spot.seat < 0 and touch is not landing.touch and touch.visited
            for moment in touch.moments
            if moment > landing.t + ONE_VISIT * (not touch.moved)
        )
        return min(moments, default=math.inf)

    def see(self, table: Table, t: float) -> Landing | None:
        if self.rested(t) >= PAUSE:
            self._pause()
        self._unwatched |= table.interrupted
        self.placed = self.layout.place(lying_on(table), at_rest=not table.moving)
        for stop in table.path:
            if spot := self.layout.spot_near(stop.place):
                touch = self._ended_since(spot, stop.t) or self._touch(spot, stop.t)
                self._note_stop(stop, touch)
                self._stops.append((stop, touch))
        on_pile = self._follow(DISCARD_PILE, t)
        for spot in self.layout.places.keys() - {DISCARD_PILE}:
            self._follow(spot, t)
        self._share_out_stops()
        self._note_faces()
        landing = self._landing(on_pile, t)
        self.landings += [landing] if landing else []
        self.rest_since = None if table.moving else t
        if not table.moving and not table.hand_in_view:
            self._pause()
            self._unwatched = False
        return landing

    def read_top_as(self, corrected: Lying) -> None:
        self._tops[-1:] = [corrected]

    def _pause(self) -> None:
        if self.rest_since is not None and self.rest_since > self.pauses[-1]:
            self.pauses.append(self.rest_since)

    def _touch(self, spot: Spot, t: float) -> Touch:
        if spot not in self.open:
            self.open[spot] = Touch(spot, t)
            self.touches.append(self.open[spot])
        return self.open[spot]

    def _note_stop(self, stop: Stop, touch: Touch) -> None:
        bisect.insort(touch.stops, stop.t)
        touch.side = touch.side if stop.origin is None else self.layout.seat_near(stop.origin)

    def _share_out_stops(self) -> None:
        """Fingers may rest on two cards side by side. They stopped for the one that has moved."""
        stops, self._stops = self._stops, []
        for stop, touch in stops:
            near = [
                other
                for other in self.touches
                if other.spot.seat == touch.spot.seat
                and other.began <= stop.t <= (other.ended or math.inf)
                and self.layout.is_within_reach(other.spot, stop.place)
                and all(abs(moment - stop.t) > ONE_VISIT for moment in other.stops)
            ]
            if touch.moved or not near:
                continue
            moved = next((other for other in near if other.moved), None)
            if moved and touch.ended is not None:
                touch.stops.remove(stop.t)
                self._note_stop(stop, moved)
            elif any(each.ended is None for each in (touch, *near)):
                self._stops.append((stop, touch))

    def _follow(self, spot: Spot, t: float) -> Touch | None:
        """Gives the touch that has just ended."""
        lying = self.placed.cards.get(spot)
        if lying is None:
            touch = self._touch(spot, t)
            touch.lifted_at = touch.lifted_at or t
        elif lying.card.hidden:
            self._touch(spot, t).covered = True
        elif lying.card.shifted or spot in self.open:
            touch = self.open.get(spot) or self._just_ended(spot, t) or self._touch(spot, t)
            self.open.pop(spot, None)
            touch.ended, touch.face_up = t, lying.face is not None
            touch.shifted |= lying.card.shifted
            # An arm of the table's colour passes for a gap, until the card turns up just as it lay.
            if touch.covered and not touch.shifted and t - touch.began < SHORTEST_LIFT:
                touch.lifted_at = None
            return touch
        return None

    def _ended_since(self, spot: Spot, t: float) -> Touch | None:
        """A stop is known only once the hand moves on, and by then its card may show."""
        touches = (touch for touch in reversed(self.touches) if touch.spot == spot and touch.covered)
        return next((touch for touch in touches if touch.began <= t <= (touch.ended or -1)), None)

    def _just_ended(self, spot: Spot, t: float) -> Touch | None:
        last = next((touch for touch in reversed(self.touches) if touch.spot == spot), None)
        return last if last and not last.shifted and t - (last.ended or t) < NOTICED_LATE else None

    def _note_faces(self) -> None:
        for spot, lying in self.placed.cards.items():
            if spot.seat >= 0 and lying.face:
                self.faces[spot], self.were_up = lying.card, True
            elif spot.seat >= 0 and not lying.card.hidden:
                self.faces.pop(spot, None)

    def _landing(self, touch: Touch | None, t: float) -> Landing | None:
        top = self.top
        if not top or not top.face:
            if touch:
                # It stays open until the card has been read.
                self.open[DISCARD_PILE], touch.ended = touch, None
            return None
        last = self._tops[-1] if self._tops else None
        card_in_hand = self._came_to_light or self.draws(self.pauses[-2:][0])
        stirred = touch and (touch.moved or (touch.stops and card_in_hand))
        if last and top.face == last.face and not stirred:
            return None
        before = any(top.face == old.face and self._same_pose(top, old) for old in self._tops[:-1])
        in_line = last is not None and self._same_pose(top, last)
        self._came_to_light = before and last is not None and top.face != last.face
        self._tops.append(top)
        self.pile_shows_edges |= top.card.covers is True
        touch = touch or Touch(DISCARD_PILE, t, t)
        landed = touch.stops[-1] if touch.stops else t
        return Landing(landed, top.face, top.card, touch, before, in_line, self._unwatched)

    def _same_pose(self, one: Lying, other: Lying) -> bool:
        turned = min(abs(one.along - other.along), abs(one.along + other.along)) / 2
        return abs(one.place - other.place) + turned < SAME_POSE * self.layout.card_length
