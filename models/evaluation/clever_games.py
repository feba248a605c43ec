"""Whole simulated games of Clever, with players who answer the referee, and how well they are recorded."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from ...datasets.film import BY_KEY, NO_FOULS, Call, Cue, GamePlay, game_film
from ...datasets.film.dice.tables import FLAWED, DiceCamera, DiceTables
from ...engine.clever.colours import CLEVER_COLOURS
from ...engine.clever.moves import TakeTable
from ...engine.clever.referee import CleverReferee
from ...engine.clever.rules import Clever
from ...engine.events import Event
from ...engine.game import Move
from ...engine.refusal import Refusal
from ...engine.table import Die, Table
from ...vision.dice.dice_set import DiceSet
from ...vision.dice.recogniser import DiceRecogniser
from ...vision.dice.search import Finder
from ...vision.following import Follower
from ...vision.sources import Frame
from ...vision.watcher import Watcher
from .game_figures import GameFigures
from .label_finder import RATE
from .rooms import Rooms
from .videos import WIDTH, Figures, Heard

NAMES = ("Ann", "Bas", "Cas", "Dee")
# Questions that are no sheet entry.
DOUBTS = ("reroll-or-pass", "unseen-pick", "unread-die")
# How often the players leave their answers until after the next throw.
LATE = 0.3
# Rests are this share of the usual, as with players who know the game.
PAUSES = 0.7
# Seconds into a film.
BUMPED_AT = 70.0


def random_players(
    seed: int, planted: Counter[str] | None = None, no_fouls: Collection[str] | None = None
) -> "CleverPlayers":
    """The players of a random game. Their number, who plays on paper, and the rules differ by seed."""
    rng = Random(seed)
    rules = {option: rng.choice(values) for option, values in Clever.rule_choices.items()}
    opening = Clever.new(NAMES[: seed % len(NAMES) + 1], rules)
    paper = [player for player in opening.players if rng.random() < 1 / 3]
    mishaps = (*NO_FOULS, BY_KEY) if no_fouls is None else no_fouls
    play = GamePlay(rng, opening, paper, mishaps, planted)
    # What a kept sheet forbids is only known once its answers are in.
    return CleverPlayers(
        play, CleverReferee(opening, list(play.moves)), Random(seed), LATE * (planted is None)
    )


@dataclass
class CleverPlayers:
    """The players of one game. They tell the referee only what it asks or offers, and correct no more."""

    play: GamePlay
    referee: CleverReferee
    rng: Random
    lateness: float
    heard: Heard = field(default_factory=Heard)
    asked: int = 0
    """Questions that are no sheet entry."""
    _lines: list[str] = field(default_factory=list[str])
    _late: bool = False

    def make(self, call: Call, t: float) -> None:
        """Makes a move that no camera can see."""
        line = call.reason or ""
        if call.kind in ("line", "key") and " paper " not in line:
            self._lines.append(line)
        if call.kind == "key":
            self._answer(t, by_key=True)
            if " paper " in line:
                self._tell(line, t)
        elif call.kind == "line" and not self._late:
            self._answer(t)

    def hear(self, events: Sequence[Event], t: float) -> None:
        self.heard += [(t, event) for event in events]
        thrown = any(event.kind == "roll" for event in events)
        if events and (thrown or not self._late):
            self._answer(t)
        if thrown:
            self._late = self.rng.random() < self.lateness

    def end(self, t: float) -> None:
        self._answer(t)
        self._tell("next", t)

    @property
    def recorded_rightly(self) -> bool:
        return _gist(self.referee.moves) == _gist([*self.play.moves, self.play.game.parse("next")])

    def _answer(self, t: float, by_key: bool = False) -> None:
        while line := self._untold():
            self._name_unread_dice(t)
            topics = [q.topic for q in self.referee.questions if q.player == line.split()[0]]
            due = (
                {"bonus"}
                if " bonus " in line
                else {"extra"}
                if " extra " in line
                else {"entry", "passive", *DOUBTS}
            )
            topic = next((topic for topic in topics if topic in due or (by_key and topic == "pick")), None)
            if topic is None or not self._tell(line, t) or self._untold() is line:
                return
            self.asked += topic in DOUBTS

    def _name_unread_dice(self, t: float) -> None:
        """Tells the referee the numbers that it could not read, from the latest throw that fits."""
        for answer in [q.answers[0] for q in self.referee.questions if q.topic == "unread-die"]:
            asked = dict(re.findall(r"(\w+)=(\S)", answer.line))
            for move in reversed(self.play.moves):
                shown = dict(re.findall(r"(\w+)=(\S)", str(move)))
                if shown.keys() == asked.keys() and all(asked[die] in ("?", shown[die]) for die in asked):
                    self.asked += self._tell(answer.filled([shown[d] for d in asked if asked[d] == "?"]), t)
                    break

    def _untold(self) -> str | None:
        """The first of the moves made that is not in the record."""
        recorded: dict[str, list[str]] = {}
        for move in reversed(self.referee.moves):
            if not isinstance(move, TakeTable) and " paper " not in (line := str(move)):
                recorded.setdefault(line.split()[0], []).append(line)
        for line in self._lines:
            own = recorded.get(line.split()[0])
            if not own or own.pop() != line:
                return line
        return None

    def _tell(self, line: str, t: float) -> bool:
        try:
            self.heard += [(t, event) for event in self.referee.tell(line)]
        except Refusal:
            return False
        return True


def _gist(moves: Sequence[Move]) -> dict[str, list[str]]:
    """Each player's lines and the table's, in order; after the rolls, players move in any order.

    Which of a paper seat's fields a pass left empty cannot be seen, so only the order of its picks counts.
    """
    lines: dict[str, list[str]] = {}
    turn = 0
    for move in moves:
        line = str(move)
        filled = sorted(re.findall(r"field (\d)", line))
        line = re.sub(r"field (\d)", lambda found, filled=filled: f"pick {filled.index(found[1])}", line)
        lines.setdefault(getattr(move, "player", ""), []).append(f"{turn} {line}")
        turn += line == "next"
    return lines


@dataclass
class CleverFigures(GameFigures):
    calls: Figures = field(default_factory=Figures)

    def details(self) -> list[str]:
        return [f"questions and doubts, sheet entries aside: {self.questions}", f"calls: {self.calls}"]

    def add(self, players: CleverPlayers, cues: Sequence[Cue[Call]]) -> None:
        self.games += 1
        self.equal += players.recorded_rightly
        made = [move for move in players.play.moves if not re.search(r"^next| table | paper ", str(move))]
        self.moves += len(made) + players.play.paper_moves
        self.questions += players.asked + sum(event.kind == "unsure" for _, event in players.heard)
        self.planted.update(cue.call.reason for cue in cues if cue.call.kind == "foul")
        self.calls.add(cues, players.heard, with_colours=True)
        self.false_fouls = self.calls.false["foul"]
        self.called, self.resolved = (
            self.planted - Counter(cue.call.reason for cue in self.calls.missed if cue.call.kind == kind)
            for kind in ("foul", "resolved")
        )


def _misread(events: Sequence[Event], cues: Sequence[Cue[Call]], table: Table) -> list[tuple[Die, int]]:
    """The players' answer when the referee says that it is unsure of a die: the number that was thrown."""
    doubted = {die.colour for event in events if event.reason == "unclear-die" for die in event.dice}
    throws = (dict(cue.call.dice) for cue in reversed(cues) if cue.call.kind == "roll")
    thrown = next(throws, dict[str, int]())
    asked = (die for die in table.dice if die.colour in doubted & thrown.keys())
    return [(die, thrown[die.colour]) for die in asked if die.value != thrown[die.colour]]


def table_game(seed: int, players: CleverPlayers, camera: DiceCamera | None = None) -> list[Cue[Call]]:
    """Referees a game from the simulator's own tables. In one in five a hand stays in view."""
    tables = DiceTables(seed, camera or replace(FLAWED, hand_stays=seed % 5 == 1))
    for t, sight in tables.sights(players.play.actions()):
        if isinstance(sight, Call):
            players.make(sight, t)
            continue
        events = players.referee.see(sight, t) if sight else players.referee.wait(t)
        players.hear(events, t)
        for die, value in _misread(events, tables.cues, tables.table):
            players.hear(players.referee.correct(tables.correct(die, value)), t)
    players.end(tables.t)
    return tables.cues


def film_game(seed: int, players: CleverPlayers, finder: Finder, rooms: Rooms) -> list[Cue[Call]]:
    """Films and referees a game. One film in five has a hand that stays in view, and one a bumped camera."""
    kind = seed % 5
    conditions = replace(
        rooms.conditions(seed),
        width=WIDTH,
        hand_lingers=kind == 1,
        bumped_at=BUMPED_AT if kind == 3 else float("inf"),
        pauses=PAUSES,
    )
    film = game_film(
        seed, players.play.actions(), len(players.play.game.players), conditions, rooms.surface(seed)
    )
    dice = DiceRecogniser(finder, DiceSet(CLEVER_COLOURS))
    follower, made, t = Follower(Watcher(dice), players.referee), 0, 0.0
    for t, rendering in film.frames(RATE, sparing=True):
        events = follower.see(Frame(t, rendering.picture))
        players.hear(events, t)
        for die, value in _misread(events, film.cues, follower.watcher.table):
            players.hear(players.referee.correct(dice.correct(die, value, None)), t)
        for cue in film.cues[made:]:
            players.make(cue.call, t)
        made = len(film.cues)
    players.hear(follower.finish(), t)
    for cue in film.cues[made:]:
        players.make(cue.call, t)
    players.end(t)
    return film.cues
