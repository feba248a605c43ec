"""What lists of games show of one. It is stored beside the log, so that listing replays nothing."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...engine.game import Game, Move


class Summary(NamedTuple):
    """Plain JSON values, and nothing private. Raise `log.SUMMARY_VERSION` when one changes its meaning."""

    game: str
    players: list[str]
    paper_players: list[str]
    rules: dict[str, str]
    setup: dict[str, Any]
    changed: str
    """In ISO 8601; empty for a game that is not saved."""
    round: int
    rounds: int
    finished: bool
    resumable: bool
    winners: list[str]
    totals: dict[str, int]
    scores: dict[str, dict[str, object]]
    stars: float | None
    """The rating of a finished solo game."""
    moves: list[str]
    options: list[str]

    def as_text(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))


def summary_from(text: str) -> Summary:
    return Summary(**json.loads(text))


def summarise(
    game: Game, moves: Iterable[Move] = (), setup: Mapping[str, object] | None = None, changed: str = ""
) -> Summary:
    scores, winners = game.scores(), list(game.winners())
    under_way, rounds = game.progress
    return Summary(
        game=game.name,
        players=list(game.players),
        paper_players=list(game.paper_players),
        rules=game.rules,
        setup=dict(setup or {}),
        changed=changed,
        round=under_way,
        rounds=rounds,
        finished=game.finished,
        resumable=game.resumable,
        winners=winners,
        totals={player: score.total for player, score in scores.items()},
        scores={player: score.as_json() for player, score in scores.items()},
        stars=scores[winners[0]].stars if winners and len(game.players) == 1 else None,
        moves=[str(move) for move in moves if not move.private],
        options=[str(move) for move in game.options()],
    )
