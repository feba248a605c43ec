import json

import pytest
from click.testing import CliRunner

from tableref.models.benchmark import commands, reading
from tableref.models.benchmark.__main__ import main
from tableref.models.benchmark.figure import Figure
from tableref.models.benchmark.live import delays, growth


def test_a_throw_that_is_not_called_has_no_delay():
    assert delays([1, 5, 9], [1.25, 1.9, 9.5, 20]) == [0.25, 0.5]


@pytest.mark.parametrize(("samples", "grown"), [([50, 90, 100, 100, 100, 180, 100, 100], 0), (range(80), 40)])
def test_warming_up_and_a_spike_are_no_growth(samples, grown):
    assert growth(list(samples)) == grown


def test_a_missed_target_stands_out():
    assert ["OVER" in str(Figure("", value, "", 2)) for value in (1.9, 2.1, None)] == [False, True, False]


def test_a_command_reports_its_time_and_its_vision_libraries():
    decks = commands.run("decks")
    assert "beverbende" in decks.output and "numpy" in decks.vision_libraries and decks.cpu_seconds > 0


@pytest.mark.slow
def test_the_readings_are_timed_with_or_without_pytorch():
    done = CliRunner().invoke(main, ["reading", "--json"], catch_exceptions=False)
    dice, cards = map(json.loads, done.stdout.splitlines())
    assert (dice["name"], cards["name"]) == ("fresh reading of 6 dice", "fresh reading of 18 cards")
    assert dice["most"] == reading.MOST_OF_BASELINE["dice"] or "`train` extra" in dice["detail"]
