"""Throws of ordinary dice, with the things in between that are no throws."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from .script import CLEARANCE, Action, Spot, free_point, roll_call

SHORTEST_REST = 1 / 3


def dice_play(rng: Random, names: Sequence[str], hurried: bool = False) -> Iterator[Action]:
    """Endless throws of these dice. When `hurried`, some lie for only a third of a second."""
    lying: dict[str, Spot] = {}
    while True:
        kept = rng.sample(sorted(lying), rng.randrange(len(lying))) if lying and rng.random() < 0.3 else []
        free = [name for name in names if name not in kept]
        thrown = rng.sample(free, rng.randint(1, len(free)))
        if rng.random() < 0.2:
            yield Action("show", {name: Spot(rng.randint(1, 6), 0, 0) for name in free}, rest=0.2)
        gathered = [name for name in lying if name not in kept and name not in thrown]
        old = [spot.point for spot in lying.values()]
        lying = {name: lying[name] for name in kept}
        for name in thrown:
            point = free_point(rng, [*old, *(spot.point for spot in lying.values())])
            lying[name] = Spot(rng.randint(1, 6), *point, rng.uniform(0, 90))
        dice = {name: lying[name] for name in thrown}
        rest = SHORTEST_REST if hurried and rng.random() < 0.5 else rng.uniform(0.8, 1.6)
        yield Action("throw", {**dict.fromkeys(gathered), **dice}, (roll_call(dice),), rest)

        name = rng.choice(thrown)
        nudged = replace(lying[name], x=lying[name].x + rng.uniform(4, 14), spin=rng.uniform(0, 90))
        has_room = all(
            math.dist(nudged.point, spot.point) > CLEARANCE for n, spot in lying.items() if n != name
        )
        if rng.random() < 0.25 and has_room:
            lying[name] = nudged
            yield Action("carry", {name: nudged}, rest=0.6)
        elif rng.random() < 0.25:
            yield Action("touch", {name: lying[name]}, rest=0.6)
