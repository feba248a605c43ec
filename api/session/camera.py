"""The way from frames to the referee. It alone in the session needs the vision libraries."""

from collections.abc import Callable, Sequence

from ...engine.events import Event, Referee, status
from ...engine.kit import Cards
from ...engine.refereeing.wrapping import at_the_core
from ...engine.table import Card, Die, Point, Table
from ...vision.cards.deck import UnusableDeck
from ...vision.cards.finder import CardFinder
from ...vision.cards.recogniser import CardRecogniser
from ...vision.dice.dice_set import DiceSet
from ...vision.dice.finder import DiceFinder
from ...vision.dice.palette import Palette
from ...vision.dice.recogniser import DiceRecogniser
from ...vision.dice.search import Finder
from ...vision.following import Follower
from ...vision.sources import Frame, Source, identity_of
from ...vision.watcher import Recogniser, Watcher, WatcherState
from ..camera_notes import MIRRORS
from ..decks import DEFAULT_DECK, load_deck
from ..palettes import load_palette, palette_file, save_palette, stored_palette
from ..trays import load_tray, save_tray
from .settings import Settings, UnusableSetting

# Picture widths. A corrected piece that lies further from where it lay has been moved since.
SAME_SPOT = 0.005

Revert = Callable[[], list[Event]] | None
"""Takes back what the camera has just been told, and gives what is to be said of that."""


class Camera:
    """What only dice have, or only cards, does nothing for the other."""

    given_tray: Sequence[Point] | None = None
    """The outline that the players have drawn."""

    def __init__(self, source: Source, recogniser: Recogniser, referee: Referee) -> None:
        self._source = source
        mirrored = source.live and MIRRORS.load(identity_of(source)) is True
        self._follower = Follower(Watcher(recogniser, mirrored), referee)

    @property
    def state(self) -> WatcherState:
        return self._follower.watcher.state

    @property
    def table(self) -> Table:
        return self._follower.watcher.table

    @property
    def frame(self) -> Frame | None:
        """The newest one, as the table's positions and the masks are meant."""
        return self._follower.watcher.frame

    @property
    def tray(self) -> tuple[Point, ...] | None:
        return None

    @property
    def masks(self) -> Sequence[Sequence[Point]] | None:
        """Where a secret could show in the picture. None if this camera cannot tell."""
        return None

    def see(self, frame: Frame) -> list[Event]:
        watcher = self._follower.watcher
        was_mirrored, events = watcher.mirrored, self._follower.see(frame)
        return events if watcher.mirrored == was_mirrored else events + self._note_mirror()

    def mirror(self) -> list[Event]:
        """Swaps the picture's left and right, for a table on which nothing shows which is which."""
        self._follower.watcher.mirror()
        return self._note_mirror()

    def _note_mirror(self) -> list[Event]:
        mirrored = self._follower.watcher.mirrored
        if self._source.live:
            MIRRORS.save(identity_of(self._source), mirrored)
        return [status("mirrored" if mirrored else "not-mirrored")]

    def finish(self) -> list[Event]:
        return self._follower.finish()

    def serve(self, referee: Referee) -> None:
        """Another referee takes over the table."""
        self._follower.referee = referee

    def set_tray(self, outline: Sequence[Point] | None) -> Revert:
        return None

    def set_palette(self, palette: Palette | None) -> None:
        return None

    def correct_die(self, die: Die, value: int | None, colour: str | None) -> tuple[list[Event], Revert]:
        return [], None

    def correct_card(self, card: Card, face: str) -> tuple[list[Event], Revert]:
        return [], None


class DiceCamera(Camera):
    """What it learns from a live source, the tray and the dice's colours, is stored for the next game."""

    def __init__(self, source: Source, settings: Settings, referee: Referee, finder: Finder | None) -> None:
        colours = settings.kit.die_colours
        self._remembers = bool(colours) and source.live
        dice_set = DiceSet(colours, load_palette()) if colours else None
        self._recogniser = DiceRecogniser(finder or DiceFinder(), dice_set)
        super().__init__(source, self._recogniser, referee)
        self.given_tray = settings.tray
        self._recogniser.zones.told_tray = settings.tray
        self._stored_tray = load_tray(identity_of(source)) if self._remembers else None
        if self._stored_tray and not settings.tray:
            self._recogniser.zones.recalled_tray = self._stored_tray

    @property
    def tray(self) -> tuple[Point, ...] | None:
        return self._recogniser.zones.tray

    def see(self, frame: Frame) -> list[Event]:
        events = super().see(frame)
        if events and self._remembers and (learned := self._recogniser.zones.learned_tray):
            self._store_tray(learned)
        return events

    def set_tray(self, outline: Sequence[Point] | None) -> Revert:
        given, learned = self.given_tray, self._recogniser.zones.learned_tray or self._stored_tray
        self.given_tray = outline
        self._recogniser.zones.told_tray = outline
        if self._remembers:
            self._store_tray(outline)

        def revert() -> list[Event]:
            self.set_tray(given)
            if learned and not given:
                self._recogniser.zones.recalled_tray = learned
                if self._remembers:
                    self._store_tray(learned)
            return []

        return revert

    def set_palette(self, palette: Palette | None) -> None:
        if self._recogniser.dice_set:
            self._recogniser.dice_set.palette = palette

    def correct_die(self, die: Die, value: int | None, colour: str | None) -> tuple[list[Event], Revert]:
        palette = self._palette

        def revert() -> list[Event]:
            said: list[Event] = []
            if corrected := next((each for each in self.table.dice if _same_spot(each, die)), None):
                table = self._recogniser.correct(corrected, value and die.value, colour and die.colour)
                options = [each for each in self._follower.referee.correct(table) if each.kind == "options"]
                said = [status("as-first-read", [die]), *options]
            if self._palette is not palette:
                self.set_palette(palette)
                said += self._store_palette(palette)
            return said

        events = self._follower.referee.correct(self._recogniser.correct(die, value, colour))
        learned = self._palette
        return events + (self._store_palette(learned) if learned and learned is not palette else []), revert

    def _store_palette(self, palette: Palette | None) -> list[Event]:
        try:
            if self._source.live and palette:
                save_palette(palette)
            elif self._source.live and stored_palette():
                palette_file().unlink()
        except OSError:
            return [status("colours-not-stored")]
        return []

    @property
    def _palette(self) -> Palette | None:
        return self._recogniser.dice_set.palette if self._recogniser.dice_set else None

    def _store_tray(self, outline: Sequence[Point] | None) -> None:
        """Not for the tremble of a camera, which would wear out a Pi's memory card."""
        rounded = tuple((round(x, 2), round(y, 2)) for x, y in outline) if outline else None
        if rounded != self._stored_tray:
            self._stored_tray = rounded
            save_tray(identity_of(self._source), rounded)


class CardCamera(Camera):
    def __init__(self, source: Source, cards: Cards, settings: Settings, referee: Referee) -> None:
        self._cards = cards
        try:
            self._recogniser = CardRecogniser(CardFinder(load_deck(settings.deck)))
        except UnusableDeck as error:
            raise UnusableSetting("deck", f"{settings.deck or DEFAULT_DECK}: {error}") from None
        super().__init__(source, self._recogniser, referee)

    @property
    def masks(self) -> Sequence[Sequence[Point]]:
        if self._follower.watcher.lost:
            return [((0, 0), (1, 0), (1, 1), (0, 1))]
        return self._recogniser.masks(self._cards.secret(at_the_core(self._follower.referee)))

    def correct_card(self, card: Card, face: str) -> tuple[list[Event], Revert]:
        def revert() -> list[Event]:
            if corrected := next((each for each in self.table.cards if _same_spot(each, card)), None):
                self._follower.referee.correct(self._recogniser.correct(corrected, card.face))
            return []

        return self._follower.referee.correct(self._recogniser.correct(card, face)), revert


def _same_spot(now: Die | Card, then: Die | Card) -> bool:
    return abs(complex(now.x - then.x, now.y - then.y)) < SAME_SPOT


def camera_for(source: Source, settings: Settings, referee: Referee, finder: Finder | None) -> Camera:
    """Raises `UnusableSetting`."""
    if isinstance(pieces := settings.kit.pieces, Cards):
        return CardCamera(source, pieces, settings, referee)
    return DiceCamera(source, settings, referee, finder)
