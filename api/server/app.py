"""Puts the routes, the page and the guard together."""

import asyncio
import contextlib
import mimetypes
from collections import defaultdict
from collections.abc import AsyncGenerator
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from ...vision.cards.deck import MOST_BYTES
from ...vision.photos import MAX_BYTES
from ..double_taps import DoubleTaps
from . import (
    camera_routes,
    coach_routes,
    colour_routes,
    game_routes,
    paper_routes,
    play_routes,
    recording_routes,
    rule_routes,
    saved_routes,
    upload_routes,
)
from .caller import PHONE
from .cards import course_routes, deck_routes
from .guard import LAN_HOSTS, Guard
from .phones import card_routes, join_routes, seat_routes, table_routes
from .phones.door import COOKIE, admit
from .phones.lan import Lan
from .refusal import answer_refusals
from .schemas import Problem
from .stage import Stage
from .uploads import remove_leftovers
from .views.play import VIEWS

WEB = Path(__file__).parent.parent / "web"
FRAME_BYTES = 10_000_000
"""A 4K JPEG, with room to spare."""
UPLOAD_BYTES = {
    "/api/photo": MAX_BYTES,
    "/api/paper": MAX_BYTES,
    "/api/courses/card": 50_000_000,  # any phone's photo
    "/api/decks": MOST_BYTES,
    "/api/video": 4_000_000_000,  # half an hour of a phone's full HD
    "/api/frames": FRAME_BYTES,
    "/api/phone/frames": FRAME_BYTES,
    "/api/phone/look": FRAME_BYTES,
}


def create_app(stage: Stage, lan_port: int = 0) -> FastAPI:
    """`lan_port` is where phones are served, once they are switched on."""

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncGenerator[None]:
        remove_leftovers()
        yield
        await asyncio.to_thread(lan.switch, False)
        await asyncio.to_thread(stage.stop)

    app = FastAPI(
        title="tableref",
        version=version("tableref"),
        description="The WebSocket `/api/events` sends each `NumberedCall` and each new `State`.",
        # FastAPI's own documentation pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses={"4XX": {"model": Problem, "description": "Refused"}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.stage = stage
    app.state.double_taps = defaultdict[str | None, DoubleTaps](DoubleTaps)
    app.state.courses = {}
    app.state.sheets = {}
    app.state.lan = lan = Lan(app, stage, lan_port)
    app.add_middleware(Guard, limits=UPLOAD_BYTES, door=lambda scope: admit(scope, lan))
    answer_refusals(app)
    for routes in (game_routes, saved_routes, upload_routes, colour_routes, deck_routes, course_routes):
        app.include_router(routes.router, prefix="/api")
    for routes in (play_routes, camera_routes, rule_routes, coach_routes, recording_routes, paper_routes):
        app.include_router(routes.router, prefix="/api")
    for routes in (table_routes, join_routes, seat_routes, card_routes):
        app.include_router(routes.router, prefix="/api")
    for own_routes in (view.routes for view in VIEWS.values() if view.routes):
        app.include_router(own_routes, prefix="/api")

    # Windows takes these from its registry, where .js is often text/plain, which a browser won't run.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    app.mount("/web", StaticFiles(directory=WEB))
    app.add_api_route("/", _page, include_in_schema=False)
    app.add_api_route("/join", _join_page, include_in_schema=False)
    return app


async def _page(request: Request) -> Response:
    if PHONE in request.scope:
        return FileResponse(WEB / "phone" / "index.html")
    if LAN_HOSTS in request.scope:
        return await _join_page(request)
    page = FileResponse(WEB / "index.html")
    if COOKIE in request.cookies:  # this browser was a phone, and can be the table screen again
        page.delete_cookie(COOKIE)
    return page


async def _join_page(request: Request) -> Response:
    """Where a second browser on this machine joins, since there `/` is the table screen."""
    return RedirectResponse("/", 303) if PHONE in request.scope else FileResponse(WEB / "phone" / "join.html")
