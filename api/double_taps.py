"""Tells a key that was struck twice by accident from two presses, on every keyboard and number pad."""

from typing import NamedTuple

from .session import Session

DOUBLE_TAP_SECONDS = 0.35
"""A bounce or a tremor is quicker, and hearing even the start of the next question takes longer."""


class _Press(NamedTuple):
    key: str
    at: float
    questions: list[str]


class DoubleTaps:
    """Follows the presses of one device."""

    def __init__(self) -> None:
        self._last: _Press | None = None

    def is_second(self, key: str, at: float | None, session: Session | None, seat: str | None = None) -> bool:
        """Whether to ignore this press. `at` is in seconds, and None for a key that a program sent."""
        if at is None:
            return False
        questions = [question.id for question in session.questions(seat)] if session else []
        last, self._last = self._last, _Press(key, at, questions)
        if last is None or key != last.key or not 0 < at - last.at < DOUBLE_TAP_SECONDS:
            return False
        if key.isdigit() and questions and questions == last.questions:
            return False  # the first digit has answered nothing yet, as in 11 or 44
        self._last = last._replace(at=at)
        return True
