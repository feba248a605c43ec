"""The life of a question: it is said once, and is open for as long as the record lacks its answer.

A referee works its open questions out from its record, so one that is answered or overtaken needs no closing.
"""

from collections.abc import Hashable, Iterable

from ..events import Event
from ..questions import Question


class SaidOnce(set[Hashable]):
    """The doubts, prompts and reminders that have been said, each known by a key."""

    def say(self, key: Hashable, event: Event | None) -> list[Event]:
        """Gives the event the first time that its key comes up, and nothing after that."""
        new = key not in self
        self.add(key)
        return [event] if event and new else []


def pressing_first(questions: Iterable[Question]) -> list[Question]:
    """Puts the questions that hold up the record before those that are only on offer."""
    return sorted(questions, key=lambda question: not question.pressing)
