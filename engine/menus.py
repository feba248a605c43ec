"""Folds a list of moves into a short tree of numbered answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .message import Argument, Message, Series
from .questions import Answer, Blank, FixedKeys, Question

MOST_ANSWERS = 9
"""In one level, so that each takes one key."""


@dataclass(frozen=True)
class Step:
    """One level on the way to a move: what is asked there, and this move's answer to it."""

    asked: Message
    label: Message
    number: int | None = None
    """The answer's fixed key."""
    keys: FixedKeys | None = field(default=None, compare=False)
    """Those of the level."""
    note: Message | None = None
    """Said after the labels of any levels that are folded into this one."""
    names_number: bool = False


class Route(NamedTuple):
    steps: tuple[Step, ...]
    line: str
    blanks: tuple[Blank, ...] = ()


def phrase(*parts: "Argument | None") -> Message:
    """Reads "a, b, c", without the parts that are None."""
    return Message("menu-parts", {"parts": Series([part for part in parts if part is not None])})


def sentences(*parts: Message | None) -> Message:
    """One after the other, without those that are None."""
    return Message("menu-parts", {"parts": Series([part for part in parts if part], " ")})


def tree(
    routes: Iterable[Route],
    topic: str,
    player: str | None = None,
    private: bool = False,
    pressing: bool = True,
) -> Question:
    """Answers come by their fixed keys, or else as the routes do. A lone answer joins the one before it."""
    ordered = sorted(routes, key=lambda route: [step.number or 0 for step in route.steps])
    return _level(ordered, 0, Question(topic, Message(""), (), player, pressing, private))


def paged(question: Question) -> Question:
    """A level with too many answers ends in one that leads to the rest. Fixed keys are never moved."""
    if len(question.answers) <= MOST_ANSWERS or any(answer.number for answer in question.answers):
        return question
    shown, rest = question.answers[: MOST_ANSWERS - 1], question.answers[MOST_ANSWERS - 1 :]
    more = Answer(Message("menu-more"), then=paged(replace(question, answers=rest)))
    return replace(question, answers=(*shown, more))


def leaves(question: Question) -> list[Answer]:
    """One answer for each line, though several ways may lead to it."""
    ends = (
        leaf for answer in question.answers for leaf in (leaves(answer.then) if answer.then else [answer])
    )
    return list({leaf.line: leaf for leaf in ends}.values())


def _level(routes: Sequence[Route], depth: int, blank: Question) -> Question:
    groups: dict[Step, list[Route]] = {}
    for route in routes:
        groups.setdefault(route.steps[depth], []).append(route)
    if depth == 0 and len(groups) == 1:
        # With nothing to choose from, there is nothing to warn of.
        groups = {replace(step, note=None): group for step, group in groups.items()}
    answers = tuple(_answer(step, group, depth + 1, blank) for step, group in groups.items())
    # An offer keeps its first level, since turning it down is a choice too.
    if depth == 0 and blank.pressing and len(answers) == 1 and (below := answers[0].then):
        chosen = Message("menu-chosen", {"chosen": answers[0].label})
        return replace(below, message=sentences(whose(blank.player), chosen, below.message))
    first = routes[0].steps[depth]
    message = first.asked if depth else sentences(whose(blank.player), first.asked)
    return paged(replace(blank, message=message, answers=answers, keys=first.keys))


def whose(player: str | None) -> Message | None:
    """Reads "Ann:", before a question."""
    return Message("menu-for", {"player": player}) if player else None


def _answer(step: Step, routes: Sequence[Route], depth: int, blank: Question) -> Answer:
    answer = Answer(phrase(step.label, step.note), number=step.number, names_number=step.names_number)
    if len(routes[0].steps) == depth:
        return replace(answer, line=routes[0].line, blanks=routes[0].blanks)
    below = _level(routes, depth, blank)
    if len(below.answers) > 1:
        return replace(answer, then=below)
    only = next(iter(below.answers))
    label = phrase(step.label, only.label, step.note)
    return replace(only, label=label, number=step.number, names_number=step.names_number)
