"""Measures the referee of Beverbende on films of whole games, through the real networks."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from ...datasets.cards.own_deck import own_deck, scan_of
from ...datasets.film import CardFilm, CardPlay
from ...datasets.film.cards.script import Planted, Said
from ...datasets.film.cards.tables import FLAWED, SWEEPING, CardCamera, CardTables, point
from ...datasets.simulator.scene import Sprite
from ...engine.beverbende.cards import FACES
from ...engine.beverbende.referee import BeverbendeReferee
from ...engine.beverbende.referee.record import discard_of
from ...engine.beverbende.rules import Beverbende
from ...engine.events import Event
from ...engine.menus import leaves
from ...engine.questions import Question
from ...engine.refusal import Refusal
from ...engine.table import Card, Table
from ...vision.cards.deck import Deck
from ...vision.cards.finder import CardFinder
from ...vision.cards.recogniser import CardRecogniser
from ...vision.cards.teaching import learn_scans
from ...vision.sources import Frame
from ...vision.watcher import Watcher
from .game_figures import GameFigures
from .rooms import Rooms

RATE = 15
# In picture widths, half a card: a called card this near a planted one is that one.
SAME_CARD = 0.03
# How many turns back the players can say what they did.
REMEMBERED_TURNS = 4
NOT_COUNTED = ("spiek", "ruil", "who-knocked")
OTHER_RULES = ({"action-cards": "replace"}, {"take-action": "no"}, {"knock": "after-lap"}, {"cards": "3"})

Sight = tuple[float, Table | Said | Planted | None]
"""At a time: a table, a beat that is no picture, or None while the table stays as it is."""


@dataclass
class CardFigures(GameFigures):
    equal_unaided: int = 0
    """Games that were recorded as played with no knock told and no question answered."""
    other_questions: int = 0

    def details(self) -> list[str]:
        return [
            f"recorded as played with no input at all: {self.equal_unaided}",
            f"questions: {self.questions}, and {self.other_questions} about a spiek, a ruil or the knock",
        ]


class CardPlayers:
    """The players of one game, who answer each of the referee's questions with what they really did."""

    def __init__(
        self, play: CardPlay, point: Callable[[complex], complex], figures: CardFigures, unaided: bool = False
    ) -> None:
        """`point` takes a place of the simulator's table to the picture, in picture widths."""
        self._play, self._point, self._figures = play, point, figures
        self.referee = BeverbendeReferee(play.opening)
        self.unaided = BeverbendeReferee(play.opening) if unaided else None
        """A second one, to which nobody says anything."""
        self.events: list[tuple[float, Event]] = []
        self._foul: Planted | None = None
        self._called: list[str] = []
        self._mending: list[str] = []
        self._asked: list[Question] = []
        self._table = Table()
        self.on_correction: Callable[[Card, str], object] = lambda card, face: None
        """Tells the camera what a card really shows."""

    def run(self, sights: Iterable[Sight]) -> None:
        for t, sight in sights:
            if isinstance(sight, Planted):
                self._plant(sight)
            elif isinstance(sight, Said):
                self._hear(t, self._told(sight.line))
            else:
                self._table = sight or self._table
                self._hear(t, _shown(self.referee, sight, t))
                if self.unaided:
                    _shown(self.unaided, sight, t)
        figures, played = self._figures, _comparable(self._play.lines)
        figures.games += 1
        figures.moves += sum(map(_is_turn, played))
        figures.equal += _comparable(map(str, self.referee.moves)) == played
        figures.equal_unaided += bool(self.unaided and _comparable(map(str, self.unaided.moves)) == played)

    def _plant(self, planted: Planted) -> None:
        if planted.kind == "foul":
            self._foul = planted
            self._figures.planted[planted.reason] += 1
        else:
            self._foul, self._mending, self._called = None, self._mending + self._called, []

    def _hear(self, t: float, events: Sequence[Event]) -> None:
        for event in events:
            self.events.append((t, event))
            if event.kind == "foul":
                self._judge(event)
            elif event.kind == "resolved" and event.reason in self._mending:
                self._mending.remove(event.reason or "")
                self._figures.resolved[event.reason] += 1
        for card in (card for event in events if event.reason == "unclear-card" for card in event.cards):
            self._hear(t, self._correct(card))
        in_doubt = any(event.kind in ("unsure", "prompt") for event in events)
        pressing = [question for question in self.referee.questions if question.pressing] if in_doubt else []
        if question := next((each for each in pressing if each not in self._asked), None):
            self._asked = [question]
            self._figures.questions += question.topic not in NOT_COUNTED
            self._figures.other_questions += question.topic in NOT_COUNTED
            self._hear(t, self._told(self._answer(question)))

    def _judge(self, event: Event) -> None:
        foul = self._foul
        if foul is None or foul.reason != event.reason or self._called:
            self._figures.false_fouls += 1
            return
        named = [complex(card.x, card.y * self._table.view.aspect) for card in event.cards]
        meant = [self._point(place) for place in foul.places]
        allowed = [*meant, self._point(self._play.table.discard_place)]
        if foul.reason == "take-replaces-nothing":
            allowed = named
        if _all_near(meant, named) and _all_near(named, allowed):
            self._called.append(foul.reason)
            self._figures.called[foul.reason] += 1

    def _answer(self, question: Question) -> str:
        lines, table = self._play.lines, self._play.table
        if question.topic == "who-knocked":
            return next(line for line in reversed(lines) if line.endswith(" knock"))
        if question.topic == "unread-top":
            return f"top {table.discards[-1].face}"
        if question.topic in ("unread-row", "reveal"):
            return next(line for line in reversed(lines) if line.startswith(f"{question.player} reveal"))
        latest = [line for line in reversed(lines) if _is_turn(line)][:REMEMBERED_TURNS]
        offered = {answer.line for answer in leaves(question)}
        faces = {self._discard_in(line) for line in offered if _is_turn(line)}
        meant = (line for line in latest if self._discard_in(line) in faces and "no move" not in offered)
        return next((line for line in latest if line in offered), next(meant, "no move"))

    def _discard_in(self, line: str) -> str | None:
        return discard_of(self._play.opening.parse(line))

    def _correct(self, card: Card) -> list[Event]:
        """The answer when the referee says that it is unsure of a card, if that still lies there."""
        table, at = self._table, complex(card.x, card.y * self._table.view.aspect)
        lying = (
            each for each in reversed(self._play.table.lying) if _all_near([at], [self._point(each.place)])
        )
        face = next((each.side for each in lying), card.face)
        self._figures.questions += 1
        if face not in FACES or face == card.face:
            return []
        self.on_correction(card, face)
        cards = (
            replace(each, face=face, sure=True) if each.corners == card.corners else each
            for each in table.cards
        )
        self._table = replace(table, cards=tuple(cards))
        return self.referee.correct(self._table)

    def _told(self, line: str) -> list[Event]:
        try:
            return self.referee.tell(line)
        except Refusal:
            return []


def _shown(referee: BeverbendeReferee, table: Table | None, t: float) -> list[Event]:
    return referee.see(table, t) if table else referee.wait(t)


def _is_turn(line: str) -> bool:
    return line.split()[1] in ("take", "draw")


def _comparable(lines: Iterable[str]) -> list[str]:
    """The lines with each round's reveals sorted, since rows may be turned up in any order."""
    groups = itertools.groupby(lines, lambda line: " reveal " in line)
    return [line for reveals, group in groups for line in (sorted(group) if reveals else group)]


def _all_near(points: Sequence[complex], others: Sequence[complex]) -> bool:
    return all(any(abs(point - other) < SAME_CARD for other in others) for point in points)


def watched(film: CardFilm, finder: CardFinder) -> Iterator[Sight]:
    watcher = Watcher(CardRecogniser(finder))
    made = 0
    for t, rendering in film.frames(RATE):
        yield from ((t, cue.call) for cue in film.cues[made:])
        made = len(film.cues)
        yield from ((t, table) for table in watcher.see(Frame(t, rendering.picture)))
        if watcher.settled:
            yield t, None


def random_play(seed: int, fouls: Sequence[str] = (), rules: Mapping[str, str] | None = None) -> CardPlay:
    """A random game. Seeds in a row give 2 to 6 players in turn; half the games have one other rule."""
    rng = Random(seed)
    other = rng.choice(OTHER_RULES) if rng.random() < 0.5 else {}
    players = [f"P{seat}" for seat in range(1, 3 + seed % 5)]
    opening = Beverbende.new(players, {"starter": "any", **other, **(rules or {})})
    return CardPlay(rng, opening, fouls=fouls, untidy=rng.choice((0.4, 1, 1.5, 2.5)))


def own_finder() -> CardFinder:
    return CardFinder(Deck("own", learn_scans({face: scan_of(card) for face, card in own_deck().items()})))


def table_game(
    seed: int, play: CardPlay, figures: CardFigures, camera: CardCamera | None = None
) -> CardPlayers:
    """Referees a game from the simulator's own tables. In one in three the hands never pause."""
    tables = CardTables(play.table, camera or (FLAWED if seed % 3 else SWEEPING), seed)
    game = CardPlayers(play, point, figures)
    game.on_correction = tables.correct
    game.run(tables.sights(play.beats()))
    return game


def film_game(
    seed: int,
    play: CardPlay,
    deck: tuple[Mapping[str, Sprite], CardFinder],
    rooms: Rooms,
    figures: CardFigures,
) -> CardPlayers:
    conditions = replace(rooms.conditions(seed), hand_lingers=seed % 4 == 0)
    film = CardFilm(seed, play, conditions, deck[0], rooms.surface(seed))
    game = CardPlayers(play, film.point, figures, unaided=True)
    game.run(watched(film, deck[1]))
    return game
