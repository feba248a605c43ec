"""The route that switches recording on and off. The command `wrong` marks a moment."""

from fastapi import APIRouter

from ..recording.folder import UnusableRecording
from .game_routes import TheStage
from .refusal import CONFLICT, Refusal
from .schemas import Order, State

router = APIRouter()


class RecordingSwitch(Order):
    on: bool


@router.put("/recording")
def switch_recording(stage: TheStage, order: RecordingSwitch) -> State:
    """Keeps what the camera sees and what is entered, in a new folder under `recordings`."""
    try:
        stage.switch_recording(order.on)
    except UnusableRecording as fault:
        raise Refusal(CONFLICT, "not-recorded", str(fault)) from None
    return stage.state()
