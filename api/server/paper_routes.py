"""Routes that read a paper sheet from a picture, let it be corrected, and enter its score."""

import asyncio
import io
import secrets
import threading
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from ...engine.message import Message
from ...engine.paper import BLANK, CROSS, HIGHEST_NUMBER, SCORE_TOPIC, SheetCheck, SheetLayout
from ...vision.photos import decode_photo
from ...vision.sources import Picture
from ..paper import checking
from ..paper.reading import NoSheet, as_in_the_picture, read_sheet
from ..session import TROUBLES, StaleQuestion
from ..session.question_steps import Cursor
from ..words import render
from .caller import NO_SEAT, PHONE, seat_of
from .game_routes import TheStage
from .pictures import as_address
from .play_routes import Reply
from .refusal import CONFLICT, FORBIDDEN, NOT_FOUND, UNUSABLE, Refusal
from .schemas import Order, Word
from .stage import Stage
from .upload_routes import FILE_BODY
from .views.paper import PaperCell, PaperPanel, cells_of, panels_of
from .views.play import OpenQuestion

MOST_OPEN = 24  # readings: a few pictures from each of four phones. An older one makes way

router = APIRouter()
_changing = threading.Lock()


@dataclass
class OpenSheet:
    """A reading that is being checked."""

    layout: SheetLayout
    check: SheetCheck
    player: str | None
    cursor: Cursor


class PaperSheet(BaseModel):
    id: str
    said: str = Field(description="In answer to this request. It may be empty.")
    summary: str
    marks: dict[str, object] = Field(description="As `tableref sheet` gives them.")
    width: float = Field(description="In millimetres, as are all places.")
    height: float
    panels: list[PaperPanel]
    cells: list[PaperCell]
    question: OpenQuestion
    reading: str = Field(description="The question as it is read out, with its numbers.")
    ending: Literal["enter", "again", "done"] | None = Field(description="The answer that closed it.")
    picture: str | None = Field(
        description="The straightened sheet as a data address, when it is first read."
    )


class CellMark(Order):
    cell: Word = Field(examples=["pink-1-3"])
    mark: int | None = Field(
        ge=1, le=HIGHEST_NUMBER, description="A number, 1 for a cross, or null for none."
    )


@router.post("/paper", openapi_extra={"requestBody": FILE_BODY["requestBody"] | {"required": False}})
async def read_paper_sheet(
    stage: TheStage,
    request: Request,
    player: Annotated[str | None, Query(description="Whose it is. Otherwise that is asked.")] = None,
) -> PaperSheet:
    """Reads the sheet in a photo or, with no body, under the table's camera. The game is not touched."""
    try:
        return await asyncio.to_thread(_open, stage, request, await request.body(), player)
    except ClientDisconnect:
        raise Refusal(UNUSABLE, "bad-request", "the upload was broken off") from None


@router.put("/paper/cells")
def correct_paper_cell(stage: TheStage, request: Request, sheet: str, order: CellMark) -> PaperSheet:
    """Says what a cell really holds."""
    with _changing:
        held = _held(request, sheet)
        cell = next((shown.cell for shown in held.check.cells if shown.cell.name == order.cell), None)
        if cell is None or not (cell.takes_number or order.mark in (BLANK, CROSS)):
            raise Refusal(UNUSABLE, "cell", "name a cell of this sheet, and a mark that it takes")
        held.check, said = held.check.corrected(cell, order.mark)
        held.cursor = _asking(stage, request, held.check, held.player)
        return _shown(stage, sheet, held, _worded(stage, said))


@router.post("/paper/answers")
def answer_about_paper(stage: TheStage, request: Request, sheet: str, order: Reply) -> PaperSheet:
    """Answers the sheet's question: settles a doubt, corrects a cell, or enters the score."""
    with _changing:
        held = _held(request, sheet)
        if order.question != held.cursor.id:
            raise StaleQuestion(order.question)
        if order.number is None and held.cursor.begun:
            held.cursor.back()
        line = None if order.number is None else held.cursor.choose(order.number)
        if line is None:
            return _shown(stage, sheet, held)
        verb, _, scorer = line.partition(" ")
        ending, said = verb if verb in (checking.ENTER, checking.AGAIN, checking.DONE) else None, ""
        if ending is None:
            held.check, message = held.check.obey(line)
            said = _worded(stage, message) if message else ""
        elif ending == checking.ENTER and (said := _refusal_of(stage, request, held, scorer)):
            ending = None
        held.cursor = _asking(stage, request, held.check, held.player)
        if ending:
            del request.app.state.sheets[sheet]
        return _shown(stage, sheet, held, said, ending)


def _open(stage: Stage, request: Request, photo: bytes, player: str | None) -> PaperSheet:
    if player is not None and player not in stage.players:
        raise Refusal(UNUSABLE, "no-such-seat", "no person of that name plays")
    paper, session = checking.paper_kit(stage.settings.game), stage.session_if_any
    game = session.game if session else None
    picture = decode_photo(io.BytesIO(photo)) if photo else _table_picture(stage, request)
    read = read_sheet(paper, picture, game.rules if game else {}, None if photo else as_in_the_picture)
    if isinstance(read, NoSheet):
        raise Refusal(UNUSABLE, read.fault, _worded(stage, read.advice))
    key = secrets.token_urlsafe(12)
    held = OpenSheet(paper.layout, read.check, player, _asking(stage, request, read.check, player))
    with _changing:
        sheets: dict[str, OpenSheet] = request.app.state.sheets
        sheets[key] = held
        if len(sheets) > MOST_OPEN:
            del sheets[next(iter(sheets))]
    moves = [str(move) for move in session.moves] if session else []
    said = _worded(stage, checking.first_words(read.check, stage.players, moves))
    return _shown(stage, key, held, said, picture=as_address(read.straight))


def _table_picture(stage: Stage, request: Request) -> Picture:
    if PHONE in request.scope:
        raise Refusal(FORBIDDEN, "table-only", "only the table screen may use the table's camera")
    session = stage.session
    # The straightened picture has no masks, and a card could lie on the sheet.
    if session.frame is None or session.state in TROUBLES or stage.settings.kit.has_secrets:
        raise Refusal(CONFLICT, "no-picture", "the camera gives no picture that may be shown")
    return session.frame.picture


def _held(request: Request, key: str) -> OpenSheet:
    held: OpenSheet | None = request.app.state.sheets.get(key)
    if held is None:
        raise Refusal(NOT_FOUND, "no-reading", "this sheet is no longer open; photograph it again")
    return held


def _due(stage: Stage, request: Request) -> list[str]:
    """The players whose score the game is waiting for, and that the caller may speak for."""
    seat, session = seat_of(request.scope.get(PHONE), stage), stage.session_if_any
    questions = session.questions(seat) if session and seat != NO_SEAT else []
    return [asked.player for asked in questions if asked.topic == SCORE_TOPIC and asked.player]


def _asking(stage: Stage, request: Request, check: SheetCheck, player: str | None) -> Cursor:
    due = [each for each in _due(stage, request) if player in (None, each)]
    return Cursor(checking.next_question(check, due))


def _refusal_of(stage: Stage, request: Request, held: OpenSheet, player: str) -> str:
    """Enters the score, or gives the reason why it cannot be."""
    if player not in _due(stage, request):
        return _worded(stage, Message("photo-not-due", {"player": player}))
    said = stage.session.command(held.check.score_line(player), seat_of(request.scope.get(PHONE), stage))
    return " ".join(each.text for each in said if each.as_json().get("refused"))


def _worded(stage: Stage, message: Message) -> str:
    return render(message, stage.language, stage.settings.names)


def _shown(
    stage: Stage,
    key: str,
    held: OpenSheet,
    said: str = "",
    ending: str | None = None,
    picture: str | None = None,
) -> PaperSheet:
    worded = partial(_worded, stage)
    return PaperSheet.model_validate(
        {
            "id": key,
            "said": said,
            "summary": worded(held.check.summary),
            "marks": held.check.as_json(worded),
            "width": held.layout.width,
            "height": held.layout.height,
            "panels": panels_of(held.layout),
            "cells": cells_of(held.check, worded),
            "question": held.cursor.asked(stage.language, stage.settings.names).as_json(),
            "reading": worded(held.cursor.reading()),
            "ending": ending,
            "picture": picture,
        }
    )
