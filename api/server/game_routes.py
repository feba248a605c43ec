"""Routes that show the table, and start, resume and export a game."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from ..session import Settings, unfinished
from ..store.record import GameStore
from .caller import TheSeat
from .feed import follow
from .offers import Offer
from .page_words import page_words
from .refusal import CONFLICT, UNUSABLE, Refusal
from .schemas import Detail, Language, LanguageChoice, NewGame, NumberedCall, Order, State, Word
from .stage import Stage
from .views.play import Standing

MOST_UNFINISHED = 20

router = APIRouter()


async def _stage(connection: HTTPConnection) -> Stage:
    return connection.app.state.stage


TheStage = Annotated[Stage, Depends(_stage)]


class SavedGame(BaseModel):
    id: int
    game: str
    players: list[str]
    names: list[str] = Field(description="As they were given, where `players` are the notation's.")
    mode: str
    changed: datetime
    standing: Standing


class Resumption(Order):
    id: int = Field(description="From /api/games.")
    source: Word | None = Field(None, description="With none, a camera's game goes on as `entry`.")


class DetailChoice(Order):
    detail: Detail


def listed_offer(stage: Stage, source: str) -> Offer:
    offer = next((offer for offer in stage.offers() if offer.id == source), None)
    if offer is None:
        raise Refusal(UNUSABLE, "unusable-source", "it is not connected, or not one of /api/sources")
    return offer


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


@router.get("/games")
def list_games() -> list[SavedGame]:
    """The saved games that can go on, the one played last first."""
    return [
        SavedGame.model_validate(
            {
                "id": game_id,
                "game": summary.game,
                "players": summary.players,
                "names": settings.players,
                "mode": settings.mode,
                "changed": summary.changed,
                "standing": summary._asdict(),
            }
        )
        for game_id, summary, settings in unfinished(GameStore(), MOST_UNFINISHED)
    ]


@router.post("/resume")
def resume_game(stage: TheStage, order: Resumption) -> State:
    """Ends the current game and goes on with a saved one."""
    offer = None if order.source is None else listed_offer(stage, order.source)
    stage.resume(GameStore().open(order.id), offer)
    return stage.state()


@router.get(
    "/export", response_class=PlainTextResponse, responses={"4XX": {"content": {"application/json": {}}}}
)
def export_game(stage: TheStage) -> PlainTextResponse:
    """The current game as a file for `tableref check`, without anyone's private looks."""
    text = stage.session.export()
    if not text:
        raise Refusal(CONFLICT, "no-record", "a game without players' names is not recorded")
    return PlainTextResponse(
        text, headers={"Content-Disposition": f"attachment; filename={stage.settings.game}.txt"}
    )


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
