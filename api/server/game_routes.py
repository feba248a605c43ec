"""Routes that show and steer the game."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response, WebSocket
from fastapi.requests import HTTPConnection

from ..session import Announcement
from .feed import follow
from .page_words import page_words
from .pictures import frame_as_jpeg
from .refusal import CONFLICT, UNUSABLE, Refusal
from .schemas import (
    Call,
    Correction,
    Language,
    LanguageChoice,
    NewGame,
    NumberedCall,
    SourceEntry,
    State,
    TrayOutline,
    TypedCommand,
)
from .stage import Stage

PICTURE_LOOKS, PICTURE_LOOK_SECONDS = 50, 0.02
"""A request waits a second for a new frame, and notices one within a third of the gap between frames."""

router = APIRouter()


async def _stage(connection: HTTPConnection) -> Stage:
    return connection.app.state.stage


TheStage = Annotated[Stage, Depends(_stage)]


@router.get("/health")
async def health() -> dict[str, str]:
    """Answers once the server is ready."""
    return {"status": "ok"}


@router.get("/state")
def get_state(stage: TheStage) -> State:
    """The game, the source, and the table as it last lay still."""
    return stage.state()


@router.get("/announcements")
def list_announcements(stage: TheStage, after: int = 0) -> list[NumberedCall]:
    """What was said in this game, after the announcement with this `id`."""
    return stage.journal.after(after)


@router.websocket("/events")
async def events(socket: WebSocket, stage: TheStage) -> None:
    await follow(socket, stage)


@router.get(
    "/picture",
    response_class=Response,
    responses={200: {"content": {"image/jpeg": {}}}, 204: {"description": "No new frame came in a second"}},
)
async def get_picture(
    stage: TheStage, unlike: Annotated[str, Query(description="The `Picture-Id` that you have.")] = ""
) -> Response:
    """The newest frame, with nothing drawn on it."""
    for _ in range(PICTURE_LOOKS):
        frame = stage.session.frame
        if frame and (picture_id := f"{stage.journal.game_id}-{frame.t}") != unlike:
            jpeg = await asyncio.to_thread(frame_as_jpeg, frame)
            return Response(jpeg, media_type="image/jpeg", headers={"Picture-Id": picture_id})
        await asyncio.sleep(PICTURE_LOOK_SECONDS)
    return Response(status_code=204)


@router.get("/sources")
def list_sources(stage: TheStage) -> list[SourceEntry]:
    """The cameras and other sources that a game can be started on."""
    return [offer.entry for offer in stage.offers()]


@router.post("/game")
def start_game(stage: TheStage, order: NewGame) -> State:
    """Ends the current game and starts another."""
    if order.source is None:
        offer = stage.offer
        if offer is None:
            raise Refusal(CONFLICT, "not-watching", "there is no current source; name one from /api/sources")
    else:
        offer = next((offer for offer in stage.offers() if offer.id == order.source), None)
        if offer is None:
            raise Refusal(UNUSABLE, "unusable-source", "it is not connected, or not one of /api/sources")
    stage.start(offer, order.game, order.players)
    return stage.state()


@router.put("/language")
def set_language(stage: TheStage, order: LanguageChoice) -> State:
    """Changes the language of what is said from now on. The game goes on."""
    stage.set_language(order.language)
    return stage.state()


@router.get("/words/{language}")
def get_words(language: Language) -> dict[str, str]:
    """The page's words. Their keys belong to the page, and change with it."""
    return page_words(language)


@router.put("/tray")
def mark_tray(stage: TheStage, order: TrayOutline) -> State:
    """Marks the tray, as a polygon in fractions of the picture."""
    stage.set_tray(order.outline)
    return stage.state()


@router.delete("/tray")
def unmark_tray(stage: TheStage) -> State:
    """Lets the referee find the tray by itself."""
    stage.set_tray(None)
    return stage.state()


@router.post("/commands")
def run_command(stage: TheStage, order: TypedCommand) -> list[Call]:
    """Obeys a line as typed to `tableref watch`, and gives the answer, which is also announced."""
    return _as_calls(stage.session.command(order.line))


@router.post("/corrections")
def correct_die(stage: TheStage, order: Correction) -> list[Call]:
    """Corrects the value, the colour or both of the die that lies at `x`, `y`."""
    return _as_calls(stage.session.correct((order.x, order.y), order.value, order.colour))


def _as_calls(said: list[Announcement]) -> list[Call]:
    return [Call.model_validate(announcement.as_json()) for announcement in said]
