"""Routes that take a file, as the bare body of the request."""

import asyncio
import contextlib
import io
import threading
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.requests import ClientDisconnect

from ...engine.events import called
from ...engine.message import Message, Series
from ...engine.table import Card
from ...vision.cards.deck import Deck
from ...vision.cards.matcher import UNKNOWN
from ...vision.photos import decode_photo, load_photo
from ...vision.sources import Picture, PushedSource
from ..decks import load_deck
from ..reading import PhotoReader, table_as_json
from ..session import Settings
from ..words import render
from . import offers
from .game_routes import TheStage
from .pictures import as_address
from .refusal import CONFLICT, TOO_LARGE, UNUSABLE, Refusal
from .schemas import Game, PhotoReading, State
from .uploads import Upload
from .video_game import game_in

FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

router = APIRouter()
_one_photo_at_a_time = threading.Lock()


@router.post("/photo", openapi_extra=FILE_BODY)
async def read_photo(stage: TheStage, request: Request, deck: str | None = None) -> PhotoReading:
    """What lies in a photo, as `tableref read` gives it. The game is not touched."""
    async with _received(request) as photo:
        return await asyncio.to_thread(_read, photo.path, deck, stage.language)


@router.get("/demo/cards")
def read_demo_cards(stage: TheStage, seed: Annotated[int, Query(ge=0)] = 0) -> PhotoReading:
    """A simulated Beverbende table with the simulator's own deck, read like any photo."""
    from ..card_demo import demo_deck, demo_table

    with _one_photo_at_a_time:
        return _reading(demo_table(seed), demo_deck(), stage.language)


@router.post("/video", openapi_extra=FILE_BODY)
async def play_video(
    stage: TheStage, request: Request, game: Game | None = None, deck: str | None = None, guess: bool = False
) -> State:
    """Starts a new game on a video, played at its own speed. It is deleted with the next, or at exit.

    With `guess`, it is another game than `game` if only that one's pieces show.
    """
    async with _received(request) as video:
        now = stage.settings
        game = game or now.game
        if guess:
            game = await asyncio.to_thread(_game_in, video.path, deck, game)
        players = now.players if game == now.game else ()
        settings = Settings(game, players, dice_only=True, deck=deck, detail=now.detail)
        await asyncio.to_thread(stage.start, offers.uploaded(video), settings)
    return await asyncio.to_thread(stage.state)


@router.post("/frames", status_code=204, openapi_extra=FILE_BODY)
async def push_frame(stage: TheStage, request: Request) -> None:
    """One picture from the caller's camera, for a game on the source `browser`."""
    source = stage.session.source
    if stage.offer is not offers.BROWSER or not isinstance(source, PushedSource):
        raise Refusal(CONFLICT, "not-pushed", "the current game is not on the source `browser`")
    with contextlib.suppress(ClientDisconnect):
        source.push(await asyncio.to_thread(decode_photo, io.BytesIO(await request.body())))


@contextlib.asynccontextmanager
async def _received(request: Request) -> AsyncGenerator[Upload]:
    """The body in a temporary file, so that a large one takes no memory. It is discarded at any fault."""
    with contextlib.ExitStack() as at_a_fault:
        try:
            upload = Upload()
            at_a_fault.callback(upload.discard)
            async for chunk in request.stream():
                await asyncio.to_thread(upload.file.write, chunk)
            upload.file.flush()
        except OSError as error:
            raise Refusal(TOO_LARGE, "too-large", f"it cannot be stored: {error.strerror}") from None
        except ClientDisconnect:
            raise Refusal(UNUSABLE, "bad-request", "the upload was broken off") from None
        yield upload
        at_a_fault.pop_all()


def _game_in(path: Path, deck: str | None, likeliest: str) -> str:
    with _one_photo_at_a_time:
        return game_in(path, load_deck(deck), likeliest)


def _read(path: Path, deck: str | None, language: str) -> PhotoReading:
    with _one_photo_at_a_time:
        return _reading(load_photo(path), load_deck(deck), language)


def _reading(picture: Picture, deck: Deck, language: str) -> PhotoReading:
    table = PhotoReader(deck).read(picture)
    messages = [Message("page-photo-dice", {"dice": called(table.dice)})] if table.dice else []
    if table.cards:
        messages.append(
            Message("page-photo-cards", {"cards": Series([_named(card) for card in table.cards])})
        )
    text = " ".join(render(message, language) for message in messages or [Message("page-photo-nothing")])
    return PhotoReading.model_validate({**table_as_json(table), "text": text, "picture": as_address(picture)})


def _named(card: Card) -> Message | str:
    name = card.face if card.face.isdigit() else Message(f"page-face-{card.face}")
    return name if card.sure or card.face == UNKNOWN else Message("page-face-unsure", {"face": name})
