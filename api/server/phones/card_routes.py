"""A card shown to one's own phone. Its face is in the answer to that phone, and goes nowhere else."""

import asyncio
import io
from functools import lru_cache
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from ....engine.kit import Cards
from ....engine.table import CARD_FACES
from ....vision.cards.close_up import Aim, CloseUpReader
from ....vision.photos import decode_photo
from ...decks import load_deck
from ..caller import Phone, seat_of
from ..refusal import CONFLICT, UNUSABLE, Refusal
from ..schemas import Order
from ..upload_routes import FILE_BODY
from .dependencies import TheLan, ThePhone
from .lan import Lan

router = APIRouter()


class Look(BaseModel):
    face: str | None = Field(description="Null until it is sure. `back` asks for the card to be turned over.")
    aim: Aim = Field(description="A direction is where the phone should go.")
    nearness: float = Field(description="From 0, no card in sight, to 1, well aimed.")


class Seen(Order):
    slot: Literal[1, 2, 3, 4, "drawn"]
    face: str = Field(pattern=f"^({'|'.join(CARD_FACES)})$", json_schema_extra={"enum": list(CARD_FACES)})


@router.post("/phone/look", openapi_extra=FILE_BODY)
async def look_at_card(lan: TheLan, phone: ThePhone, request: Request) -> Look:
    """Reads the card in a close-up. Nothing is announced or kept."""
    _card_player(lan, phone)
    if lan.is_camera(phone):
        raise Refusal(CONFLICT, "is-camera", "this phone is the table's camera, whose picture everyone sees")
    try:
        return await asyncio.to_thread(_look, lan, await request.body())
    except ClientDisconnect:
        raise Refusal(UNUSABLE, "bad-request", "the upload was broken off") from None


@router.put("/phone/seen", status_code=204)
def note_card(lan: TheLan, phone: ThePhone, order: Seen) -> None:
    """Records a private `sees` line, for this seat's own hints."""
    seat = _card_player(lan, phone)
    line = f"{seat} sees {order.slot} {order.face}"
    if any(said.as_json().get("refused") for said in lan.stage.session.command(line, seat)):
        raise Refusal(CONFLICT, "not-noted", "there is no such card now")


def _card_player(lan: Lan, phone: Phone) -> str:
    settings, seat = lan.stage.settings, seat_of(phone, lan.stage)
    if not seat:
        raise Refusal(CONFLICT, "no-seat", "this phone has no seat in the current game")
    if not isinstance(settings.kit.pieces, Cards) or settings.mode == "screen":
        raise Refusal(CONFLICT, "no-cards", "the current game is not played with real cards")
    return seat


def _look(lan: Lan, photo: bytes) -> Look:
    reader = _reader(lan.stage.settings.deck, lan.run, lan.stage.journal.game_id)
    glimpse = reader.read(decode_photo(io.BytesIO(photo)))
    return Look(face=glimpse.face, aim=glimpse.aim, nearness=glimpse.nearness)


@lru_cache(maxsize=1)
def _reader(deck: str | None, _run: str, _game_id: int) -> CloseUpReader:
    """Made anew for each game, since the deck may have been taught again. Each server numbers its own."""
    return CloseUpReader(load_deck(deck))
