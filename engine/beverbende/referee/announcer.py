"""Says how the record has changed, and what may be done next."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from ...brevity import explained
from ...events import Event
from ...game import Move
from ...menus import sentences
from ...message import Argument, Message, Series, face_name
from .. import menu
from .. import moves as m
from ..cards import ACTIONS
from ..rules import Beverbende, Stage
from .histories import Entries

MENDED = Message("table-resolved")


class Announcer:
    def __init__(self, entries: Entries) -> None:
        """What is in `entries` was announced before."""
        self._entries = entries
        self._options: Event | None = None

    def changes(self, entries: Entries) -> list[Event]:
        old, self._entries = self._entries, entries
        if old is entries:
            return []
        same = next(
            (n for n, pair in enumerate(zip(old, entries, strict=False)) if pair[0] is not pair[1]), None
        )
        same = min(len(old), len(entries)) if same is None else same
        was, now = public_moves(old[same:]), public_moves(entries[same:])
        # A late knock goes in between moves that stand. Any other change withdraws all that followed it.
        edits = SequenceMatcher(
            None, [move for _, move in was], [move for _, move in now], False
        ).get_opcodes()
        edits = [edit for edit in edits if edit[0] != "equal"]
        if not edits:
            return []
        if all(
            kind == "insert" and (at == len(was) or isinstance(now[start][1], m.Knock))
            for kind, at, _, start, _ in edits
        ):
            gone, new = [], [each for *_, start, end in edits for each in now[start:end]]
        else:
            gone, new = was[edits[0][1] :], now[edits[0][3] :]
        events = [_taken_back(move, first=not index) for index, (_, move) in enumerate(reversed(gone))]
        events += [_recorded(game, move) for game, move in new]
        results = entries[-1].game.results if entries else ()
        if results and results != (old[-1].game.results if old else ()) and len(new):
            events.append(_scores(entries[-1].game))
        return events

    def repeat_options(self) -> None:
        self._options = None

    def options(self, game: Beverbende) -> list[Event]:
        """Nothing, if they are those that were said last."""
        event = _options(game)
        said, self._options = self._options, event
        return [event] if event and event != said else []


def doubt(reason: str, **words: Argument) -> Event:
    return Event("unsure", Message(f"table-{reason}", words), reason=reason)


def prompt(reason: str, player: str | None = None, **words: Argument) -> Event:
    return Event("prompt", Message(f"table-{reason}", words), reason=reason, player=player)


def public_moves(entries: Entries) -> list[tuple[Beverbende, Move]]:
    """Each with the game before it."""
    listed: list[tuple[Beverbende, Move]] = []
    for entry in entries:
        game = entry.before
        for index, move in enumerate(entry.moves):
            game = game.play(entry.moves[index - 1]) if index else game
            listed += [] if move.private else [(game, move)]
    return listed


def _taken_back(move: Move, first: bool) -> Event:
    message = Message("table-taken-back" if first else "table-taken-back-too")
    return Event("status", message, reason="taken-back", line=str(move))


def _recorded(game: Beverbende, move: Move) -> Event:
    if isinstance(move, m.TakeTable):
        message = Message("table-as-it-lies", {"top": face_name(move.top)})
    else:
        message = menu.told(game, move)
    return Event(
        "move", message, player=move.player if isinstance(move, m.PlayerMove) else None, line=str(move)
    )


def _scores(game: Beverbende) -> Event:
    def listed(points: Sequence[int]) -> Series:
        pairs = zip(game.players, points, strict=True)
        return Series([Message("table-points", {"player": name, "points": each}) for name, each in pairs])

    totals, winners = [score.total for score in game.scores().values()], game.winners()
    message = sentences(
        Message("table-round-scores", {"round": len(game.results), "scores": listed(game.results[-1])}),
        Message("table-totals", {"scores": listed(totals)}) if len(game.results) > 1 else None,
        Message("table-winners", {"players": winners, "count": len(winners)}) if winners else None,
    )
    return Event("score", message, reason="game-over" if game.finished else "round-over")


def _options(game: Beverbende) -> Event | None:
    if game.stage is Stage.DEAL:
        words = {"round": len(game.results) + 1, "size": len(game.slots)}
        deal = explained("deal", Message("table-deal", words), Message("table-deal-again"))
        return None if game.finished else Event("options", deal, reason="deal")
    if game.stage is not Stage.PLAY:
        return Event("options", Message(f"table-{game.stage.value}"), reason=game.stage.value)
    top = game.deal.top
    if game.draws_due:
        choice = Message("table-draw-again", {"count": game.draws_due})
    elif top in ACTIONS and game.variant.take_action == "no":
        choice = Message("table-draw")
    else:
        choice = Message("table-take-or-draw", {"top": face_name(top)})
    if game.to_move is None:
        look = explained("look", Message("table-look"))
        return Event("options", sentences(look, Message("table-anyone"), choice), reason="first-turn")
    player = game.players[game.to_move]
    whose = Message("table-turn" if game.knocker is None else "table-last-turn", {"player": player})
    reason = "draw-again" if game.draws_due else "next-turn"
    return Event("options", sentences(whose, choice), reason=reason, player=player)
