import json

import cv2
import numpy as np
import pytest

from tableref.api.palettes import UnusablePalette, load_palette, palette_file, save_palette
from tableref.datasets.simulator.die_styles import clever_dice
from tableref.datasets.simulator.paint import blank
from tableref.datasets.simulator.render import render
from tableref.datasets.simulator.scene import PlacedDie, Scene, Sprite
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.vision.dice.palette import Palette

VERSION_1 = """{"version": 1, "bgr": {"white": [200, 210, 220], "yellow": [50, 180, 220],
"turquoise": [150, 140, 60], "blue": [120, 70, 70], "brown": [70, 100, 140], "pink": [140, 100, 210]}}"""


def throw(count=6):
    styles = list(clever_dice().values())[:count]
    dice = tuple(
        PlacedDie(style, index + 1, 35 * index - 90, 0, 20 * index) for index, style in enumerate(styles)
    )
    return render(
        Scene(Sprite(blank(8, 8, (110, 120, 125)), 100), dice=dice), np.random.default_rng(0)
    ).picture


@pytest.fixture
def photo(tmp_path):
    cv2.imwrite(str(tmp_path / "throw.png"), throw())
    return tmp_path / "throw.png"


def test_colours_are_learned_from_a_photo_and_can_be_forgotten(run_tableref, photo):
    said = run_tableref("colours", "learn", photo).stdout
    assert "white 1, yellow 2, turquoise 3, blue 4, brown 5, pink 6" in said
    blue, _, red = load_palette().bodies[1]
    assert red > 2 * blue
    assert f"#{round(red):02x}" in run_tableref("colours", "show").stdout
    assert run_tableref("colours", "forget").returncode == 0
    assert load_palette() is None


def test_colours_are_learned_from_a_video_in_the_order_that_the_user_gives(run_tableref, tmp_path):
    video, frame = (
        cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 5, (1280, 720)),
        throw(),
    )
    for _ in range(8):
        video.write(frame)
    video.release()
    order = "White,yellow,turquoise,blue,pink,brown"
    assert (
        "pink 5, brown 6"
        in run_tableref("colours", "learn", "--source", tmp_path / "a.avi", "--order", order).stdout
    )


def test_five_dice_teach_nothing(run_tableref, tmp_path):
    cv2.imwrite(str(tmp_path / "five.png"), throw(5))
    result = run_tableref("colours", "learn", tmp_path / "five.png")
    assert result.returncode == 2
    assert "five.png: all six dice are needed, and 5 are in view" in result.stderr
    assert load_palette() is None


def test_format_version_1_opens():
    palette_file().write_text(VERSION_1)
    assert load_palette().bodies[5] == (140, 100, 210)


@pytest.mark.parametrize(
    "content",
    ["", "[]", '{"version": 1}', VERSION_1.replace("200", "NaN"), json.dumps({"version": 2})],
    ids=["empty", "no object", "no colours", "no number", "newer"],
)
def test_an_unusable_file_is_passed_over_and_never_overwritten(content, caplog):
    palette_file().write_text(content)
    assert load_palette() is None
    assert "dice-colours.json" in caplog.text
    with pytest.raises(UnusablePalette):
        save_palette(Palette.usual(CLEVER_COLOURS))
    assert palette_file().read_text() == content
