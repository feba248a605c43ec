"""How `check` and `games` show where a game stands."""

from collections.abc import Iterator, Mapping

import click

from ...engine.game import Game, Score
from ...engine.message import Message
from ..words import LANGUAGES, render, system_language

ILLEGAL = 1

language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=system_language,
    help="The language of the messages; by default the system's.",
)


def standing_json(game: Game) -> dict[str, object]:
    scores = game.scores()
    rating = {"stars": stars} if (stars := _stars(game)) is not None else {}
    return {
        "game": game.name,
        "players": list(game.players),
        "rules": game.rules,
        "finished": game.finished,
        "winners": list(game.winners()),
        "scores": {player: score.as_json() for player, score in scores.items()},
        **rating,
        "options": [str(move) for move in game.options()],
    }


def standing_text(
    game: Game, language: str, in_detail: bool = False, names: Mapping[str, str] | None = None
) -> str:
    """On one line: the scores, and who won. `names` are shown in place of their seats."""
    scores, names = game.scores(), names or {}
    totals = {player: _points(score, language, in_detail) for player, score in scores.items()}
    points = [f"{names.get(player, player)} {totals.get(player, '?')}" for player in game.players]
    return "; ".join((", ".join(points), *(render(message, language, names) for message in _outcome(game))))


def _points(score: Score, language: str, in_detail: bool) -> str:
    if not (in_detail and score.parts):
        return str(score.total)
    return (
        f"{score.total} ({', '.join(f'{render(name, language)} {points}' for name, points in score.parts)})"
    )


def _outcome(game: Game) -> Iterator[Message]:
    if winners := game.winners():
        yield Message("standing-winners", {"players": winners, "count": len(winners)})
    else:
        yield Message("standing-finished" if game.finished else "standing-unfinished")
    if (stars := _stars(game)) is not None:
        yield Message("standing-stars", {"stars": stars})


def _stars(game: Game) -> float | None:
    """The rating of a finished solo game."""
    if len(game.players) > 1 or not game.winners():
        return None
    (score,) = game.scores().values()
    return score.stars
