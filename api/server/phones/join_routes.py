"""The two routes that need no token."""

import time

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ..page_words import page_words
from ..refusal import CONFLICT, Refusal
from ..schemas import Order
from .dependencies import TheLan
from .door import COOKIE

COOKIE_SECONDS = 365 * 24 * 3600
"""The register decides when a token ends."""

router = APIRouter()


class JoinWords(BaseModel):
    language: str
    words: dict[str, str]


class Joining(Order):
    code: str = Field(max_length=20, examples=["482913"])


class Token(BaseModel):
    token: str = Field(description="Also set as a cookie. A script sends `Authorization: Bearer TOKEN`.")


@router.get("/join")
def get_join_words(lan: TheLan) -> JoinWords:
    """The words of the page for joining, in the table's language."""
    language = lan.stage.language
    words = {key: text for key, text in page_words(language).items() if key.startswith("join-")}
    return JoinWords(language=language, words=words)


@router.post("/join")
def join(lan: TheLan, order: Joining, request: Request, response: Response) -> Token:
    """Trades the table's code for a token."""
    if not lan.on:
        raise Refusal(CONFLICT, "phones-off", "phones are switched off")
    lan.code.check(order.code, request.client.host if request.client else "", time.monotonic())
    token = lan.register.admit()
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=request.url.scheme == "https", httponly=True)
    return Token(token=token)
