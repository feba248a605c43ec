"""Routes for the camera: choosing and checking it, its picture, the tray, and corrections."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from ...vision.sources import Frame
from ..session.secrecy import has_secrets
from .game_routes import TheStage, listed_offer
from .pictures import masked_jpeg, preview_jpeg
from .play_routes import as_calls
from .refusal import CONFLICT, UNUSABLE, Refusal
from .schemas import Call, Correction, Order, SourceEntry, State, TrayOutline, Word
from .stage import Stage

PICTURE_LOOKS, PICTURE_LOOK_SECONDS = 50, 0.02
"""A request waits a second for a new frame, and notices one within a third of the gap between frames."""
JPEG: dict[int | str, dict[str, Any]] = {
    200: {"content": {"image/jpeg": {}}},
    204: {"description": "No new frame came"},
}

router = APIRouter()


class SourceChoice(Order):
    source: Word | None = Field(description="With null, throws and cards are entered from now on.")


class Remedy(BaseModel):
    reason: str = Field(examples=["dice-too-small", "tray-out-of-view", "move-left"])
    text: str


class Advice(BaseModel):
    sight: str = Field(examples=["I see four dice."])
    warnings: list[Remedy]


@router.get("/sources")
def list_sources(stage: TheStage) -> list[SourceEntry]:
    """The cameras and other sources that a game can be started on."""
    return [offer.entry for offer in stage.offers()]


@router.put("/source")
def change_source(stage: TheStage, order: SourceChoice) -> State:
    """Goes on with the same game, or the camera check, through another camera."""
    stage.move_to(None if order.source is None else listed_offer(stage, order.source))
    return stage.state()


@router.get("/previews", response_class=Response, responses=JPEG)
async def get_preview(stage: TheStage, source: str) -> Response:
    """A picture from a camera of this machine, whether it is in use or not."""
    offer = await asyncio.to_thread(listed_offer, stage, source)
    if offer.kind != "camera":
        raise Refusal(UNUSABLE, "unusable-source", "only a camera of this machine has a preview")
    if stage.offer and stage.offer.id == offer.id:
        return await get_picture(stage)
    frame = await asyncio.to_thread(stage.preview, offer)
    if frame is None:
        raise Refusal(CONFLICT, "no-picture", "the camera gives no picture")
    veiled = await asyncio.to_thread(_secrets_lie_on_the_table, stage)
    return Response(preview_jpeg(frame, veiled), media_type="image/jpeg")


def _secrets_lie_on_the_table(stage: Stage) -> bool:
    if not has_secrets(stage.settings.game) or stage.settings.mode == "screen":
        return False
    standing = stage.state().standing
    return standing is not None and not standing.finished and bool(stage.session.moves)


@router.get("/picture", response_class=Response, responses=JPEG)
async def get_picture(
    stage: TheStage, unlike: Annotated[str, Query(description="The `Picture-Id` that you have.")] = ""
) -> Response:
    """The newest frame. Nothing is drawn on it, but secret cards are masked."""
    for _ in range(PICTURE_LOOKS):
        session = stage.session
        is_new = session.frame and _picture_id(stage, session.frame) != unlike
        if is_new and (shown := await asyncio.to_thread(getattr, session, "masked_frame")):
            picture_id = _picture_id(stage, shown.frame)
            jpeg = await asyncio.to_thread(masked_jpeg, shown)
            return Response(jpeg, media_type="image/jpeg", headers={"Picture-Id": picture_id})
        await asyncio.sleep(PICTURE_LOOK_SECONDS)
    return Response(status_code=204)


def _picture_id(stage: Stage, frame: Frame) -> str:
    return f"{stage.journal.game_id}-{frame.t}"


@router.get("/advice")
def get_advice(stage: TheStage) -> Advice:
    """What the camera sees, and how to place it better."""
    session = stage.session
    if session.source is None:
        raise Refusal(CONFLICT, "no-picture", "this game has no camera")
    warnings = [Remedy(reason=reason, text=text) for reason, text in session.camera_advice()]
    return Advice(sight=session.sight(), warnings=warnings)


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


@router.post("/corrections")
def correct_reading(stage: TheStage, order: Correction) -> list[Call]:
    """Corrects the die that lies at `x`, `y`, or with a `face` the card."""
    point = order.x, order.y
    if order.face is not None:
        return as_calls(stage.session.correct_card(point, order.face))
    return as_calls(stage.session.correct(point, order.value, order.colour))
