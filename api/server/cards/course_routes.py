"""Routes that teach a deck card by card. Until a course is finished, nothing is stored."""

import asyncio
import io
import secrets
import threading
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from ....engine.table import CARD_FACES
from ....vision.cards.deck import SIDES, Deck
from ....vision.cards.teaching import Lesson, Teacher, twins
from ....vision.photos import decode_photo
from ...decks import checked_name, is_stored, save_deck
from ...session import TROUBLES
from ..game_routes import TheStage
from ..pictures import as_address
from ..refusal import CONFLICT, Refusal
from ..schemas import Order
from ..stage import Stage
from ..upload_routes import FILE_BODY
from .deck_routes import DeckEntry, entry_of

NOT_FOUND = 404
MOST_COURSES = 8  # one that is left unfinished makes way for a newer one

Face = Annotated[str, Query(pattern=f"^({'|'.join(SIDES)})$", json_schema_extra={"enum": list(SIDES)})]

router = APIRouter()
_one_at_a_time = threading.Lock()
_teacher = cache(Teacher)


@dataclass
class Course:
    name: str
    lessons: dict[str, Lesson] = field(default_factory=dict[str, Lesson])


class NewCourse(Order):
    name: str = Field(description="Of the deck.", examples=["Rat-a-Tat Cat"])


class CourseStart(BaseModel):
    course: str
    faces: list[str] = Field(description="To be shown. Only `back` may be left out.")
    replaces: bool = Field(description="A deck of this name is stored already.")


class ShownCard(BaseModel):
    same_as: str | None = Field(
        description="An earlier face that looks the same. Without `instead`, this card is not kept."
    )
    picture: str = Field(description="The straightened card, as a JPEG data address.")


@router.post("/courses")
def start_course(request: Request, order: NewCourse) -> CourseStart:
    """Starts teaching a deck."""
    name, key = checked_name(order.name), secrets.token_urlsafe(12)
    with _one_at_a_time:
        courses: dict[str, Course] = request.app.state.courses
        courses[key] = Course(name)
        if len(courses) > MOST_COURSES:
            del courses[next(iter(courses))]
    return CourseStart(course=key, faces=list(SIDES), replaces=is_stored(name))


@router.put("/courses/card", openapi_extra={"requestBody": FILE_BODY["requestBody"] | {"required": False}})
async def show_card(
    stage: TheStage, request: Request, course: str, face: Face, instead: bool = False
) -> ShownCard:
    """Learns one face from a photo or, with no body, from the table's camera."""
    taught, photo = _course(request, course), await request.body()
    return await asyncio.to_thread(_learn, taught, face, photo, stage, instead)


@router.post("/courses/deck")
def finish_course(request: Request, course: str) -> DeckEntry:
    """Stores the deck, in place of any of the same name."""
    with _one_at_a_time:
        taught = _course(request, course)
        if missing := [face for face in CARD_FACES if face not in taught.lessons]:
            raise Refusal(CONFLICT, "missing-face", f"not shown yet: {', '.join(missing)}")
        faces = {face: taught.lessons[face].descriptor for face in SIDES if face in taught.lessons}
        save_deck(Deck(taught.name, faces))
        del request.app.state.courses[course]
    return entry_of(taught.name)


def _course(request: Request, key: str) -> Course:
    course: Course | None = request.app.state.courses.get(key)
    if course is None:
        raise Refusal(NOT_FOUND, "no-course", "this deck is no longer being taught; start again")
    return course


def _learn(course: Course, face: str, photo: bytes, stage: Stage, instead: bool) -> ShownCard:
    with _one_at_a_time:
        if photo:
            lesson = _teacher().study(decode_photo(io.BytesIO(photo)))
        elif stage.session.frame is None or stage.session.state in TROUBLES:
            raise Refusal(CONFLICT, "no-picture", "the camera gives no picture")
        else:
            lesson = _teacher().study(stage.session.frame.picture, may_be_scan=False)
        lessons = course.lessons | {face: lesson}
        same_as = next(
            (other for pair in twins(lessons) if face in pair for other in pair if other != face), None
        )
        if same_as is None or instead:
            course.lessons = {other: each for other, each in lessons.items() if other != same_as}
    return ShownCard(same_as=same_as, picture=as_address(lesson.picture))
