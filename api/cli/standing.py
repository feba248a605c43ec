"""How `check` and `games` show where a game stands."""

from collections.abc import Iterator, Mapping

import click

from ...engine.game import Score
from ...engine.message import Message
from ..names import saved_names
from ..store.summary import Summary
from ..words import LANGUAGES, render, system_language

ILLEGAL = 1

language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=system_language,
    help="The language of the messages; by default the system's.",
)


def standing_json(summary: Summary) -> dict[str, object]:
    fields = ("game", "players", "rules", "finished", "winners", "scores", "stars", "options")
    return {field: value for field in fields if (value := getattr(summary, field)) is not None}


def standing_text(summary: Summary, language: str, in_detail: Mapping[str, Score] | None = None) -> str:
    """On one line: the totals, each with its parts if the scores are given `in_detail`, and who won."""
    names = saved_names(summary.setup)
    totals = {
        **summary.totals,
        **{seat: _parts(score, language) for seat, score in (in_detail or {}).items()},
    }
    points = [f"{names.get(player, player)} {totals.get(player, '?')}" for player in summary.players]
    return "; ".join(
        (", ".join(points), *(render(message, language, names) for message in _outcome(summary)))
    )


def _parts(score: Score, language: str) -> str:
    parts = ", ".join(f"{render(name, language)} {points}" for name, points in score.parts)
    return f"{score.total} ({parts})" if parts else str(score.total)


def _outcome(summary: Summary) -> Iterator[Message]:
    if summary.winners:
        yield Message("standing-winners", {"players": tuple(summary.winners), "count": len(summary.winners)})
    else:
        yield Message("standing-finished" if summary.finished else "standing-unfinished")
    if summary.stars is not None:
        yield Message("standing-stars", {"stars": summary.stars})
