"""Puts the routes, the page and the guard together."""

import asyncio
import contextlib
import mimetypes
import tempfile
from collections.abc import AsyncGenerator
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from ...vision.cards.deck import MOST_BYTES
from ...vision.photos import MAX_BYTES
from . import colour_routes, game_routes, upload_routes
from .cards import course_routes, deck_routes
from .guard import Guard
from .refusal import answer_refusals
from .schemas import Problem
from .stage import Stage

WEB = Path(__file__).parent.parent / "web"
UPLOAD_BYTES = {
    "/api/photo": MAX_BYTES,
    "/api/courses/card": 50_000_000,  # any phone's photo
    "/api/decks": MOST_BYTES,
    "/api/video": 4_000_000_000,  # half an hour of a phone's full HD
    "/api/frames": 10_000_000,  # a 4K JPEG, with room to spare
}


def create_app(stage: Stage) -> FastAPI:
    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncGenerator[None]:
        with tempfile.TemporaryDirectory(prefix="tableref-", ignore_cleanup_errors=True) as uploads:
            app.state.uploads = uploads
            yield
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
    app.state.video = None
    app.state.courses = {}
    app.add_middleware(Guard, limits=UPLOAD_BYTES)
    answer_refusals(app)
    for routes in (game_routes, upload_routes, colour_routes, deck_routes, course_routes):
        app.include_router(routes.router, prefix="/api")

    # Windows takes these from its registry, where .js is often text/plain, which a browser won't run.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    app.mount("/web", StaticFiles(directory=WEB))
    app.add_api_route("/", lambda: FileResponse(WEB / "index.html"), include_in_schema=False)
    return app
