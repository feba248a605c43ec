"""What can go wrong with games on disk. Nothing has been changed when one of these is raised."""

from ...engine.message import Argument, Message
from ...engine.refusal import Refusal


class RecordError(Exception):
    """`reason` is a stable code; `message` is its sentence, worded under the key `record-<reason>`."""

    def __init__(self, reason: str, /, **arguments: Argument) -> None:
        super().__init__(reason)
        self.reason = reason
        self.message = Message(f"record-{reason}", arguments)


class LaterMoveRefused(RecordError):
    """A correction or a change of rules would make a recorded move illegal."""

    def __init__(self, number: int, move: str, refusal: Refusal) -> None:
        super().__init__("later-move-refused", number=number, move=move, why=refusal.message)
        self.number = number
        self.refusal = refusal


class UnusableGameFile(Exception):
    """`line` is set when the cause is a line outside the grammar."""

    def __init__(self, reason: str, message: Message, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.message = message
        self.line = line
