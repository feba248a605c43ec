"""How well the whole live path calls real clips and simulated films."""

import json
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click
import cv2

from ...datasets.film import FOULS, NO_FOULS, Call, Conditions, Cue, DiceFilm, clever_film, dice_film
from ...engine.clever.colours import CLEVER_COLOURS
from ...engine.clever.moves import PaperSheet
from ...engine.clever.referee import CleverReferee
from ...engine.clever.rules import Clever
from ...engine.dice.referee import DiceReferee
from ...engine.events import Event
from ...vision.dice.dice_set import DiceSet
from ...vision.dice.finder import DiceFinder
from ...vision.dice.recogniser import DiceRecogniser
from ...vision.dice.search import Finder
from ...vision.following import Follower
from ...vision.sources import Frame, VideoFile
from ...vision.watcher import Watcher
from .label_finder import LabelFinder

WIDTH = 960
PLAYERS = ("A", "B")
# Seconds around a cue in which a call counts as its answer. A hand uncovers a die before it has left.
EARLY, LATE = 1.2, 4.0
# Seeds below this were looked at while the referee was written.
FIRST_UNSEEN_SEED = 4000

KINDS_OF_CALL = ("roll", "pick", "foul", "resolved")

Heard = list[tuple[float, Event]]


@dataclass
class Figures:
    """Counts of the calls that were due, right and false, by kind."""

    due: Counter[str] = field(default_factory=Counter[str])
    right: Counter[str] = field(default_factory=Counter[str])
    false: Counter[str] = field(default_factory=Counter[str])
    missed: list[Cue[Call]] = field(default_factory=list[Cue[Call]])
    uncalled_for: Heard = field(default_factory=Heard)
    unsure: int = 0
    delays: list[float] = field(default_factory=list[float])
    """Seconds of film from a throw's rest to its call."""

    def add(self, cues: Sequence[Cue[Call]], heard: Heard, *, with_colours: bool) -> None:
        left = [(t, event) for t, event in heard if event.kind in KINDS_OF_CALL]
        for cue in (cue for cue in cues if cue.call.kind in KINDS_OF_CALL):
            self.due[cue.call.kind] += 1
            answer = next((each for each in left if _answers(cue, *each, with_colours)), None)
            if answer:
                left.remove(answer)
                self.right[cue.call.kind] += 1
                self.delays += [answer[0] - cue.t] if cue.call.kind == "roll" else []
            else:
                self.missed.append(cue)
        self.uncalled_for += left
        self.false.update(event.kind for _, event in left)
        self.unsure += sum(event.kind == "unsure" for _, event in heard)

    def __str__(self) -> str:
        kinds = [kind for kind in KINDS_OF_CALL if self.due[kind] or self.false[kind]]
        parts = [f"{kind} {self.right[kind]}/{self.due[kind]} ({self.false[kind]} false)" for kind in kinds]
        delay = f"; median delay {statistics.median(self.delays):.2f} s" if self.delays else ""
        return f"{', '.join(parts)}; {self.unsure} unsure{delay}"


def follow(frames: Iterable[Frame], *followers: Follower[DiceRecogniser]) -> list[Heard]:
    """What each follower says about the same frames."""
    heard: list[Heard] = [[] for _ in followers]
    t = 0.0
    for frame in frames:
        t = frame.t
        for said, follower in zip(heard, followers, strict=True):
            said += [(t, event) for event in follower.see(frame)]
    for said, follower in zip(heard, followers, strict=True):
        said += [(t, event) for event in follower.finish()]
    return heard


def clip_calls(
    folder: Path, finder: Finder
) -> Iterator[tuple[str, list[int], list[tuple[float, list[int]]]]]:
    """For each labelled clip of one throw: its name, its numbers, and each throw that was called."""
    for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines():
        label = json.loads(line)
        if "rest_s" in label:
            [heard] = follow(
                VideoFile(folder / label["file"]).frames(),
                Follower(Watcher(DiceRecogniser(finder)), DiceReferee()),
            )
            calls = [
                (t, sorted(die.value for die in event.dice)) for t, event in heard if event.kind == "roll"
            ]
            yield label["file"], sorted(die["value"] for die in label["dice"]), calls


def _answers(cue: Cue[Call], t: float, event: Event, with_colours: bool) -> bool:
    call = cue.call
    if (event.kind, event.reason) != (call.kind, call.reason) or not -EARLY < t - cue.t < LATE:
        return False
    if with_colours:
        return call.kind == "resolved" or call.dice == frozenset(
            (die.colour, die.value) for die in event.dice
        )
    return sorted(value for _, value in call.dice) == sorted(die.value for die in event.dice)


def _conditions(seed: int) -> Conditions:
    """Every other film is hand-held or has a hand that stays in view."""
    return Conditions(WIDTH, hand_held=seed % 4 == 1, hand_lingers=seed % 4 == 3, flicker=True, varied=True)


def _throws(seed: int) -> tuple[DiceFilm, Sequence[str]]:
    return dice_film(seed, 4, hurried=True, conditions=_conditions(seed)), ()


def _legal_turn(seed: int) -> tuple[DiceFilm, Sequence[str]]:
    return clever_film(seed, [None], len(PLAYERS), NO_FOULS, _conditions(seed)), PLAYERS


def _turn_with_foul(seed: int) -> tuple[DiceFilm, Sequence[str]]:
    foul = FOULS[seed % len(FOULS)]
    players, turns = (PLAYERS[:1], 2) if foul == "wrong-solo-tray" else (PLAYERS, 1)
    return clever_film(seed, [foul] * turns, len(players), (), _conditions(seed)), players


KINDS = {
    "four throws": _throws,
    "a legal turn with mishaps": _legal_turn,
    "a turn with a foul": _turn_with_foul,
}


@click.command()
@click.option(
    "--clips",
    type=click.Path(file_okay=False, path_type=Path),
    default=Path("../shared/data/dice/unseen"),
    show_default=True,
    help="The folder with the real clips' labels.jsonl.",
)
@click.option(
    "--films", type=click.IntRange(0), default=8, show_default=True, help="Simulated films of each kind."
)
@click.option("--seed", type=click.IntRange(0), default=FIRST_UNSEEN_SEED, show_default=True)
def main(clips: Path, films: int, seed: int) -> None:
    """Print how many calls are right, on real clips and on simulated films."""
    cv2.setNumThreads(1)
    finder = DiceFinder()
    if (clips / "labels.jsonl").is_file():
        results = list(clip_calls(clips, finder))
        for name, values, calls in results:
            click.echo(
                f"{name}: {values}, called {', '.join(f'{v} at {t:.2f} s' for t, v in calls) or 'nothing'}"
            )
        right = sum([called for _, called in calls] == [values] for _, values, calls in results)
        click.echo(f"real clips: {right}/{len(results)} called once and rightly")
    else:
        click.echo(f"real clips: none in {clips}")
    if not films:
        return

    for title, make in KINDS.items():
        by_networks, by_labels = Figures(), Figures()
        for number in range(seed, seed + films):
            film, players = make(number)
            labels = LabelFinder(film)
            followers = (
                Follower(
                    Watcher(DiceRecogniser(each, DiceSet(CLEVER_COLOURS) if players else None)),
                    CleverReferee(Clever.new(players), [*map(PaperSheet, players)])
                    if players
                    else DiceReferee(),
                )
                for each in (finder, labels)
            )
            for figures, heard in zip(
                (by_networks, by_labels), follow(labels.frames(), *followers), strict=True
            ):
                figures.add(film.cues, heard, with_colours=bool(players))
        click.echo(f"simulated, {films} films of {title}\n  networks: {by_networks}\n  labels:   {by_labels}")


if __name__ == "__main__":
    main()
