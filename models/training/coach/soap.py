"""SOAP (Vyas and others, 2024): Adam, in the axes along which a matrix's gradients are uncorrelated."""

import numpy as np

from ....engine.clever.coach.network import Floats

MOMENTUM = 0.9
MEMORY = 0.99
STEPS_BETWEEN_AXES = 40
"""Finding the axes costs as much as several steps, and they drift slowly."""


class Soap:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._steps = 0
        self._mean = np.zeros_like(weights)
        self._square = np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        """Takes one step, which changes the weights in place."""
        # A dead unit's averages would shrink into denormal numbers, which are slow.
        gradient = gradient + 1e-12
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % STEPS_BETWEEN_AXES == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += (1 - MOMENTUM) * (turned - self._mean)
        self._square += (1 - MEMORY) * (turned * turned - self._square)
        size = np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-8
        self._weights -= rate * (left @ (self._mean / size) @ right.T)

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self._spreads]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = axes
