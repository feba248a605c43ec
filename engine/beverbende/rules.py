"""Beverbende: who may do what, and what follows. An option is a move that the rules here let through."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self

from ..game import Game, Move, Score
from ..message import face_name
from ..notation import Words
from ..refusal import IllegalMove, MalformedLine
from . import moves
from .cards import ACTIONS, DECKS, Past, RowCard, points
from .deal import Deal
from .notation import KEYWORDS, read_move

MOST_ROUNDS = 20
TREK2X_DRAWS = 2
UNDEALT = Deal((), (), None)

TurnMove = moves.Take | moves.Keep | moves.Discard | moves.Spiek | moves.Ruil | moves.Trek2x


class RuleOptions(NamedTuple):
    action_cards: str
    take_action: str
    knock: str
    starter: str
    cards: str
    rounds: str
    deck: str


class Stage(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    REVEAL = "reveal"
    REPLACE = "replace"


@dataclass(frozen=True, slots=True)
class BeverbendeScore(Score):
    rounds: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.rounds)

    def as_json(self) -> dict[str, object]:
        return {"total": self.total, "rounds": list(self.rounds)}


@dataclass(frozen=True, slots=True)
class Beverbende(Game):
    name = "beverbende"
    player_counts = range(2, 7)
    keywords = KEYWORDS
    lowest_wins = True
    rule_choices: ClassVar = {
        "action-cards": ("nine", "replace"),
        "take-action": ("yes", "no"),
        "knock": ("any", "after-lap"),
        "starter": ("rotate", "any"),
        "cards": ("4", "3"),
        "rounds": tuple(str(count) for count in range(1, MOST_ROUNDS + 1)),
        "deck": tuple(DECKS),
    }

    variant: RuleOptions
    results: tuple[tuple[int, ...], ...] = ()
    """Each finished round's points, by seat."""
    stage: Stage = Stage.DEAL
    deal: Deal = UNDEALT
    """Between rounds, the last round as it was turned up."""
    to_move: int | None = None
    """None while anyone may start."""
    draws_due: int = 0
    """The draws that a `trek2x` still gives."""
    turns: int = 0
    """The turns completed in this round."""
    just_played: int | None = None
    """The seat whose turn has just ended, until the next one begins."""
    knocker: int | None = None
    revealed: frozenset[int] = frozenset()
    drawn: frozenset[tuple[int, str]] = frozenset()
    """Each seat that has looked at a card in its hand, with the face."""
    totals: frozenset[tuple[int, int]] = frozenset()
    """Each seat that has given its total for a round that was not followed, until all have."""

    @classmethod
    def _defaults_for(cls, player_count: int) -> dict[str, str]:
        return {"rounds": str(player_count)}

    @classmethod
    def _start(cls, players: tuple[str, ...], rules: Mapping[str, str]) -> Self:
        return cls(players, RuleOptions._make(rules[option] for option in cls.rule_choices))

    @property
    def rules(self) -> dict[str, str]:
        return dict(zip(self.rule_choices, self.variant, strict=True))

    @property
    def slots(self) -> range:
        return range(1, int(self.variant.cards) + 1)

    @property
    def deck(self) -> Mapping[str, int]:
        return DECKS[self.variant.deck]

    @property
    def progress(self) -> tuple[int, int]:
        rounds = int(self.variant.rounds)
        return min(len(self.results) + 1, rounds), rounds

    @property
    def whose_turn(self) -> str | None:
        return self.players[self.to_move] if self.stage is Stage.PLAY and self.to_move is not None else None

    @property
    def finished(self) -> bool:
        return len(self.results) == int(self.variant.rounds)

    def scores(self) -> dict[str, BeverbendeScore]:
        return {
            player: BeverbendeScore(tuple(result[seat] for result in self.results))
            for seat, player in enumerate(self.players)
        }

    def winners(self) -> tuple[str, ...]:
        return self.leaders if self.finished else ()

    @property
    def leaders(self) -> tuple[str, ...]:
        """Those with the lowest total so far."""
        totals = {player: score.total for player, score in self.scores().items()}
        lowest = min(totals.values())
        return tuple(player for player, total in totals.items() if total == lowest)

    @property
    def starter(self) -> str | None:
        """Who starts the round that is played or comes next. None where anyone may."""
        if self.finished or self.variant.starter == "any":
            return None
        return self.players[len(self.results) % len(self.players)]

    @property
    def without_total(self) -> list[str]:
        return [player for seat, player in enumerate(self.players) if seat not in dict(self.totals)]

    @property
    def secrets_are_out(self) -> bool:
        return self.stage in (Stage.REVEAL, Stage.REPLACE)

    def view(self, player: str | None = None) -> Self:
        seat = None if player is None else self.players.index(player)
        rows = tuple(tuple(card.only_for(seat) for card in row) for row in self.deal.rows)
        drawn = frozenset(look for look in self.drawn if look[0] == seat)
        return replace(self, deal=replace(self.deal, rows=rows), drawn=drawn)

    def known_rows(self, player: str | None = None) -> dict[str, tuple[str | None, ...]]:
        """Every row as that player knows it, or with None as the whole table does."""
        seat = None if player is None else self.players.index(player)
        rows = zip(self.players, self.deal.rows, strict=False)
        return {owner: tuple(card.known_to(seat) for card in row) for owner, row in rows}

    def drawn_card(self, player: str) -> str | None:
        return dict(self.drawn).get(self.players.index(player))

    # Listing

    def options(self) -> list[Move]:
        """A face not yet seen is None, and written `?`. Such a move is played by its line, with the face."""
        return [move for move in self._candidates() if not self.why_not(move)]

    def why_not(self, move: Move) -> IllegalMove | None:
        """Faces not yet seen may be None."""
        try:
            self._outcome(move)
        except IllegalMove as refusal:
            return refusal
        return None

    def _candidates(self) -> Iterator[Move]:
        if self.totals:
            yield from (moves.PaperRound(player, None) for player in self.players)
            return
        if self.stage is Stage.DEAL:
            yield moves.Start(None)
            return
        for seat, (player, row) in enumerate(self.known_rows().items()):
            if self.stage is Stage.REVEAL:
                yield moves.Reveal(player, row)
            elif self.stage is Stage.REPLACE:
                yield from (moves.Replace(player, slot, None) for slot in self.slots)
            elif self.to_move in (seat, None):
                for swap in (moves.Take, moves.Keep):
                    yield from (swap(player, slot, face) for slot, face in enumerate(row, 1))
                yield moves.Discard(player, None)
                yield from (moves.Spiek(player, slot) for slot in self.slots)
                for slot in self.slots:
                    for other in self.players:
                        yield from (moves.Ruil(player, slot, other, theirs) for theirs in self.slots)
                yield moves.Trek2x(player)
            yield moves.Knock(player)

    # Playing

    def _read(self, words: Words) -> Move:
        return read_move(words, self.players, self.slots)

    def _after(self, move: Move) -> Self:
        if moves.lacks_a_face(move):
            raise MalformedLine("face-unseen")
        return self._outcome(move)

    def _outcome(self, move: Move) -> Self:
        if isinstance(move, moves.Sees):
            return self._after_look(move)
        self._require_unfinished()
        if isinstance(move, moves.PaperRound):
            return self._after_total(move)
        self.require_no_total_due()
        match move:
            case moves.Start():
                return self._after_start(move)
            case moves.Knock():
                return self._after_knock(self.players.index(move.player))
            case moves.Reveal():
                return self._after_reveal(move)
            case moves.Replace():
                return self._after_replace(move)
            case moves.TakeTable():
                return self._after_table(move)
            case _ if isinstance(move, TurnMove):
                return self._after_turn(move)
            case _:
                raise TypeError(f"not a move of Beverbende: {move}")

    def require_no_total_due(self) -> None:
        """Refuses while a round has some players' totals, and not everyone's."""
        if self.totals:
            raise IllegalMove("total-due", players=self.without_total)

    def _require(self, stage: Stage) -> None:
        """Refuses with what the round is waiting for."""
        if self.stage is stage:
            return
        match self.stage:
            case Stage.DEAL:
                raise IllegalMove("deal-due")
            case Stage.PLAY:
                if self.knocker is None or self.to_move is None:
                    raise IllegalMove("knock-due")
                raise IllegalMove("last-turn-due", player=self.players[self.to_move])
            case Stage.REVEAL:
                late = [player for seat, player in enumerate(self.players) if seat not in self.revealed]
                raise IllegalMove("reveal-due", players=late, count=len(late))
            case Stage.REPLACE:
                raise IllegalMove("replace-due")

    def _fitting_deck(self, deal: Deal) -> Deal:
        if face := deal.surplus(self.deck):
            raise IllegalMove("too-many-copies", face=face_name(face), count=self.deck[face])
        return deal

    def why_not_face(self, seat: int, slot: int, face: str | None) -> IllegalMove | None:
        """The refusal of a face in a place where everyone has seen another one go."""
        known = self.deal.card(seat, slot).public
        if known and known != face:
            return IllegalMove("card-known", player=self.players[seat], slot=slot, face=face_name(known))
        return None

    def _require_face(self, seat: int, slot: int, face: str | None) -> None:
        if refusal := self.why_not_face(seat, slot, face):
            raise refusal

    def _dealt(self, top: str | None, pile: int | None) -> Self:
        rows = ((RowCard(),) * len(self.slots),) * len(self.players)
        deal = Deal(rows, (), pile).discarding(top)
        return type(self)(self.players, self.variant, self.results, Stage.PLAY, deal)

    def _after_start(self, move: moves.Start) -> Self:
        self._require(Stage.DEAL)
        game = self._dealt(move.face, sum(self.deck.values()) - len(self.slots) * len(self.players) - 1)
        return replace(game, to_move=self.players.index(self.starter)) if self.starter else game

    def _after_total(self, move: moves.PaperRound) -> Self:
        """Taken on trust. It ends whatever was followed of the round."""
        seat, totals = self.players.index(move.player), dict(self.totals)
        if seat in totals:
            raise IllegalMove("total-given", player=move.player, points=totals[seat])
        totals[seat] = move.points or 0
        between_rounds = type(self)(self.players, self.variant, self.results)
        if len(totals) < len(self.players):
            return replace(between_rounds, totals=frozenset(totals.items()))
        return replace(
            between_rounds, results=(*self.results, tuple(map(totals.__getitem__, sorted(totals))))
        )

    def _after_table(self, move: moves.TakeTable) -> Self:
        """Missed moves may have moved any card, so all knowledge goes, and a first lap counts as played."""
        seat = self.players.index(move.player)
        return replace(
            self._dealt(move.top, None),
            stage=Stage.REVEAL if move.knocker == move.player else Stage.PLAY,
            to_move=seat,
            turns=len(self.players),
            just_played=(seat - 1) % len(self.players),
            knocker=None if move.knocker is None else self.players.index(move.knocker),
        )

    def _after_turn(self, move: TurnMove) -> Self:
        self._require(Stage.PLAY)
        seat = self.players.index(move.player)
        if self.to_move is not None and seat != self.to_move:
            raise IllegalMove("not-your-turn", player=self.players[self.to_move])
        deal = self._fitting_deck(self._cards_after(seat, move))
        drawn = frozenset(look for look in self.drawn if look[0] != seat)
        draws_due = self.draws_due - 1 if isinstance(move, moves.Discard) else 0
        if isinstance(move, moves.Trek2x):
            draws_due = TREK2X_DRAWS
        if draws_due > 0:
            return replace(self, deal=deal, drawn=drawn, draws_due=draws_due, to_move=seat, just_played=None)
        following = (seat + 1) % len(self.players)
        return replace(
            self,
            stage=Stage.REVEAL if following == self.knocker else Stage.PLAY,
            deal=deal,
            drawn=drawn,
            draws_due=0,
            to_move=following,
            turns=self.turns + 1,
            just_played=seat,
        )

    def _cards_after(self, seat: int, move: TurnMove) -> Deal:
        deal = self.deal
        match move:
            case moves.Take():
                if self.draws_due:
                    raise IllegalMove("draw-due", player=move.player)
                if deal.top in ACTIONS and self.variant.take_action == "no":
                    raise IllegalMove("take-action-card", face=face_name(deal.top))
                self._require_face(seat, move.slot, move.out)
                return deal.taking().with_card(seat, move.slot, RowCard(deal.top)).discarding(move.out)
            case moves.Keep():
                self._require_face(seat, move.slot, move.out)
                kept = RowCard(None, frozenset(look for look in self.drawn if look[0] == seat), Past.KEPT)
                return deal.drawing().with_card(seat, move.slot, kept).discarding(move.out)
            case moves.Discard():
                return deal.drawing().discarding(move.face)
            case moves.Spiek():
                return deal.drawing().discarding("spiek")
            case moves.Trek2x():
                return deal.drawing().discarding("trek2x")
            case moves.Ruil():
                other = self.players.index(move.other)
                if other == seat:
                    raise IllegalMove("ruil-own-row")
                mine = deal.card(seat, move.slot)._replace(past=Past.HANDED)
                theirs = deal.card(other, move.other_slot)
                swapped = deal.with_card(seat, move.slot, theirs).with_card(other, move.other_slot, mine)
                return swapped.drawing().discarding("ruil")

    def _after_knock(self, seat: int) -> Self:
        self._require(Stage.PLAY)
        if self.knocker is not None:
            raise IllegalMove("already-knocked", player=self.players[self.knocker])
        if seat != self.just_played:
            raise IllegalMove("knock-not-after-turn", player=self.players[seat])
        if self.variant.knock == "after-lap" and self.turns < len(self.players):
            raise IllegalMove("knock-before-lap")
        return replace(self, knocker=seat)

    def _after_reveal(self, move: moves.Reveal) -> Self:
        self._require(Stage.REVEAL)
        seat = self.players.index(move.player)
        if seat in self.revealed:
            raise IllegalMove("already-revealed", player=move.player)
        for slot, face in enumerate(move.faces, 1):
            self._require_face(seat, slot, face)
        deal = self._fitting_deck(self.deal.with_row(seat, tuple(map(RowCard, move.faces))))
        return replace(self, deal=deal, revealed=self.revealed | {seat})._scored_if_complete()

    def _after_replace(self, move: moves.Replace) -> Self:
        if self.variant.action_cards != "replace":
            raise IllegalMove("replace-not-played")
        self._require(Stage.REPLACE)
        seat = self.players.index(move.player)
        old = self.deal.card(seat, move.slot).public
        if old not in ACTIONS:
            raise IllegalMove("replace-number", player=move.player, slot=move.slot)
        deal = self.deal.drawing().with_card(seat, move.slot, RowCard(move.face)).discarding(old)
        return replace(self, deal=self._fitting_deck(deal))._scored_if_complete()

    def _scored_if_complete(self) -> Self:
        rows = [[card.public for card in row if card.public] for row in self.deal.rows]
        if len(self.revealed) < len(self.players):
            return self
        if self.variant.action_cards == "replace" and any(face in ACTIONS for row in rows for face in row):
            return replace(self, stage=Stage.REPLACE)
        result = tuple(sum(map(points, row)) for row in rows)
        return replace(self, stage=Stage.DEAL, results=(*self.results, result))

    def _after_look(self, move: moves.Sees) -> Self:
        """Never refused: a refusal would tell the table something about a private card."""
        if self.stage is Stage.DEAL:
            return self
        seat = self.players.index(move.player)
        if move.slot is None:
            return replace(self, drawn=frozenset((dict(self.drawn) | {seat: move.face}).items()))
        card = self.deal.card(seat, move.slot).seen_by(seat, move.face)
        return replace(self, deal=self.deal.with_card(seat, move.slot, card))
