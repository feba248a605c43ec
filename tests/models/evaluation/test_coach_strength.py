"""Floors on a few seeded games, about three standard errors under the figures of docs/developers/coach.md."""

from statistics import fmean

import numpy as np
import pytest

from tableref.engine.coaching.hint import Strength
from tableref.models.coach import WEIGHTS, load_coach, read_network, write_network
from tableref.models.evaluation.coach import FirstHint, at_strength, card_wins, clever_scores

coach = load_coach()


@pytest.mark.slow
def test_the_first_hint_scores_well_and_its_value_foretells_the_score():
    robot = FirstHint(coach)
    score = fmean(clever_scores(robot, range(8)))
    assert score > 330
    assert abs(fmean(value for _, value in robot.values) - score) < 30


def test_the_lower_strengths_are_weaker():
    easy, medium = (
        fmean(clever_scores(at_strength(coach, strength), range(3)))
        for strength in (Strength.EASY, Strength.MEDIUM)
    )
    assert 100 < easy < medium < 330


@pytest.mark.slow
def test_the_coach_beats_the_baseline_at_beverbende():
    assert fmean(card_wins(at_strength(coach, Strength.STRONG), range(120))) > 55


def test_weights_are_stored_without_loss_and_another_version_is_refused(tmp_path):
    network, path = read_network(WEIGHTS), tmp_path / "weights.npz"
    write_network(network, path)
    assert np.array_equal(read_network(path).table, network.table)
    np.savez(path, version=2)
    with pytest.raises(ValueError, match="version 2"):
        read_network(path)
