"""A set of six dice, one of each colour: picks them among what is seen, and keeps their names steady."""

import statistics
from collections.abc import Sequence

from .palette import ColourChoice, Palette, solve_colours
from .track import DieTrack

# Confidence from which a colour is acted on, and from which a throw of six teaches this evening's light.
SURE_COLOUR = 0.8
WORTH_LEARNING = 0.95
# A die that was named with this confidence keeps its colour for as long as it lies still.
BEYOND_DOUBT = 0.99
# The six are one size. Perspective and a die's corners change its box by less than this factor.
SIZE_RANGE = 1.6


class DiceSet:
    def __init__(self, colours: tuple[str, ...], palette: Palette | None = None) -> None:
        self.colours = colours
        self._palette = self._tonight = palette
        self._given: dict[DieTrack, ColourChoice] = {}
        self._side: float | None = None
        self._all_arrived = False

    @property
    def palette(self) -> Palette | None:
        """What was stored, with the players' corrections. Setting it forgets tonight's light."""
        return self._palette

    @palette.setter
    def palette(self, palette: Palette | None) -> None:
        self._palette = self._tonight = palette

    def name(self, tracks: Sequence[DieTrack]) -> dict[DieTrack, ColourChoice]:
        """The colour of each, but for a seventh die, or a hidden one whose colour is in view."""
        in_view = self._the_six([track for track in tracks if not track.hidden])
        choices = solve_colours([track.sighting for track in in_view], self.colours, self._tonight)
        solved = dict(zip(in_view, choices, strict=True))
        all_clear = len(solved) == len(self.colours) and all(
            choice.confidence > WORTH_LEARNING and track.sighting.sure for track, choice in solved.items()
        )
        for track in in_view:
            before = self._given.get(track)
            # Fewer dice in view say less about each colour than all six did.
            if before and (
                before.confidence
                >= (BEYOND_DOUBT if all_clear else min(SURE_COLOUR, solved[track].confidence))
            ):
                _insist(solved, track, before)
        for track in in_view:
            if track.told_colour in self.colours:
                _insist(solved, track, ColourChoice(track.told_colour, 1))
        # Only a fresh throw of six teaches, or one die that was named wrongly would be so all evening.
        if all_clear and all(choice.colour and track not in self._given for track, choice in solved.items()):
            self._tonight = _learned(solved, self.colours)

        taken = {choice.colour for choice in solved.values()}
        hidden = {t: self._given[t] for t in tracks if t.hidden and t in self._given}
        self._given = {track: choice for track, choice in solved.items() if choice.colour}
        self._given |= {track: choice for track, choice in hidden.items() if choice.colour not in taken}
        return self._given

    def _the_six(self, tracks: Sequence[DieTrack]) -> list[DieTrack]:
        """The likeliest six, with those that were seen to arrive before any that lay about."""
        arrived = [track for track in tracks if not track.scenery and track.sighting.sure]
        if len(arrived) >= len(self.colours) / 2:
            self._side = statistics.median(track.side for track in arrived)
        self._all_arrived |= len(arrived) >= len(self.colours)
        likely = [
            track
            for track in tracks
            if (self._side is None or 1 / SIZE_RANGE < track.side / self._side < SIZE_RANGE)
            and not (track.from_the_start and self._all_arrived)
        ]
        likely.sort(key=lambda track: (track.scenery, not track.sighting.sure, -track.sighting.presence))
        return likely[: len(self.colours)]

    def correct(self, track: DieTrack, colour: str, tracks: Sequence[DieTrack]) -> None:
        for other in tracks:
            other.told_colour = None if other.told_colour == colour else other.told_colour
        track.told_colour = colour
        named = {each: choice for each, choice in self.name(tracks).items() if not each.hidden}
        if len(named) == len(self.colours):
            self.palette = _learned(named, self.colours)
        elif colour in self.colours:
            self.palette = (self._tonight or Palette.usual(self.colours)).corrected(track.sighting, colour)


def _insist(solved: dict[DieTrack, ColourChoice], track: DieTrack, choice: ColourChoice) -> None:
    """Gives a die this colour. The die that had it gets the other one's."""
    for other, held in solved.items():
        if other is not track and held.colour == choice.colour:
            solved[other] = ColourChoice(solved[track].colour, held.confidence)
    solved[track] = choice


def _learned(named: dict[DieTrack, ColourChoice], colours: tuple[str, ...]) -> Palette:
    return Palette.learn(
        [track.sighting for track in named], colours, [choice.colour or "" for choice in named.values()]
    )
