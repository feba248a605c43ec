"""Routes that list, share and remove decks."""

import asyncio
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ....vision.cards.deck import Deck, UnusableDeck
from ...decks import add_deck, deck_file, deck_names, is_stored, load_deck, remove_deck
from ..upload_routes import FILE_BODY

router = APIRouter()


class DeckEntry(BaseModel):
    name: str
    faces: list[str]
    built_in: bool
    error: str | None = Field(None, description="Why its file cannot be used.")


def entry_of(name: str) -> DeckEntry:
    try:
        deck = load_deck(name)
    except UnusableDeck as cause:
        return DeckEntry(name=name, faces=[], built_in=False, error=str(cause))
    return DeckEntry(name=deck.name, faces=list(deck.faces), built_in=not is_stored(name), error=None)


@router.get("/decks")
def list_decks() -> list[DeckEntry]:
    """The built-in deck, and those that were taught or imported."""
    return [entry_of(name) for name in deck_names()]


@router.post("/decks", openapi_extra=FILE_BODY)
async def import_deck(request: Request, name: str | None = None, replace: bool = False) -> DeckEntry:
    """Stores a deck file, under its own name unless another is given."""
    deck = Deck.from_bytes(await request.body())
    return entry_of(await asyncio.to_thread(add_deck, deck, name, replace))


@router.get("/decks/{name}")
def export_deck(name: str) -> Response:
    """The deck's file. It holds descriptors, and no pictures."""
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(deck_file(name).name)}"}
    return Response(load_deck(name).as_bytes(), media_type="application/json", headers=headers)


@router.delete("/decks/{name}", status_code=204)
def delete_deck(name: str) -> None:
    """Removes a deck that was taught or imported."""
    remove_deck(name)
