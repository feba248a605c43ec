"""Whole throws read exactly right, on real photos that were never trained on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tqdm import tqdm

from ...datasets.dice_photos import Throw, load_picture
from ...vision.dice.finder import DiceFinder
from ...vision.dice.sighting import Sighting

SEALED_SOURCES = ("jerzynski", "pi-camera")
"""Their failures are never looked at, so their figures predict those on a stranger's photos."""


@dataclass(frozen=True)
class Outcome:
    throw: Throw
    found: Sequence[Sighting]

    @property
    def right(self) -> bool:
        return sorted(die.value for die in self.found) == sorted(value for value, _ in self.throw.dice)

    @property
    def sure(self) -> bool:
        return all(die.sure_by_itself for die in self.found)

    @property
    def colours_right(self) -> int:
        """How many dice were found with the right value and colour. Labels have no positions."""
        found = Counter((die.value, die.colour) for die in self.found)
        return (found & Counter(self.throw.dice)).total()


@dataclass(frozen=True)
class Figures:
    photos: int
    right: int
    sure: int
    sure_and_wrong: int
    plain_dice: int
    colours_right: int

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Figures":
        plain = [each for each in outcomes if each.throw.colour_plain]
        return cls(
            len(outcomes),
            sum(each.right for each in outcomes),
            sum(each.sure for each in outcomes),
            sum(each.sure and not each.right for each in outcomes),
            sum(len(each.throw.dice) for each in plain),
            sum(each.colours_right for each in plain),
        )


def read_throws(finder: DiceFinder, throws: Sequence[Throw], thorough: bool = True) -> list[Outcome]:
    progress = tqdm(throws, "dice photos", disable=None, leave=False)
    return [Outcome(throw, finder.find(load_picture(throw.path), thorough)) for throw in progress]


def by_source(outcomes: Sequence[Outcome]) -> dict[str, Figures]:
    """Figures for each source, then for the development sources, the sealed ones, and all."""
    sources = sorted({each.throw.source for each in outcomes})
    groups = {source: [source] for source in sources}
    groups["development"] = [source for source in sources if source not in SEALED_SOURCES]
    groups |= {"sealed": list(SEALED_SOURCES), "all": sources}
    return {
        name: Figures.of([each for each in outcomes if each.throw.source in members])
        for name, members in groups.items()
    }
