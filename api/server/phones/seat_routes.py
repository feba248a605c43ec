"""A phone's own routes: its seat, its news and its camera."""

import asyncio
import contextlib
import hashlib
import io
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from ....engine.games import GAMES
from ....vision.photos import decode_photo
from ....vision.sources import PushedSource
from ...session import Settings
from ...session.secrecy import has_secrets
from ..caller import Phone, human_seats, seat_of
from ..feed import calls_since, listening
from ..refusal import CONFLICT, FORBIDDEN, Refusal
from ..schemas import LineUp, NumberedCall, Order, State
from ..upload_routes import FILE_BODY
from .dependencies import TheLan, ThePhone
from .lan import Lan
from .table_routes import Switch

NEWS_SECONDS = 15
"""How long a request waits for news: less than a browser or a router leaves a silent connection open."""
LOOK_SECONDS = 1
"""Between looks for a change that nobody announces."""

MOST_PLAYERS = max(game.player_counts[-1] for game in GAMES.values())

router = APIRouter()


class SeatChoice(Order):
    seat: str = Field(max_length=200)


class NextPlayers(Order):
    players: LineUp = Field(min_length=1, max_length=MOST_PLAYERS)


class Seat(BaseModel):
    name: str
    shown: str = Field(description="The name as it was given, where `name` is the notation's.")
    held: bool


class Standing(BaseModel):
    number: int
    seat: str | None = Field(description="Null unless it has one in the current game.")
    bound: bool = Field(description="It cannot change seats until the table screen releases it.")
    seats: list[Seat]
    camera: Literal["off", "offered", "in-use"]
    has_secrets: bool = Field(description="The game has, so that a camera's own picture is not to be shown.")
    line_up: LineUp | None = Field(description="Who plays next, at a table without a screen.")
    language: str
    game_id: int


class News(BaseModel):
    cursor: str = Field(description="To be sent as `since`.")
    past: bool = Field(description="The announcements are for catching up, and are not to be spoken.")
    announcements: list[NumberedCall]
    phone: Standing
    state: State | None = Field(description="As this seat may see it. Null without a seat.")


@router.get("/phone")
def get_standing(lan: TheLan, phone: ThePhone) -> Standing:
    """This phone's seat, and the seats that it can choose from."""
    stage, held, names = lan.stage, lan.register.held, lan.stage.settings.names
    return Standing(
        number=phone.number,
        seat=seat_of(phone, stage) or None,
        bound=lan.is_bound(phone),
        seats=[
            Seat(name=name, shown=names.get(name, name), held=name in held) for name in human_seats(stage)
        ],
        camera="in-use" if lan.is_camera(phone) else "offered" if phone.offers_camera else "off",
        has_secrets=has_secrets(stage.settings.game),
        line_up=stage.line_up,
        language=stage.language,
        game_id=stage.journal.game_id,
    )


@router.put("/phone/seat")
def take_seat(lan: TheLan, phone: ThePhone, order: SeatChoice) -> Standing:
    """Takes a free seat, which is announced to the table."""
    lan.take_seat(phone, order.seat)
    return get_standing(lan, phone)


@router.put("/phone/players")
def name_players(lan: TheLan, phone: ThePhone, order: NextPlayers) -> Standing:
    """Sets who plays the next game that is started on a kiosk's pad. The current game stays as it is."""
    if lan.stage.line_up is None:
        raise Refusal(FORBIDDEN, "table-only", "this table has a screen, which sets up its games")
    Settings(players=tuple(player.name for player in order.players))  # refuses what is no name
    lan.stage.line_up = order.players
    return get_standing(lan, phone)


@router.get("/phone/news")
async def get_news(
    lan: TheLan, phone: ThePhone, since: Annotated[str, Query(description="The last `cursor`.")] = ""
) -> News:
    """Waits up to 15 seconds for a change. Unlike /api/events, it holds what is private to this seat."""
    deadline = asyncio.get_running_loop().time() + NEWS_SECONDS
    with listening(lan.stage) as next_ring:
        while True:
            news = await asyncio.to_thread(_news, lan, phone, since)
            over = phone.removed or not lan.on or asyncio.get_running_loop().time() > deadline
            if news.cursor != since or over:
                return news
            await next_ring(LOOK_SECONDS)


@router.put("/phone/camera")
def offer_camera(lan: TheLan, phone: ThePhone, order: Switch) -> Standing:
    """Lists this phone in /api/sources. A table with no picture takes it at once."""
    lan.offer_camera(phone, order.on)
    return get_standing(lan, phone)


@router.post("/phone/frames", status_code=204, openapi_extra=FILE_BODY)
async def push_phone_frame(lan: TheLan, phone: ThePhone, request: Request) -> None:
    """One picture of the table, from the phone that is its camera."""
    source = lan.stage.session.source if lan.is_camera(phone) else None
    if not isinstance(source, PushedSource):
        raise Refusal(CONFLICT, "not-pushed", "this phone is not the table's camera")
    with contextlib.suppress(ClientDisconnect):
        source.push(await asyncio.to_thread(decode_photo, io.BytesIO(await request.body())))


def _news(lan: Lan, phone: Phone, since: str) -> News:
    standing, seat = get_standing(lan, phone), seat_of(phone, lan.stage)
    last_id = _last_id(since, lan.run)
    calls, newest = calls_since(lan.stage, seat, last_id)
    state = lan.stage.state(seat) if seat else None
    shown = standing.model_dump_json() + (state.model_dump_json() if state else "")
    cursor = f"{lan.run}-{newest}-{hashlib.sha256(shown.encode()).hexdigest()[:12]}"
    return News(cursor=cursor, past=last_id is None, announcements=calls, phone=standing, state=state)


def _last_id(cursor: str, this_run: str) -> int | None:
    with contextlib.suppress(ValueError):
        run, last_id, _ = cursor.split("-")
        return int(last_id) if run == this_run else None
    return None
