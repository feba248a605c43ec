"""An event in words, with what a device needs to speak it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ...engine.events import Event
from ...engine.message import Argument, Message
from .question_steps import Asked, Seat

Sound = Literal["throw", "pick", "foul", "turn"]


@dataclass(frozen=True)
class Reply(Event):
    """For the device that asked, and no other."""

    refused: bool = False
    rate: float | None = None
    repeatable: bool = True


def reply(reason: str, /, **arguments: Argument) -> Reply:
    """A reply whose sentence is `status-<reason>`."""
    return Reply("status", Message(f"status-{reason}", arguments), reason=reason)


def refused(reason: str, message: Message) -> Reply:
    return Reply("status", message, reason=reason, refused=True)


def as_reply(event: Event, reason: str | None = None) -> Reply:
    """Always a status, so that a script does not count a throw twice."""
    again = Reply("status", event.message, event.dice, reason or event.reason, cards=event.cards)
    return replace(again, private=True, player=event.player) if event.private else again


@dataclass(frozen=True)
class Announcement:
    t: float
    event: Event
    text: str
    """What is said aloud, or if it is silent would be."""
    audience: frozenset[Seat] | None = None
    """With None, everyone."""
    sound: Sound | None = None
    topic: str | None = None
    outdates: tuple[str, ...] = ()
    """A speaker drops the sentences on these topics that it has not finished."""
    silent: bool = False
    """To be shown and not spoken, at the chosen level of detail."""
    question: Asked | None = None
    secret_of: str | None = None
    """The name of the one person who may hear it. A speaker warns first, and says it only on a press."""
    shown: str | None = None
    """The whole of it, for a screen."""
    said_to: Mapping[Seat, str] = field(default_factory=dict[Seat, str], hash=False)
    """Its words for each device of the audience, at that one's level of detail. Empty words are silence."""

    def heard_by(self, seat: Seat) -> "Announcement":
        """With the text that is for this device."""
        text = self.said_to.get(seat)
        return self if text is None else replace(self, text=text or self.shown or "", silent=not text)

    @property
    def secret(self) -> bool:
        return self.secret_of is not None

    def reaches(self, seat: Seat) -> bool:
        return self.audience is None or seat in self.audience

    @property
    def rate(self) -> float | None:
        """The speech rate that the device has asked for, where 1 is normal."""
        return self.event.rate if isinstance(self.event, Reply) else None

    def as_json(self) -> dict[str, object]:
        event = self.event
        line: dict[str, object] = {"t": round(self.t, 3), "kind": event.kind, "text": self.text}
        line["dice"] = [
            {"value": d.value, "colour": d.colour, "x": round(d.x, 3), "y": round(d.y, 3), "sure": d.sure}
            for d in event.dice
        ]
        if event.choices is not None:
            line["choices"] = [
                {"colour": choice.colour, "value": choice.value, "to_tray": list(choice.to_tray)}
                for choice in event.choices
            ]
        if_any: dict[str, object] = {
            "shown": self.shown != self.text and self.shown,
            "reason": event.reason,
            "player": event.player,
            "cards": [
                {"face": card.face, "x": round(card.x, 3), "y": round(card.y, 3), "sure": card.sure}
                for card in event.cards
            ],
            "line": event.line,
            "question": self.question.as_json() if self.question else None,
            "private": event.private or not self.reaches(None),
            "refused": isinstance(event, Reply) and event.refused,
            "sound": self.sound,
            "topic": self.topic,
            "outdates": list(self.outdates),
            "silent": self.silent or self.secret,
            "secret_of": self.secret_of,
            "rate": self.rate,
        }
        return line | {name: value for name, value in if_any.items() if value}
