"""Every refused request gets a 4xx status and the same small body."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ...vision.cards.deck import UnusableDeck
from ...vision.cards.teaching_outline import UnusablePicture
from ...vision.photos import UnreadablePhoto
from ...vision.sources import UnusableSource
from ..session import StaleQuestion, UnusableSetting
from ..store.errors import RecordError
from ..words import render
from .schemas import Problem

NO_TOKEN, FORBIDDEN, NOT_FOUND, CONFLICT = 401, 403, 404, 409
TOO_LARGE, UNUSABLE, TOO_MANY = 413, 422, 429


class Refusal(HTTPException):
    def __init__(self, status: int, reason: str, cause: str) -> None:
        super().__init__(status, cause)
        self.reason = reason
        self.text: str | None = None

    def response(self) -> JSONResponse:
        problem = Problem(reason=self.reason, error=self.detail, text=self.text)
        return JSONResponse(problem.model_dump(exclude_none=True), self.status_code, self.headers)


def answer_refusals(app: FastAPI) -> None:
    unusable = (UnreadablePhoto, UnusableDeck, UnusablePicture, UnusableSetting, UnusableSource)
    for kind in (HTTPException, RequestValidationError, StaleQuestion, RecordError, *unusable):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> JSONResponse:
    refusal = _as_refusal(error)
    if isinstance(error, RecordError):
        refusal.text = render(error.message, request.app.state.stage.language)
    return refusal.response()


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HTTPException():
            refusal = Refusal(error.status_code, "bad-request", error.detail)
            refusal.headers = error.headers
            return refusal
        case RequestValidationError():
            # FastAPI's own answer repeats the input, and fails on what JSON cannot hold, such as NaN.
            faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:3]]
            return Refusal(UNUSABLE, "bad-request", "; ".join(faults).encode(errors="replace").decode())
        case UnreadablePhoto():
            return Refusal(TOO_LARGE if error.reason == "too-large" else UNUSABLE, error.reason, str(error))
        case UnusableDeck() | UnusablePicture():
            return Refusal(UNUSABLE, error.reason, str(error))
        case UnusableSetting():
            return Refusal(UNUSABLE, error.setting, str(error))
        case StaleQuestion():
            return Refusal(CONFLICT, "stale-question", "it has been answered, or is not open to this seat")
        case RecordError():
            status = NOT_FOUND if error.reason == "no-such-game" else CONFLICT
            return Refusal(status, error.reason, render(error.message))
        case UnusableSource():
            return Refusal(UNUSABLE, "unusable-source", error.cause)
        case _:
            raise error
