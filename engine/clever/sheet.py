"""One player's sheet: the five areas, the three tracks, foxes, and the ?-bonuses still to be entered."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from ..game import Score
from ..message import Message, colour_name
from .areas import AREAS, Area, Blue, Brown, Pink, Reach, Turquoise, Where, Yellow, numbers_for

TRACK_SLOTS = 7
TRACK_END_BONUSES = {"reroll": "fox", "joker": "pink", "extra": "brown"}
FREE = 0
"""A joker slot with no number printed on it."""
PRINTED_JOKERS = (3, 4, 5, 6, FREE, FREE, FREE)

SOLO_FIRST_RATING = 180
SOLO_BAND = 30
SOLO_MOST_STARS = 5.0


_Item = TypeVar("_Item")


class RuleOptions(NamedTuple):
    blue_seven: str
    joker: str
    passing: str


@dataclass(frozen=True, slots=True)
class CleverScore(Score):
    areas: tuple[int, ...]
    """The points of yellow, turquoise, blue, brown and pink."""
    fox_count: int

    @property
    def foxes(self) -> int:
        return self.fox_count * min(self.areas)

    @property
    def total(self) -> int:
        return sum(self.areas) + self.foxes

    @property
    def parts(self) -> list[tuple[Message, int]]:
        areas = zip(map(colour_name, AREAS), self.areas, strict=True)
        return [*areas, (Message("standing-foxes"), self.foxes)]

    @property
    def stars(self) -> float:
        """The rating of a solo game: half a star for each band reached."""
        bands = (self.total - SOLO_FIRST_RATING) // SOLO_BAND + 1
        return min(max(bands, 0) / 2, SOLO_MOST_STARS)

    def as_json(self) -> dict[str, object]:
        return {"total": self.total, **dict(zip(AREAS, self.areas, strict=True)), "foxes": self.foxes}


@dataclass(frozen=True, slots=True)
class Track:
    earned: int = 0
    spent: int = 0

    @property
    def left(self) -> int:
        return self.earned - self.spent


@dataclass(frozen=True, slots=True)
class Sheet:
    yellow: Yellow = field(default_factory=Yellow)
    turquoise: Turquoise = field(default_factory=Turquoise)
    blue: Blue = field(default_factory=Blue)
    brown: Brown = field(default_factory=Brown)
    pink: Pink = field(default_factory=Pink)
    reroll: Track = field(default_factory=Track)
    extra: Track = field(default_factory=Track)
    joker: Track = field(default_factory=Track)
    joker_slots: tuple[int, ...] = ()
    """The jokers not yet spent: each its printed number, or `FREE`."""
    foxes: int = 0
    waiting: tuple[str, ...] = ()
    """The ?-bonuses to be entered, sorted: each an area's name or `any`."""

    def area(self, name: str) -> Area:
        return getattr(self, name)

    @property
    def score(self) -> CleverScore:
        areas = (self.yellow, self.turquoise, self.blue, self.brown, self.pink)
        return CleverScore(tuple([area.points for area in areas]), self.foxes)

    def joker_slot(self, number: int) -> int | None:
        """The slot that a joker of this number would spend: a printed one before a free one."""
        return next((slot for slot in (number, FREE) if slot in self.joker_slots), None)

    def bonus_for(self, area: str) -> str | None:
        """The waiting ?-bonus that an entry in this area would spend: its own colour before a ?any."""
        return next((bonus for bonus in (area, "any") if bonus in self.waiting), None)

    def spending(self, action: str) -> "Sheet":
        track: Track = getattr(self, action)
        return replace(self, **{action: Track(track.earned, track.spent + 1)})

    def spending_joker(self, number: int) -> "Sheet":
        left = _without(self.joker_slots, self.joker_slot(number))
        return replace(self, joker=Track(self.joker.earned, self.joker.spent + 1), joker_slots=left)

    def spending_bonus(self, area: str) -> "Sheet":
        return replace(self, waiting=_without(self.waiting, self.bonus_for(area)))

    def entering(self, area: str, number: int, where: Where, rules: RuleOptions) -> "Sheet":
        entered, rewards = self.area(area).enter(number, where)
        return replace(self, **{area: entered}).earning(rewards, rules)

    def earning(self, rewards: Iterable[str], rules: RuleOptions) -> "Sheet":
        """Also drops every waiting bonus that has no legal entry."""
        sheet = self
        for reward in rewards:
            sheet = sheet._with_reward(reward, rules)
        possible = tuple(bonus for bonus in sheet.waiting if sheet._has_room(bonus, Reach(rules.blue_seven)))
        return sheet if possible == sheet.waiting else replace(sheet, waiting=possible)

    def _with_reward(self, reward: str, rules: RuleOptions) -> "Sheet":
        if reward == "fox":
            return replace(self, foxes=self.foxes + 1)
        if reward not in TRACK_END_BONUSES:
            return replace(self, waiting=tuple(sorted((*self.waiting, reward))))
        track: Track = getattr(self, reward)
        sheet = replace(self, **{reward: Track(track.earned + 1, track.spent)})
        if reward == "joker":
            slot = PRINTED_JOKERS[track.earned] if rules.joker == "printed" else FREE
            sheet = replace(sheet, joker_slots=(*self.joker_slots, slot))
        return (
            sheet._with_reward(TRACK_END_BONUSES[reward], rules) if track.earned + 1 == TRACK_SLOTS else sheet
        )

    def _has_room(self, bonus: str, reach: Reach) -> bool:
        areas = AREAS if bonus == "any" else (bonus,)
        return any(self.area(area).places(number, reach) for area in areas for number in numbers_for(area))


def _without(items: tuple[_Item, ...], one: _Item | None) -> tuple[_Item, ...]:
    at = items.index(one)
    return items[:at] + items[at + 1 :]
