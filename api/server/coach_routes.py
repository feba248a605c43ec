"""Routes that explain and look back: terms, hints, the moves so far, and the review."""

from typing import TYPE_CHECKING

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...engine.explaining.terms import terms
from ...engine.games import GAMES
from ..session import Settings
from ..words import render
from .caller import TheSeat
from .game_routes import TheStage
from .refusal import CONFLICT, Refusal

if TYPE_CHECKING:
    from ...engine.coaching.review import Review as CoachReview

router = APIRouter()


class Term(BaseModel):
    key: str
    name: str
    meaning: str


class Hint(BaseModel):
    move: str
    value: float = Field(description="The expected final score.")
    text: str


class PastMove(BaseModel):
    line: str
    text: str


class Milestone(BaseModel):
    round: int = Field(description="0 at the start.")
    scores: dict[str, int]


class Decision(BaseModel):
    played: str
    better: str
    cost: float = Field(description="In points of expected final score.")
    text: str


class Review(BaseModel):
    timeline: list[Milestone]
    decisions: dict[str, list[Decision]] = Field(description="Not those that rest on another seat's looks.")


@router.get("/terms")
def list_terms(stage: TheStage) -> list[Term]:
    """What the current game's words and symbols mean."""
    game, language = stage.settings.game, stage.language
    return [
        Term(key=term.key, name=render(term.name, language), meaning=render(term.meaning, language))
        for term in (terms(game) if game in GAMES else ())
    ]


@router.get("/hints")
def list_hints(stage: TheStage, seat: TheSeat) -> list[Hint]:
    """The coach's ranking of the caller's open moves, best first."""
    return [Hint(move=move, value=value, text=text) for move, value, text in stage.session.hints(seat)]


@router.get("/history")
def list_moves(stage: TheStage, seat: TheSeat) -> list[PastMove]:
    """The moves so far. Until it ends, Beverbende gives them only to a seat with the memory aid."""
    return [PastMove(line=line, text=text) for line, text in stage.session.history(seat)]


@router.get("/review")
def get_review(stage: TheStage, seat: TheSeat) -> Review:
    """The scores over time, and each player's three costliest decisions with the better move."""
    review = stage.session.review(seat)
    if review is None:
        raise Refusal(CONFLICT, "no-record", "a game without players' names is not recorded")
    return worded_review(review, stage.settings)


def worded_review(review: "CoachReview", settings: Settings) -> Review:
    return Review(
        timeline=[Milestone(round=each.round, scores=each.scores) for each in review.timeline],
        decisions={
            player: [
                Decision(
                    played=one.played,
                    better=one.better.move,
                    cost=one.cost,
                    text=settings.worded(one.text),
                )
                for one in decisions
            ]
            for player, decisions in review.costliest.items()
        },
    )
