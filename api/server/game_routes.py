"""Routes that show the table, and start and export a game."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse

from ..session import Settings
from .caller import TheSeat
from .feed import follow
from .offers import Offer
from .page_words import page_words
from .refusal import CONFLICT, UNUSABLE, Refusal
from .schemas import Detail, Language, LanguageChoice, NewGame, NumberedCall, Order, State
from .stage import Stage

GAME_FILE: dict[int | str, dict[str, Any]] = {"4XX": {"content": {"application/json": {}}}}
"""A route that gives a game file refuses in JSON like any other."""

router = APIRouter()


async def _stage(connection: HTTPConnection) -> Stage:
    return connection.app.state.stage


TheStage = Annotated[Stage, Depends(_stage)]


class DetailChoice(Order):
    detail: Detail


def listed_offer(stage: Stage, source: str) -> Offer:
    offer = next((offer for offer in stage.offers() if offer.id == source), None)
    if offer is None:
        raise Refusal(UNUSABLE, "unusable-source", "it is not connected, or not one of /api/sources")
    return offer


def game_file(text: str, name: str) -> PlainTextResponse:
    return PlainTextResponse(text, headers={"Content-Disposition": f"attachment; filename={name}.txt"})


@router.get("/health")
async def health() -> dict[str, str]:
    """Answers once the server is ready."""
    return {"status": "ok"}


@router.get("/state")
def get_state(stage: TheStage, seat: TheSeat) -> State:
    """The game as the caller may know it, its open questions, and the table as it last lay still."""
    return stage.state(seat)


@router.get("/announcements")
def list_announcements(stage: TheStage, seat: TheSeat, after: int = 0) -> list[NumberedCall]:
    """What was said in this game, after the announcement with this `id`."""
    return stage.recalled(after, seat)


@router.websocket("/events")
async def events(socket: WebSocket, stage: TheStage) -> None:
    await follow(socket, stage)


@router.post("/game")
def start_game(stage: TheStage, order: NewGame) -> State:
    """Ends the current game and starts another."""
    at_camera = order.mode == "camera"
    settings = Settings(
        order.game,
        tuple(order.players),
        dice_only=order.paper is None and at_camera and not order.lesson,
        paper=tuple(order.paper or ()),
        rules=order.rules,
        mode=order.mode,
        robots=order.robots,
        lesson=order.lesson,
        seed=order.seed,
        deck=order.deck,
        detail=order.detail or stage.settings.detail,
        details=stage.settings.details,
        memory_aid=tuple(order.memory_aid),
    )
    if not at_camera and (order.source is not None or order.check):
        raise Refusal(UNUSABLE, "source", "only the mode `camera` has a source to watch or check")
    offer = listed_offer(stage, order.source) if order.source is not None else stage.offer
    if at_camera and offer is None:
        raise Refusal(CONFLICT, "not-watching", "there is no current source; name one from /api/sources")
    stage.start(offer if at_camera else None, settings, check=order.check)
    return stage.state()


@router.post("/check")
def begin_check(stage: TheStage) -> State:
    """Stops the game for a camera check. What happens on the table meanwhile is no move."""
    stage.begin_check()
    return stage.state()


@router.post("/play")
def end_check(stage: TheStage) -> State:
    """Ends the camera check, and starts or goes on with the game that waited for it."""
    stage.end_check()
    return stage.state()


@router.get("/export", response_class=PlainTextResponse, responses=GAME_FILE)
def export_game(stage: TheStage) -> PlainTextResponse:
    """The current game as a file for `tableref check`, without anyone's private looks."""
    text = stage.session.export()
    if not text:
        raise Refusal(CONFLICT, "no-record", "a game without players' names is not recorded")
    return game_file(text, stage.settings.game)


@router.put("/language")
def set_language(stage: TheStage, order: LanguageChoice) -> State:
    """Changes the language of what is said from now on. The game goes on."""
    stage.set_language(order.language)
    return stage.state()


@router.put("/detail")
def set_detail(stage: TheStage, order: DetailChoice) -> State:
    """Sets how much is said unasked, in this game and the next."""
    stage.set_detail(order.detail)
    return stage.state()


@router.get("/words/{language}")
def get_words(language: Language) -> dict[str, str]:
    """The page's words. Their keys belong to the page, and change with it."""
    return page_words(language)
