import json

import cv2
import pytest
from click.testing import CliRunner

from tableref.datasets.film.__main__ import main
from tableref.engine.beverbende.rules import Beverbende


def film(path, *options):
    return CliRunner().invoke(main, [str(path), "--width", "320", *options])


def test_a_film_of_beverbende_comes_with_the_moves_of_a_whole_game_and_its_foul(tmp_path):
    path = tmp_path / "round.avi"
    assert film(path, "--game", "beverbende", "--foul", "row-count").exit_code == 0
    labels = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    game = Beverbende.new(labels["players"], labels["rules"])
    for line in labels["moves"]:
        game = game.play(game.parse(line))
    assert game.finished
    assert [(call["kind"], call["reason"]) for call in labels["calls"]] == [
        ("foul", "row-count"),
        ("mending", "row-count"),
    ]
    assert cv2.VideoCapture(str(path)).get(cv2.CAP_PROP_FRAME_COUNT) > 30 * labels["calls"][-1]["t"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game beverbende --foul die-turned", "no foul of beverbende"),
        ("--game beverbende --players 1", "2 to 6"),
        ("--game beverbende --turns 99", "at most 20 rounds"),
        ("--players 5", "1 to 4"),
    ],
)
def test_what_the_game_does_not_allow_is_named_and_nothing_is_written(tmp_path, options, cause):
    result = film(tmp_path / "film.mp4", *options.split())
    assert result.exit_code == 2
    assert cause in result.output
    assert not list(tmp_path.iterdir())
