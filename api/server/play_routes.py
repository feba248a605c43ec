"""Routes by which a seat plays. Each gives what was said in answer, which is also announced."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from ..double_taps import DoubleTaps
from ..session import Announcement, keys
from ..words import render
from .caller import TheSeat
from .game_routes import TheStage
from .refusal import FORBIDDEN, UNUSABLE, Refusal
from .schemas import Call, Order, TypedCommand, Word
from .views.play import tap

router = APIRouter()


class Reply(Order):
    question: Word = Field(description="Its `id`, which changes with every step.")
    number: int | None = Field(description="Null goes one step back.")


class KeyPress(Order):
    key: Word = Field(description="As a browser names it.", examples=["3", "Enter", "+"])
    rate: float | None = Field(None, ge=0.1, le=10, description="The caller's speech rate, for `faster`.")
    at: float | None = Field(
        None,
        ge=0,
        le=1e12,
        description="When a person pressed it, in seconds on any clock. With it, a double tap counts once.",
    )


class Tap(Order):
    target: Word = Field(examples=["yellow 2 5", "pink", "discard", "Ann 3"])
    player: Word | None = Field(None, description="In Clever, whose sheet or pick it is.")


class AidChoice(Order):
    on: bool
    player: Word | None = Field(None, description="By default, the caller's seat.")


class KeyEntry(BaseModel):
    keys: list[str]
    command: str
    text: str


def as_calls(said: list[Announcement]) -> list[Call]:
    return [Call.model_validate(announcement.as_json()) for announcement in said]


@router.post("/commands")
def run_command(stage: TheStage, seat: TheSeat, order: TypedCommand) -> list[Call]:
    """Obeys a line as typed to `tableref watch`: a command, a number or a move."""
    return as_calls(stage.session.command(order.line, seat))


@router.post("/answers")
def answer_question(stage: TheStage, seat: TheSeat, order: Reply) -> list[Call]:
    """Answers an open question. Of two devices that answer the same one, the second is refused."""
    if order.number is None:
        return as_calls(stage.session.back(order.question, seat))
    return as_calls(stage.session.answer(order.question, order.number, seat))


@router.get("/keys")
def list_keys(stage: TheStage) -> list[KeyEntry]:
    """The keys of the current game, besides the digits that answer a question."""
    return [
        KeyEntry(
            keys=list(each.keys),
            command=each.command,
            text=render(keys.meaning(each.command), stage.language),
        )
        for each in keys.bindings(stage.settings.game)
    ]


@router.post("/keys")
def press_key(stage: TheStage, request: Request, seat: TheSeat, order: KeyPress) -> list[Call]:
    """Presses a key. One that means nothing does nothing."""
    session = stage.session
    double_taps: DoubleTaps = request.app.state.double_taps[seat]
    if double_taps.is_second(order.key, order.at, session, seat):
        return []
    if order.rate is not None:
        session.set_rate(order.rate, seat)
    return as_calls(session.press(order.key, seat))


@router.post("/taps")
def tap_on(stage: TheStage, seat: TheSeat, order: Tap) -> list[Call]:
    """Taps a cell, die, pile or row card: plays it, asks what is meant, or says why it is not allowed."""
    return as_calls(tap(stage.session, seat, order.player or seat, order.target))


@router.put("/aid")
def set_memory_aid(stage: TheStage, seat: TheSeat, order: AidChoice) -> list[Call]:
    """Shows or hides a seat's known cards and past moves in Beverbende."""
    session, player = stage.session, order.player or seat
    if player is None:
        raise Refusal(UNUSABLE, "aid", "name the player")
    if seat not in (None, player):
        raise Refusal(FORBIDDEN, "other-seat", "a phone sets only its own seat's aid")
    return as_calls([said for said in session.set_memory_aid(player, order.on) if said.reaches(seat)])
