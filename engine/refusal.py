"""The three ways in which a line is turned down."""

from .message import Argument, Message


class Refusal(Exception):
    """`reason` is a stable code; `message` is its sentence, worded under the key `refusal-<reason>`."""

    def __init__(self, reason: str, /, **arguments: Argument) -> None:
        super().__init__(reason)
        self.reason = reason
        self.message = Message(f"refusal-{reason}", arguments)


class MalformedLine(Refusal):
    """The line is outside the notation's grammar."""


class IllegalMove(Refusal):
    """The line can be read, and the rules forbid it now."""


class AmbiguousMove(Refusal):
    """The line leaves out where an entry goes, and there is more than one place."""
