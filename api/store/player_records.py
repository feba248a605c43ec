"""Each player's wins and best score, over the saved games."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ...engine.games import GAMES
from ...engine.notation import fold
from ..names import saved_names
from .summary import Summary


class PlayerRecord(NamedTuple):
    game: str
    name: str
    played: int
    wins: int
    best: int


class _Result(NamedTuple):
    name: str
    won: bool
    total: int


def player_records(summaries: Iterable[Summary]) -> list[PlayerRecord]:
    """For each game, the most wins first. A name is spelled as in the first summary that has it.

    Only games with a winner count, and no lessons. The coach has no record, and a solo game is no win.
    """
    results = defaultdict[tuple[str, str], list[_Result]](list)
    for summary in summaries:
        if not summary.winners or summary.setup.get("lesson"):
            continue
        for seat, total in summary.totals.items():
            if seat not in summary.setup.get("robots", {}):
                won = seat in summary.winners and len(summary.players) > 1
                name = saved_names(summary.setup).get(seat, seat)
                results[summary.game, fold(seat)].append(_Result(name, won, total))
    records = [_record(game, own) for (game, _), own in results.items()]
    return sorted(records, key=lambda each: (each.game, -each.wins, _badness(each.game, each.best)))


def _record(game: str, results: list[_Result]) -> PlayerRecord:
    best = min((result.total for result in results), key=lambda total: _badness(game, total))
    return PlayerRecord(game, results[0].name, len(results), sum(result.won for result in results), best)


def _badness(game: str, total: int) -> int:
    return total if GAMES[game].lowest_wins else -total
