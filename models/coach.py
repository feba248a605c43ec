"""The coach, with its shipped weights."""

from functools import cache
from pathlib import Path

import numpy as np

from ..engine.clever.coach.network import ValueNetwork
from ..engine.coaching.coach import Coach

WEIGHTS = Path(__file__).with_name("clever-coach.npz")
VERSION = 1
"""Of the file, and of the slots that its weights were learned for."""


@cache
def load_coach() -> Coach:
    return Coach({"clever": read_network(WEIGHTS)})


def read_network(path: Path) -> ValueNetwork:
    with np.load(path) as stored:
        if stored["version"] != VERSION:
            raise ValueError(f"{path} has version {stored['version']}, and this program reads {VERSION}")
        layers = [(stored[f"weights{n}"], stored[f"biases{n}"]) for n in range(stored["layers"])]
        return ValueNetwork(stored["table"].astype(np.float32), layers)


def write_network(network: ValueNetwork, path: Path) -> None:
    arrays = {"table": network.table.astype(np.float16)}
    for n, (weights, biases) in enumerate(network.layers):
        arrays |= {f"weights{n}": weights, f"biases{n}": biases}
    np.savez_compressed(path, allow_pickle=False, version=VERSION, layers=len(network.layers), **arrays)
