"""Hints, explanations and the review, each from what the asker may know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...engine.events import Event
from ...engine.explaining import asking
from ...engine.explaining.terms import find_term, terms_menu
from ...engine.game import Game, Move
from ...engine.menus import sentences
from ...engine.message import Message
from ...engine.notation import quoted
from ...engine.questions import Question
from ..commands import Command, in_english, spellings
from .announcement import Reply, reply
from .play import Play
from .question_steps import Seat
from .settings import Settings

if TYPE_CHECKING:
    from ...engine.coaching.coach import Coach
    from ...engine.coaching.review import Review


class Advised(NamedTuple):
    line: str
    value: float
    message: Message


class Coaching:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._reviewed: tuple[object, Review] | None = None

    def obey(self, command: Command, seat: Seat) -> list[Event] | Question | None:
        """An answer that may rest on a player's private looks is as private as they are."""
        play, kept = self._play, self._play.referee.game
        player = play.own_player(seat)
        if command.verb == "hint":
            knower = player if play.secrecy.may_ask_for(seat, player) else None
        else:
            knower = play.secrecy.knower(seat, player) if command.verb in ("why", "what") else None
        game = kept.view(knower) if kept else None
        answer = self._answer(command, seat, game, player)
        if answer is None or kept is None or game == kept.view():
            return answer
        if isinstance(answer, Question):
            return replace(answer, private=True, player=player)
        return [replace(event, private=True, player=player) for event in answer]

    def _answer(
        self, command: Command, seat: Seat, game: Game | None, player: str | None
    ) -> list[Event] | Question | None:
        play, name = self._play, self._play.settings.game
        text = self._subject(command)
        if command.verb not in ("hint", "why", "what", "score", "terms", "review"):
            return None
        kit = play.settings.kit
        if not (kit.adviser if command.verb in ("hint", "review") else kit.explanations):
            return [reply("no-rules" if kit.rules is None else "not-in-this-game")]
        if command.verb in ("why", "what"):
            game, player = play.api_kit.position(play, player) or (game, player)
        if command.verb == "terms" or (command.verb == "what" and not (text or game)):
            return terms_menu(name)
        if game is None or player is None:
            term = find_term(name, text, spellings) if command.verb == "what" else None
            return [Reply("status", term.meaning, reason="what") if term else reply("no-sheets-kept")]
        match command.verb:
            case "hint":
                return [self._hint(game, player)]
            case "review":
                return [Reply("status", self._spoken_review(seat), reason="review")]
            case "why" if not text:
                return asking.why_menu(game, player)
            case "why":
                said = asking.why(game, player, text, spellings)
            case "what" if not text:
                return asking.what_menu(game, player)
            case "what":
                said = asking.what(game, player, text, spellings, remember=play.secrecy.is_aided(player))
            case _:
                scored = play.player_named(text) if text else player
                unknown = Message("status-no-such-player", {"name": quoted(text)})
                said = asking.score(game, scored) if scored else unknown
        return [Reply("status", said, reason=command.verb)]

    def _subject(self, command: Command) -> str:
        """What is asked about, with the colours of the dice in English. A player called Rose stays Rose."""
        play, words = self._play, command.words
        colours = play.settings.kit.die_colours
        if command.verb == "score":
            return " ".join(words)
        name = words[:1] if words[1:] and play.player_named(words[0]) else ()
        return " ".join(
            (*name, *(in_english(w) if in_english(w) in colours else w for w in words[len(name) :]))
        )

    def hints(self, seat: Seat) -> list[Advised]:
        """Best first. If a knock is better left, they are for the turn that the device may play instead."""
        play = self._play
        early = (asked for asked in play.referee.questions if asked.ahead_of)
        following = next((asked.player for asked in early if play.secrecy.may_answer(asked, seat)), None)
        return self._hints_for(play.own_player(seat), seat) or self._hints_for(following, seat)

    def _hints_for(self, player: str | None, seat: Seat) -> list[Advised]:
        game = self._play.referee.game
        if game is None or player is None or not self._play.settings.kit.adviser:
            return []
        return _ranked(game.view(player if self._play.secrecy.may_advise(seat, player) else None), player)

    def review(self, seat: Seat) -> "Review | None":
        """Decisions rest on a player's private looks, so only a device that may know those gets them."""
        play = self._play
        opening = play.opening
        if opening is None or not play.settings.kit.adviser:
            return None
        moves = play.referee.moves
        secretive = _with_looks(play.settings, moves)
        withheld = {player for player in secretive if not play.secrecy.may_advise(seat, player)}
        asked = tuple(moves), withheld
        if self._reviewed is None or self._reviewed[0] != asked:
            self._reviewed = asked, _review(opening, moves, withheld)
        return self._reviewed[1]

    def _hint(self, game: Game, player: str) -> Reply:
        best = next(iter(_ranked(game, player)), None)
        if best is None:
            topics = {asked.topic for asked in self._play.referee.questions if asked.player == player}
            advice = "coach-play-on" if "knock" in topics else "coach-nothing"
            return Reply("status", Message(advice), reason="hint")
        return Reply("status", best.message, reason="hint", line=best.line)

    def _spoken_review(self, seat: Seat) -> Message:
        review = self.review(seat)
        players: Sequence[str] = [seat] if seat else self._play.people
        costliest = {player: review.costliest.get(player, ()) for player in players} if review else {}
        said = [
            sentences(Message("review-for", {"player": player}), *(decision.text for decision in decisions))
            for player, decisions in costliest.items()
            if decisions
        ]
        return sentences(*said) if said else Message("review-nothing")


def review_of_saved(settings: Settings, opening: Game, moves: Sequence[Move]) -> "Review | None":
    """Nobody has a seat in a saved game, so private looks are used only if one person played it."""
    if not settings.kit.adviser:
        return None
    alone = len(settings.seats) - len(settings.robot_seats) == 1
    return _review(opening, moves, set() if alone else _with_looks(settings, moves))


def _with_looks(settings: Settings, moves: Sequence[Move]) -> set[str | None]:
    """The people who have looked at something in private."""
    return {_looker(move) for move in moves if move.private} - set(settings.robot_seats)


def _review(opening: Game, moves: Sequence[Move], withheld: set[str | None]) -> "Review":
    known = tuple(move for move in moves if not (move.private and _looker(move) in withheld))
    review = _coach().review(opening, known)
    costliest = {player: each for player, each in review.costliest.items() if player not in withheld}
    return replace(review, costliest=costliest)


def _ranked(game: Game, player: str) -> list[Advised]:
    coach = _coach()
    return [Advised(hint.move, hint.value, coach.spoken(game, hint)) for hint in coach.hints(game, player)]


def _coach() -> "Coach":
    """It is off until asked, and so are numpy and its weights."""
    from ...models.coach import load_coach

    return load_coach()


def _looker(move: Move) -> str | None:
    return getattr(move, "player", None)
