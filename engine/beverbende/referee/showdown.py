"""The end of a round: rows that are turned up, with or without a knock."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from ...events import Event
from ...message import face_name
from ...refereeing.questions import SaidOnce
from ...refusal import IllegalMove
from .. import moves as m
from ..cards import ACTIONS
from ..rules import Stage
from .announcer import doubt
from .fouls import CardFoul, reveal_foul
from .grounds import was_rearranged
from .handling import ONE_GO, Handling
from .layout import Spot
from .record import Record, way_on

# Seconds of rest after which a face that is hard to read will not get any clearer.
READ_WITHIN = 1.5


class Showdown:
    def __init__(self, record: Record, handling: Handling, events: list[Event]) -> None:
        self._record, self._handling, self._events = record, handling, events
        self.unread: dict[str, tuple[str | None, ...]] = {}
        self.undone: set[m.Reveal] = set()
        self.closed = False
        """No more rows will be turned up."""
        self._replaced_at: dict[Spot, float] = {}
        self._said = SaidOnce()

    @property
    def rows_up(self) -> list[int]:
        return [seat for seat in self._handling.layout.seats if self._handling.shown(seat)]

    def read(self, t: float) -> list[CardFoul]:
        """Records the rows that can be, and gives a foul for each that contradicts what everyone saw."""
        record, up = self._record, self.rows_up
        if record.game.stage is Stage.PLAY:
            self._end_round(up)
        fouls = [foul for seat in up if (foul := self._reveal(seat, t))]
        self._note_unread(t)
        if record.game.stage is Stage.REPLACE:
            self._replace(t)
        return fouls

    def close(self, t: float) -> None:
        self.closed = True
        self.read(t)

    def _row(self, seat: int) -> m.Reveal:
        faces = tuple(card.face for card in self._handling.shown(seat) or ())
        return m.Reveal(self._record.game.players[seat], faces)

    def _end_round(self, up: list[int]) -> None:
        record, game = self._record, self._record.game
        if game.knocker is None and not up:
            record.knocker_to_ask = None
            self._said.clear()
        elif game.knocker is None:
            # Only the player whose turn it would be can have knocked with every last turn played.
            record.knocker_to_ask = ((game.to_move or 0) + bool(game.draws_due)) % len(game.players)
            self._events += self._said.say("no-knock", doubt("no-knock"))
        if (len(up) < len(game.players) and not self.closed) or self._row(up[0]) in self.undone:
            return
        knocker = game.players[(record.knocker_to_ask or 0) if game.knocker is None else game.knocker]
        if game.knocker is None:
            with suppress(IllegalMove):
                record.knock(knocker)
        if record.game.stage is Stage.PLAY:
            record.fit(self._row(up[0]))
        if record.game.stage is Stage.PLAY:
            self._events.append(doubt("ended-early"))
            record.play(m.TakeTable(knocker, game.deal.top, knocker))

    def _reveal(self, seat: int, t: float) -> CardFoul | None:
        record, move = self._record, self._row(seat)
        if record.game.stage is not Stage.REVEAL or seat in record.game.revealed or move in self.undone:
            return None
        unclear = [card for card in self._handling.shown(seat) or () if not card.sure]
        # While two cards change places, one place still counts as the face that it last showed.
        handled = any(spot.seat == seat for spot in self._handling.open)
        if (unclear or handled) and self._handling.rested(t) < READ_WITHIN and not self.closed:
            return None
        refused = record.fit(move)
        if refused == "card-known" and not self.closed and self._is_out_of_order(seat, move):
            return reveal_foul(record.game, move, self._handling, t)
        if refused:
            self._events.append(doubt("lost-track"))
            record.add(way_on(record.game, record.game.deal.top))
            record.fit(move)
        for card in unclear:
            self._events.append(replace(doubt("unclear-card", face=face_name(card.face)), cards=(card,)))
        return None

    def _is_out_of_order(self, seat: int, move: m.Reveal) -> bool:
        """Whether the known cards are all still in the row, and a hand was seen to move them about."""
        record, known = self._record, self._record.game.known_rows()[move.player]
        misplaced = [slot for slot, face in enumerate(known, 1) if face not in (None, move.faces[slot - 1])]
        return Counter(filter(None, known)) <= Counter(move.faces) and any(
            was_rearranged(Spot(seat, slot), record.round, self._handling) for slot in misplaced
        )

    def _note_unread(self, t: float) -> None:
        game, handling = self._record.game, self._handling
        asked, self.unread = self.unread, {}
        for seat, player in enumerate(game.players):
            row = [card.face for spot in handling.layout.row(seat) for card in handling.card_at(spot)]
            waits = game.stage is Stage.REVEAL and seat not in game.revealed and len(row) == len(game.slots)
            partly = "unknown" in row and "back" not in row and set(row) != {"unknown"}
            if waits and partly and (player in asked or handling.rested(t) >= READ_WITHIN):
                self.unread[player] = tuple(None if face == "unknown" else face for face in row)
                self._events += [] if player in asked else [doubt("unread-row", player=player)]

    def _replace(self, t: float) -> None:
        record, handling = self._record, self._handling
        # Two new cards may come out from under an arm at once.
        for spot in sorted(handling.faces, key=lambda spot: max(handling.stops_at(spot), default=0)):
            card, since = handling.faces[spot], self._replaced_at.setdefault(spot, t)
            if record.game.stage is not Stage.REPLACE or spot in handling.open:
                continue
            old = record.game.deal.card(*spot).public
            own = [each for each in handling.touches if each.spot == spot and each.began > since]
            lifted = any(each.lifted or (each.handled and handling.draws(since)) for each in own)
            readable = card.sure or handling.rested(t) >= READ_WITHIN
            if old not in ACTIONS or not readable:
                continue
            discarded = self._discarded_from(spot, since)
            discarded = discarded if discarded[:1] == [old] else []
            if card.face != old or lifted or discarded:
                self._replaced_at[spot] = t
                for face in (*discarded[1:], card.face):
                    record.fit(m.Replace(record.game.players[spot.seat], spot.slot, face))

    def _discarded_from(self, spot: Spot, since: float) -> list[str]:
        """Action cards that a hand took from here to the pile. One may never have been seen in the row."""
        handling, stops = self._handling, self._handling.stops_at(spot)
        return [
            landing.face
            for landing in handling.landings
            if landing.t > since
            and landing.face in ACTIONS
            and any(draw.moments[0] < landing.t for draw in handling.draws(landing.t - 2 * ONE_GO))
            and any(0 < landing.t - stop < ONE_GO / 2 for stop in stops)
            and any(0 < stop - landing.t < ONE_GO / 2 for stop in stops)
        ]
