"""Beverbende on the screen: with real cards whose faces the players enter, or with the dealer's deck."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from ..brevity import explained
from ..events import Event
from ..game import Move
from ..hosting.dealer import Dealer
from ..hosting.host import Host, decline, standing
from ..menus import Route, tree
from ..message import Message, Series
from ..notation import Words, fold
from ..questions import Answer, Question
from ..refusal import IllegalMove
from . import menu
from . import moves as m
from .dealt_cards import Cards
from .intent import intent_line, read_intent
from .rules import Beverbende, Stage, TurnMove


@dataclass(frozen=True)
class BeverbendeHost(Host[Beverbende]):
    """The players hold real cards, and enter each face that comes up."""

    offers: ClassVar[tuple[str, ...]] = ("knock",)

    def after(self, move: Move) -> Self:
        return replace(self, game=self.game.play(move), done=self.done if move.private else frozenset())

    def meant(self, line: str) -> Move:
        return self.game.parse(line)

    def deciding(self) -> list[str]:
        return []

    def automatic(self) -> Move | None:
        return None

    def questions(self) -> list[Question]:
        return self._with_knock([each for each in menu.questions(self.game) if each.topic != "knock"])

    def _knocker(self) -> str | None:
        """Who may knock now, and has not said that they play on."""
        game = self.game
        if game.just_played is None:
            return None
        player = game.players[game.just_played]
        return player if not game.why_not(m.Knock(player)) and player not in self.done else None

    def _with_knock(self, next_turn: list[Question]) -> list[Question]:
        """Whoever has just played is asked about the knock before the next turn is asked for.

        A person's next move is still taken, since at one screen it says that nobody knocked.
        """
        game, knocker = self.game, self._knocker()
        if knocker is None or knocker in self.robots:
            return next_turn
        knock = menu.question(game, [m.Knock(knocker)], "knock", knocker)
        if any(seat == game.to_move for seat, _ in game.drawn):
            return [*next_turn, replace(knock, pressing=False)]
        asked = replace(knock, answers=(*knock.answers, decline(knocker, Message("screen-play-on"))))
        return [asked, *(replace(each, pressing=False, ahead_of=knocker) for each in next_turn)]

    def opening(self) -> list[Event]:
        game = self.game
        scores = [standing(game)] if game.results else []
        if game.stage is not Stage.PLAY:
            return scores or [Event("status", Message("screen-new-game"), reason="new-deal")]
        return [*scores, Event("status", menu.told(game, m.Start(game.deal.top)), reason="top-discard")]

    def announced(self, move: Move) -> list[Event]:
        player, message = getattr(move, "player", None), menu.told(self.game, move)
        if move.private:
            seen = Event("status", message, reason="sees", player=player, private=True)
            return [] if player in self.robots else [seen]
        events = [Event("move", message, player=player, line=str(move))]
        after = self.game.play(move)
        if len(after.results) > len(self.game.results):
            points = zip(after.players, after.results[-1], strict=True)
            sums = Series([Message("screen-total", {"player": name, "points": n}) for name, n in points])
            this_round = Message("screen-round-scores", {"totals": sums}) if self.game.results else None
            events.append(standing(after, this_round))
        return events

    def described(self, move: Move) -> Message:
        if isinstance(move, m.Sees):
            return Message(
                "screen-undone-look" if move.slot else "screen-undone-draw", {"player": move.player}
            )
        return menu.told(self.game, move)


@dataclass(frozen=True)
class DealtHost(BeverbendeHost):
    """The dealer holds the cards. A player's lines name no face: `Ann draw`, then `Ann draw keep 2`."""

    cards: Cards = field(default_factory=Cards)
    looks: tuple[tuple[str, int], ...] = ()
    """Each player and slot whose face is still to be shown: the outer ones at the deal, or after a spiek."""

    @property
    def _dealer(self) -> Dealer:
        assert self.dealer
        return self.dealer

    @property
    def _mover(self) -> str:
        """Where anyone may start, the seats take it in turns."""
        game = self.game
        return game.players[len(game.results) % len(game.players) if game.to_move is None else game.to_move]

    def after(self, move: Move) -> Self:
        if move != self._true(move):
            raise IllegalMove("other-deal")
        game, looks = self.game.play(move), self.looks
        if isinstance(move, m.Start):
            looks = tuple((player, slot) for player in game.players for slot in (1, game.slots[-1]))
        elif isinstance(move, m.Spiek):
            looks = ((move.player, move.slot),)
        elif isinstance(move, m.Sees):
            looks = tuple(look for look in looks if look != (move.player, move.slot))
        cards = self.cards.after(self.game, move, self._dealer)
        done = self.done if move.private else frozenset[str]()
        return replace(self, game=game, cards=cards, looks=looks, done=done)

    def _true(self, move: Move) -> Move:
        """The move with the faces that really come up."""
        if isinstance(move, m.Start):
            return m.Start(Cards.dealt(self.game, self._dealer)[1])
        if not isinstance(move, m.PlayerMove) or self.game.stage is Stage.DEAL:
            return move
        row = self.cards.rows[self.game.players.index(move.player)]
        match move:
            case m.Take() | m.Keep():
                return replace(move, out=row[move.slot - 1])
            case m.Sees(slot=int(slot)):
                return replace(move, face=row[slot - 1])
            case m.Sees() | m.Discard() | m.Replace():
                return replace(move, face=self.cards.refilled(self.game, self._dealer).pile[0])
            case m.Reveal():
                return replace(move, faces=row)
            case _:
                return move

    def _look(self, player: str, slot: int | None) -> Move:
        return self._true(m.Sees(player, slot, ""))

    def meant(self, line: str) -> Move:
        game = self.game
        words = [fold(word) for word in Words(line).rest()]
        if words == ["start"]:
            return self._true(m.Start(None))
        if words[1:] == ["look"]:
            player = Words(line).player(game.players)
            if (player, 1) not in self.looks:
                raise IllegalMove("look-once")
            return self._look(player, 1)
        draws = words[1:] == ["draw"]
        move = self._true(read_intent(game, line))
        if not isinstance(move, TurnMove | m.Knock):
            raise IllegalMove("dealer-does-that")
        if isinstance(move, m.Knock):
            return move
        if self.looks:
            raise IllegalMove("look-first", player=self.looks[0][0])
        if game.stage is Stage.PLAY and move.player != self._mover:
            raise IllegalMove("not-your-turn", player=self._mover)
        if refusal := game.why_not(move):
            raise refusal
        held = game.drawn_card(move.player)
        if held and (draws or isinstance(move, m.Take)):
            raise IllegalMove("already-drawn")
        if draws:
            return self._look(move.player, None)
        if not isinstance(move, m.Take) and not (held and menu.uses_of(held, move.player, [move])):
            raise IllegalMove("other-card-drawn" if held else "draw-first")
        return move

    def deciding(self) -> list[str]:
        if self.game.stage is not Stage.PLAY or self.looks:
            return []
        knocker = None if self.game.drawn else self._knocker()
        # A robot moves at once, so it must first let a person knock.
        if knocker and knocker not in self.robots and self._mover in self.robots:
            return [knocker]
        return [*([knocker] if knocker else []), self._mover]

    def automatic(self) -> Move | None:
        game = self.game
        if game.stage is Stage.DEAL:
            return None if game.results else self._true(m.Start(None))
        if game.stage is not Stage.PLAY and not self.looks:
            return self._true(game.options()[0])
        for player, slot in self.looks:
            if player not in self._unready():
                return self._look(player, slot)
        return self._look(self._mover, None) if game.draws_due and not game.drawn else None

    def _unready(self) -> list[str]:
        """People who share a screen ask for their opening look, so that the others can look away."""
        if self.game.turns or len(self.people) == 1:
            return []
        return [player for player in self.people if (player, 1) in self.looks]

    def questions(self) -> list[Question]:
        game = self.game
        if game.stage is Stage.DEAL:
            deal = Answer(Message("screen-answer-deal"), "start")
            return [] if game.finished else [Question("deal", Message("screen-ask-deal"), (deal,))]
        if self.looks:
            return [_look_question(player) for player in self._unready()]
        return self._with_knock([] if self._mover in self.robots else [self._turn_question(self._mover)])

    def _turn_question(self, player: str) -> Question:
        game = self.game
        if held := game.drawn_card(player):
            uses = menu.uses_of(held, player, game.options())
            return tree(map(self._faceless, uses), "drawn", player, private=True)
        takes = [move for move in game.options() if isinstance(move, m.Take) and move.player == player]
        label = Message("screen-answer-draw-in-company" if len(self.people) > 1 else "screen-answer-draw")
        draw = Route((menu.first_step(game, player, "draw", label),), f"{player} draw")
        return tree([draw, *map(self._faceless, takes)], "turn", player)

    def _faceless(self, move: Move) -> Route:
        return Route(menu.route(self.game, move).steps, intent_line(move))

    def opening(self) -> list[Event]:
        game = self.game
        if game.stage is Stage.DEAL and not game.results:
            return []
        held = game.drawn_card(self._mover)
        looked = self.announced(m.Sees(self._mover, None, held)) if held else []
        return [*super().opening(), *looked]


def host_for(opening: Beverbende, dealer: Dealer | None, robots: frozenset[str]) -> BeverbendeHost:
    if robots and not dealer:
        raise IllegalMove("robot-needs-dealer")
    return (DealtHost if dealer else BeverbendeHost)(opening, dealer, robots)


def _look_question(player: str) -> Question:
    look = Answer(Message("screen-answer-look"), f"{player} look")
    again = Message("screen-ask-look-again", {"player": player})
    asked = explained("look", Message("screen-ask-look", {"player": player}), again)
    return Question("look", asked, (look,), player)
