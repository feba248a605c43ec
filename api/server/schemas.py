"""The bodies of requests and answers. /openapi.json is made from them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ...engine.table import CARD_FACES, DIE_COLOURS
from ..session import DETAILS, GAMES, MODES
from ..session.settings import STRENGTHS
from ..words import LANGUAGES
from .views.play import PlayView
from .views.table import TableReading, TableView


def _one_of(names: tuple[str, ...]) -> object:
    return Field(pattern=f"^({'|'.join(names)})$", json_schema_extra={"enum": list(names)})


Colour = Annotated[str, _one_of(DIE_COLOURS)]
Detail = Annotated[str, _one_of(DETAILS)]
Face = Annotated[str, _one_of((*CARD_FACES, "back"))]
Game = Annotated[str, _one_of(tuple(GAMES))]
Language = Annotated[str, _one_of(LANGUAGES)]
Mode = Annotated[str, _one_of(MODES)]
Strength = Annotated[str, _one_of(STRENGTHS)]
Fraction = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
Word = Annotated[str, Field(max_length=200)]
SourceKind = Literal["camera", "browser", "phone", "demo", "video"]


class Order(BaseModel):
    """A misspelt field is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class NewGame(Order):
    game: Game
    players: list[Word] = []
    source: Word | None = Field(None, description="An `id` from /api/sources. By default, the current one.")
    mode: Mode = Field(
        "camera",
        description="`entry`: throws and cards are entered. `screen`: they are made. "
        "`scores`: only each round's points are entered.",
    )
    paper: list[Word] | None = Field(None, description="Who has a paper sheet. By default, all at a camera.")
    rules: dict[Word, Word] = {}
    robots: dict[Word, Strength] = Field({}, description="The players whose seat the coach takes.")
    lesson: bool = False
    deck: Word | None = None
    seed: int | None = Field(None, ge=0, lt=2**31)
    detail: Detail | None = None
    memory_aid: list[Word] = []
    check: bool = Field(False, description="Check the camera first; the game starts with POST /api/play.")


class NextPlayer(Order):
    name: Word
    paper: bool = Field(False, description="Keeps a paper sheet, in a game that has them.")


LineUp = list[NextPlayer]


class LanguageChoice(Order):
    language: Language


class TrayOutline(Order):
    outline: list[tuple[Fraction, Fraction]] = Field(min_length=3, max_length=100)


class TypedCommand(Order):
    line: Word = Field(examples=["overrule", "correct pink 5", "Ann pick pink half"])


class Correction(Order):
    x: Fraction
    y: Fraction
    value: int | None = Field(None, ge=1, le=6)
    colour: Colour | None = None
    face: Face | None = Field(None, description="For a card.")


class Problem(BaseModel):
    reason: str = Field(description="A stable code.")
    error: str = Field(description="The cause, in English.")
    text: str | None = Field(default=None, description="In the table's language, for a fault of saved games.")


class SourceEntry(BaseModel):
    id: str
    kind: SourceKind
    label: str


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


class Sentence(BaseModel):
    text: str


class State(TableView, PlayView):
    game_id: int = Field(description="Changes with each new game.")
    game: str
    players: list[str]
    seats: list[str] = Field(description="The players' names as the notation writes them, and all else here.")
    robots: dict[str, str]
    mode: str
    lesson: bool
    rules: dict[str, str]
    detail: str
    details: dict[str, str] = Field(description="Of the seats that have a level of their own.")
    memory_aid: list[str]
    chosen: bool = Field(description="False until someone has started a game.")
    checking: bool
    record_id: int | None = Field(description="Of the saved game, from its first move.")
    recording: bool = Field(description="Whether the pictures and inputs of a camera's game are kept.")
    recording_folder: str | None = Field(description="Of the newest recording. A phone is not told.")
    language: str
    language_chosen: bool = Field(description="False while `language` is only the system's.")
    source: SourceEntry | None
    problem: Problem | None = Field(description="Why there is no source, or why it ended early.")
