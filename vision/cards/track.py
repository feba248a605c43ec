"""One card on the table, with its pose and how far it can be trusted."""

import math
from dataclasses import dataclass

from ...engine.table import Card
from ..network import Array
from ..tracker import Track
from .sighting import CardSighting
from .template import CardTemplate


@dataclass(eq=False)
class CardTrack(Track):
    """A card is known again by its `template`, which also measures its pose."""

    sighting: CardSighting
    corners: Array
    """In places of the table."""
    template: CardTemplate
    told_face: str | None = None
    """What a player has said that it is."""
    shifted: bool = False
    covers: bool | None = None
    """These two are those of `Card`, and hold until the next table is given out."""
    disturbed_at: float | None = None
    """Since when its place has looked different."""
    missed: bool = False
    """The detector has looked for it in vain since anything last moved there."""
    moved_at: float = -math.inf
    tried_at: float = -math.inf
    doubts: int = 0
    """How often it has been read again because it is not sure."""
    out_of_view: bool = False
    """The camera has turned away from it."""

    @property
    def face(self) -> str:
        return self.told_face or self.sighting.face

    @property
    def sure(self) -> bool:
        return self.sighting.sure or bool(self.told_face)

    @property
    def disturbed(self) -> bool:
        return self.disturbed_at is not None

    @property
    def was_handled(self) -> bool:
        """Something has gone on moving over it. A change at one instant is a cut in a film."""
        return self.disturbed_at is not None and self.moved_at > self.disturbed_at

    def disturb(self, t: float) -> None:
        self.disturbed_at = self.moved_at = t

    def as_card(self, outline: Array) -> Card:
        """`outline` is in fractions of the picture."""
        corners = tuple((across, down) for across, down in outline.tolist())
        x, y = (min(max(sum(each) / 4, 0), 1) for each in zip(*corners, strict=True))
        return Card(
            self.face, x, y, corners, self.sure, self.hidden, shifted=self.shifted, covers=self.covers
        )
