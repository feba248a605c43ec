"""The demo of ordinary dice: endless throws."""

from ....datasets.film import dice_film
from ...kit import Demo

DEMO = Demo(lambda table: dice_film(table.seed, None, conditions=table.conditions))
