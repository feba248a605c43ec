import os
import subprocess
import sys

import numpy as np
import pytest

from tableref.models.benchmark.clips import dealt_table, thrown_table
from tableref.vision.cards.detector import WEIGHTS
from tableref.vision.dice.crops import CROP_PIXELS, JUDGE_PIXELS
from tableref.vision.dice.finder import DETECTOR_FILE, JUDGE_FILE, READER_FILE, DiceFinder
from tableref.vision.dice.reader import Reader
from tableref.vision.network import MODELS, Network, quick_copy, run_yolo, shrink


def test_onnxruntime_keeps_no_telemetry(tmp_path):
    """Its official builds would store a device's identifier and queue reports in the user's cache."""
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(tmp_path))
    variables = {
        name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")
    }
    script = "from tableref.vision.cards.detector import Detector; Detector()"
    subprocess.run([sys.executable, "-P", "-c", script], env=variables | folders, check=True)
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(("file", "table"), [(MODELS / DETECTOR_FILE, thrown_table), (WEIGHTS, dealt_table)])
def test_the_quick_copy_of_a_detector_answers_as_the_original_does(file, table):
    picture = shrink(table(), 640)
    exact, quick = (run_yolo(Network(each), picture) for each in (file, quick_copy(file)))
    found = exact[:, 4] > 0.1
    assert found.sum() > 20
    assert np.abs(exact - quick)[found, 4].mean() < 0.025
    assert np.abs(exact - quick)[found, :4].mean() < 0.5


@pytest.mark.slow
@pytest.mark.parametrize(("name", "pixels"), [(READER_FILE, CROP_PIXELS), (JUDGE_FILE, JUDGE_PIXELS)])
def test_the_quick_copy_of_a_reader_answers_as_the_original_does(name, pixels):
    picture = thrown_table()
    boxes = [die.box for die in DiceFinder().find(picture)]
    exact, quick = (
        np.log([die.values for die in Reader(file, 1, pixels).first_look(picture, boxes)])
        for file in (MODELS / name, quick_copy(MODELS / name))
    )
    assert exact.shape == (6, 6) and np.abs(exact - quick).mean() < 0.2
