"""The form in which the detector gives a card's four corners.

A card has no first corner. However its corners are numbered, the numbers jump at some angle, and there a
network answers with their average. So it gives the power sums of the corners, taken as complex numbers,
which are the same in any order. They travel as Ultralytics keypoints, offset from the centre in such a
way that shifting, zooming or mirroring a picture left to right keeps them true.
"""

import numpy as np

from ..network import Array

KEYPOINTS = 6
"""The centre; the radius; the second, third and fourth power sums; and the share that is hidden, which takes
more training than the shipped detector has had, and is not used."""
SPREAD = np.array([0.75j, 1j, 1, 0.5j, 0.5j])  # an equal error in each moves the corners about equally


def encode(corners: Array, hidden: float) -> Array:
    points = corners[:, 0] + 1j * corners[:, 1]
    centre, radius = complex(points.mean()), float(points.std())
    sums = [complex((((points - centre) / radius) ** power).mean()) for power in (2, 3, 4)]
    keypoints = np.array([centre, *(centre + radius * SPREAD * np.array([1, *sums, hidden]))])
    return np.column_stack([np.real(keypoints), np.imag(keypoints)])


def decode(keypoints: Array) -> tuple[Array, float]:
    """The corners, clockwise, and the share of the card that is hidden."""
    points = keypoints[:, 0] + 1j * keypoints[:, 1]
    offsets = (points[1:] - points[0]) / SPREAD
    radius = max(float(offsets[0].real), 1.0)
    second, third, fourth, hidden = offsets[1:] / radius
    # Newton's identities give the polynomial whose roots have these power sums.
    roots = np.roots([1, 0, -2 * second, -4 / 3 * third, 2 * second**2 - fourth])
    roots = roots[np.argsort(np.angle(roots))]
    roots = points[0] + roots * radius / max(float(roots.std()), 0.1)
    return np.column_stack([roots.real, roots.imag]), float(np.clip(hidden.real, 0, 1))
