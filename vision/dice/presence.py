"""Weighs the evidence that a box holds a die. All of it adds up as log odds."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

from .sighting import Sighting

# On real photos the detector's score, which saw the surroundings, tells dice from carpet best.
DETECTOR_WEIGHT = 2
DETECTOR_BIAS = -0.7
# The reader and the judge see the same crop, so together they count for less than two.
READER_WEIGHT, JUDGE_WEIGHT, JUDGED_BIAS = 0.6, 0.8, -1.0
CONVINCING = 0.97
UNMISTAKABLE = 0.99  # a die even if its value is in doubt
USUAL_SIZE_RATIO = 1.7  # between dice in one picture, by make and by perspective
ODD_SIZE_COST = 6  # for each further factor of e
MOST_LOG_ODDS = 20


def with_detector(sighting: Sighting, score: float) -> Sighting:
    return _shifted(sighting, DETECTOR_WEIGHT * _log_odds(score) + DETECTOR_BIAS)


def with_judge(sighting: Sighting, presence: float) -> Sighting:
    own = (READER_WEIGHT - 1) * _log_odds(sighting.presence)
    return _shifted(sighting, own + JUDGE_WEIGHT * _log_odds(presence) + JUDGED_BIAS)


def with_sizes(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Doubts whatever is far smaller or larger than the picture's most convincing dice."""
    best = sorted((each for each in sightings if each.presence > CONVINCING), key=lambda each: -each.presence)
    if not best:
        return list(sightings)
    usual = statistics.median_high(each.side for each in best[:3])
    oddities = [abs(math.log(each.side / usual)) - math.log(USUAL_SIZE_RATIO) for each in sightings]
    return [
        _shifted(each, -ODD_SIZE_COST * max(odd, 0)) for each, odd in zip(sightings, oddities, strict=True)
    ]


def holds_dice(sightings: Sequence[Sighting]) -> bool:
    """Whether any is clearly a die with a number on it. Toy blocks pass for dice that show an emblem."""
    return any(each.sure or (each.presence > UNMISTAKABLE and max(each.values) > 0.5) for each in sightings)


def _log_odds(probability: float) -> float:
    floor = math.exp(-MOST_LOG_ODDS)
    return math.log(max(probability, floor) / max(1 - probability, floor))


def _shifted(sighting: Sighting, log_odds: float) -> Sighting:
    return replace(sighting, presence=1 / (1 + math.exp(-_log_odds(sighting.presence) - log_odds)))
