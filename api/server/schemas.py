"""The bodies of requests and answers. /openapi.json is made from them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ...engine.table import DIE_COLOURS
from ..session import GAMES
from ..words import LANGUAGES


def _one_of(names: tuple[str, ...]) -> object:
    return Field(pattern=f"^({'|'.join(names)})$", json_schema_extra={"enum": list(names)})


Colour = Annotated[str, _one_of(DIE_COLOURS)]
Game = Annotated[str, _one_of(GAMES)]
Language = Annotated[str, _one_of(LANGUAGES)]
Fraction = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
SourceKind = Literal["camera", "browser", "demo", "video"]


class Order(BaseModel):
    """A misspelt field is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class NewGame(Order):
    game: Game
    players: list[str] = []
    source: str | None = Field(None, description="An `id` from /api/sources. By default, the current one.")


class LanguageChoice(Order):
    language: Language


class TrayOutline(Order):
    outline: list[tuple[Fraction, Fraction]] = Field(min_length=3, max_length=100)


class TypedCommand(Order):
    line: str = Field(max_length=200, examples=["overrule", "correct pink 5"])


class Correction(Order):
    x: Fraction
    y: Fraction
    value: int | None = Field(None, ge=1, le=6)
    colour: Colour | None = None


class Problem(BaseModel):
    reason: str = Field(description="A stable code.")
    error: str = Field(description="The cause, in English.")


class SourceEntry(BaseModel):
    id: str
    kind: SourceKind
    label: str


class DieReading(BaseModel):
    value: int
    colour: str
    x: float
    y: float
    size: float
    sure: bool


class CardReading(BaseModel):
    face: str
    x: float
    y: float
    corners: list[tuple[float, float]]
    sure: bool


class TableReading(BaseModel):
    dice: list[DieReading]
    cards: list[CardReading]


class PhotoReading(TableReading):
    text: str
    picture: str = Field(description="The upright photo, small, as a JPEG data address.")


class Call(BaseModel):
    """An event as `tableref watch --json` prints it."""

    model_config = ConfigDict(extra="allow")

    t: float
    kind: str
    text: str
    dice: list[dict[str, object]]


class NumberedCall(Call):
    id: int = Field(description="Rises by one with each announcement of this server.")
    game_id: int


class Foul(BaseModel):
    kind: Literal["foul"]
    reason: str
    text: str
    dice: list[dict[str, object]]


class Sentence(BaseModel):
    text: str


class State(BaseModel):
    game_id: int = Field(description="Changes with each new game.")
    game: str
    players: list[str]
    language: str
    language_chosen: bool = Field(description="False while `language` is only the system's.")
    source: SourceEntry | None
    state: str
    problem: Problem | None = Field(description="Why there is no source, or why it ended early.")
    table: TableReading
    tray: list[tuple[float, float]] | None
    fouls: list[Foul] = Field(description="Called and not yet mended.")
