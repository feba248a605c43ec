"""Routes for "show me your dice"."""

from dataclasses import replace

from fastapi import APIRouter

from ...engine.events import called
from ...engine.message import Message
from ...vision.dice.finder import DiceFinder
from ...vision.dice.palette import Palette
from ..palettes import palette_file, save_palette, set_colours
from ..session import TROUBLES
from ..words import render
from .game_routes import TheStage
from .refusal import CONFLICT, Refusal
from .schemas import Sentence

router = APIRouter()


@router.post("/colours")
def learn_colours(stage: TheStage) -> Sentence:
    """Learns and stores the colours of Clever's six dice from the live picture. The game goes on."""
    session = stage.session
    if not (session.source and session.source.live):
        raise Refusal(CONFLICT, "not-live", "colours are learned from a camera, not from the demo or a video")
    frame = None if session.state in TROUBLES else session.frame
    sightings = DiceFinder().find(frame.picture, thorough=True) if frame else []
    try:
        palette = Palette.learn(sightings, set_colours())
        save_palette(palette)
    except ValueError as error:
        raise Refusal(CONFLICT, "not-six-dice", str(error)) from None
    except OSError as error:
        raise _not_stored(error) from None
    session.set_palette(palette)
    dice = [
        replace(each.as_die(1, 1), colour=palette.colours[palette.bodies.index(each.body)])
        for each in sightings
    ]
    return Sentence(text=render(Message("page-colours-learned", {"dice": called(dice)}), stage.language))


@router.delete("/colours")
def forget_colours(stage: TheStage) -> Sentence:
    """Goes back to the usual colours. The game goes on."""
    try:
        palette_file().unlink(missing_ok=True)
    except OSError as error:
        raise _not_stored(error) from None
    if stage.offer:
        stage.session.set_palette(None)
    return Sentence(text=render(Message("page-colours-forgotten"), stage.language))


def _not_stored(error: OSError) -> Refusal:
    return Refusal(CONFLICT, "not-stored", f"{palette_file()}: {error.strerror or error}")
