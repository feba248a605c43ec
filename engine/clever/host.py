"""Clever on the screen. A turn closes by itself once nobody has anything left to decide."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..brevity import shortened
from ..events import Event
from ..game import Move
from ..hosting.host import Host, decline, standing
from ..menus import leaves, sentences
from ..message import Message, colour_name
from ..questions import Question
from ..refusal import IllegalMove
from ..table import Die
from . import menu
from .colours import CLEVER_COLOURS
from .effects import effects, round_gift
from .moves import (
    Bonus,
    Extra,
    Next,
    PaperPick,
    PaperScore,
    PaperSheet,
    PaperTurn,
    Pass,
    Pick,
    Place,
    Roll,
    TakeTable,
)
from .offers import keys_explained
from .rules import Clever
from .turn import HAND, TRAY, Stage


@dataclass(frozen=True)
class CleverHost(Host[Clever]):
    offers: ClassVar[tuple[str, ...]] = ("extra",)

    throws: int = 0
    """In this turn, rerolls included."""

    def after(self, move: Move) -> Self:
        game = self.game.play(move)
        if game.turn.number != self.game.turn.number:
            return replace(self, game=game, throws=0, done=frozenset())
        return replace(self, game=game, throws=self.throws + isinstance(move, Roll))

    def meant(self, line: str) -> Move:
        move = self.game.parse(line)
        if self.dealer and isinstance(move, Roll | Place | PaperTurn | TakeTable):
            raise IllegalMove("dealer-does-that")
        return move

    def is_aside(self, move: Move) -> bool:
        return isinstance(move, PaperSheet)

    def amended(self, move: Move, die: Die) -> Move | None:
        if self.dealer or not isinstance(move, Roll) or die.colour not in dict(move.values):
            return None
        return Roll(tuple((dict(move.values) | {die.colour: die.value}).items()))

    def deciding(self) -> list[str]:
        game = self.game
        return [player for seat, player in enumerate(game.players) if next(game.options_of(seat), None)]

    def automatic(self) -> Move | None:
        game, turn = self.game, self.game.turn
        if game.finished:
            return None
        options = {player: list(game.options_of(game.players.index(player))) for player in self.deciding()}
        for own in options.values():
            if len(own) == 1 and isinstance(own[0], Pass | Bonus):
                return own[0]
        declined = self.done | self.robots
        if any(player not in declined or not isinstance(own[0], Extra) for player, own in options.items()):
            return None
        if turn.stage is Stage.OVER:
            return Next()
        if turn.stage is Stage.PLACE:
            return self._placement()
        if self.dealer is None:
            return None
        values = self.dealer.dice(CLEVER_COLOURS, turn.number, self.throws)
        return Roll(tuple((die, values[die]) for die in turn.dice_at(HAND)))

    def _placement(self) -> Move | None:
        ways = menu.placements(self.game)
        if self.dealer:
            return self.dealer.shuffled(ways, "place", self.game.turn.number)[0]
        return ways[0] if len(leaves(menu.question(self.game, ways, "place", None))) == 1 else None

    def questions(self) -> list[Question]:
        asked = [each for each in menu.questions(self.game) if each.player not in self.robots]
        due = [each for each in asked if each.topic not in ("next", "extra")]
        offers = [self._extra_offer(each) for each in asked if each.topic == "extra"]
        return due + sorted(offers, key=lambda offer: not offer.pressing)

    def _extra_offer(self, extras: Question) -> Question:
        player = extras.player
        if player is None or player in self.done:
            return extras
        key = "screen-ask-last-extra" if self.game.last_turn else "screen-ask-extra"
        answers = (*extras.answers, decline(player, Message("screen-no")))
        return replace(extras, message=Message(key, {"player": player}), answers=answers, pressing=True)

    def opening(self) -> list[Event]:
        game, turn = self.game, self.game.turn
        if game.finished:
            return [self._result()]
        if turn.stage is Stage.THROW:
            return [self._turn_start()]
        return [self._turn_start(), self._tray() if turn.stage is Stage.OVER else self._throw()]

    def announced(self, move: Move) -> list[Event]:
        game, after = self.game, self.after(move)
        if isinstance(move, PaperScore):
            total = menu.paper_total(move)
            return [total, after._result()] if game.finished and not after.game.scores_due else [total]
        if after.game.finished:
            return [after._result()]
        if after.game.turn.number != game.turn.number:
            scores = [standing(after.game)] if after.game.round != game.round and after.game.scores() else []
            return [*scores, after._turn_start()]
        if isinstance(move, Roll):
            # A robot's pick names its die, and nobody needs its throws read out as well.
            unheard = self.dealer and (game.active is None or game.players[game.active] in self.robots)
            return [] if unheard else [after._throw()]
        if isinstance(move, Place):
            return [after._tray()]
        events = [Event("move", self._told(move), player=getattr(move, "player", None), line=str(move))]
        if self.dealer is None and isinstance(move, Pick | PaperPick) and game.turn.stage is Stage.CHOOSE:
            events.append(self._moving(move.die, after.game))
        if game.turn.stage is not Stage.OVER and after.game.turn.stage is Stage.OVER and game.players[1:]:
            events.append(after._tray())
        return events

    def described(self, move: Move) -> Message:
        return Message("status-last-throw") if isinstance(move, Roll) else menu.told(self.game, move)

    def _told(self, move: Move) -> Message:
        game = self.game
        forced = (
            Message("screen-nothing-fits") if isinstance(move, Pass) and move == self.automatic() else None
        )
        # Players with real dice are told what to move, and after the last roll the whole tray is called.
        given = effects(game, move)
        sent = menu.highest_first(game, given.to_tray) if self.dealer and not given.rolls_lost else []
        to_tray = Message("screen-to-tray", {"dice": [*map(colour_name, sent)]}) if sent else None
        return sentences(forced, menu.told(game, move), to_tray)

    def _moving(self, picked: str, after: Clever) -> Event:
        sent = [die for die in after.turn.dice_at(TRAY) if self.game.turn.spot(die) != TRAY]
        names = [colour_name(die) for die in sent]
        arguments = {
            "die": colour_name(picked),
            "field": self.game.turn.roll,
            "sent": names,
            "count": len(sent),
        }
        return Event("prompt", Message("screen-move-dice", arguments), self._dice(sent), "dice-to-tray")

    def _turn_start(self) -> Event:
        game = self.game
        if game.active is None:
            return Event("status", Message("screen-solo-turn"), reason="solo-turn", player=game.players[0])
        player = game.players[game.active]
        whose = Message("screen-turn", {"player": player}) if game.players[1:] else None
        if game.active > 0:
            return Event("status", sentences(whose, keys_explained()), reason="next-turn", player=player)
        reason = "last-round" if game.round == game.rounds else "next-round"
        gift = round_gift(game.round) if game.turn.roll == 1 else None
        message = sentences(Message(f"screen-{reason}", {"round": game.round}), gift, whose, keys_explained())
        return Event("status", message, reason=reason, player=player)

    def _throw(self) -> Event:
        turn = self.game.turn
        dice = menu.highest_first(self.game, turn.dice_at(HAND))
        called = menu.dice_called(self.game, dice)
        message = Message("screen-roll", {"roll": turn.roll, "dice": called})
        if turn.roll == 1:
            message = shortened(message, Message("clever-told-roll", {"dice": called}))
        return Event("roll", message, self._dice(dice))

    def _tray(self) -> Event:
        dice = menu.highest_first(self.game, self.game.turn.dice_at(TRAY))
        message = Message("clever-told-place", {"dice": menu.dice_called(self.game, dice)})
        return Event("options", message, self._dice(dice))

    def _result(self) -> Event:
        game = self.game
        if game.scores_due:
            return Event("status", Message("screen-game-over"), reason="scores-due")
        event = standing(game, Message("screen-game-over"))
        stars = [score.stars for score in game.scores().values()] if len(game.players) == 1 else []
        rating = Message("screen-stars", {"stars": stars[0]}) if any(stars) else None
        return replace(event, message=sentences(event.message, rating))

    def _dice(self, dice: Iterable[str]) -> tuple[Die, ...]:
        """They lie nowhere in a picture."""
        return tuple(Die(self.game.turn.value(die), die, x=0, y=0, size=0) for die in dice)
