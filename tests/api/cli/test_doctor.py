import json

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from tableref.api.cli.main import tableref
from tableref.api.doctor import machine, sight
from tableref.api.speech import espeak
from tableref.api.words import LANGUAGES
from tableref.vision import sources
from tableref.vision.scene.thumbnail import Thumbnail


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, throw):
    monkeypatch.setattr(sources, "list_cameras", list)
    monkeypatch.setattr(espeak, "program", lambda: None)
    monkeypatch.setattr(machine, "thrown_table", lambda: cv2.imread(str(throw.photo)))
    monkeypatch.setattr(machine, "READINGS", 1)


def doctor(*arguments):
    done = CliRunner().invoke(tableref, ["doctor", "--json", "--lang", "en", *map(str, arguments)])
    return done, {line["topic"]: line for line in map(json.loads, done.stdout.splitlines())}


def test_without_a_camera_the_rest_is_still_checked():
    done, report = doctor()
    assert done.exit_code == 0
    assert [(topic, line["reason"]) for topic, line in report.items()] == [
        ("camera", "no-camera"),
        ("light", "no-picture"),
        ("dice", "no-picture"),
        ("speech", "page-speaks"),
        ("speed", "speed"),
        ("storage", "writable"),
    ]
    assert "espeak-ng" in report["speech"]["advice"] and report["speed"]["reading_ms"] > 0


def test_the_first_camera_that_works_is_measured(monkeypatch, throw):
    cameras = [sources.CameraEntry(name, "") for name in ("gone.avi", str(throw.video))]
    monkeypatch.setattr(sources, "list_cameras", lambda: cameras)
    _, report = doctor()
    assert [report[topic]["verdict"] for topic in ("camera", "light", "dice")] == ["ok"] * 3
    assert (report["camera"]["width"], report["camera"]["rate"]) == (1280, 15)
    assert report["dice"]["count"] == len(throw.dice) and 38 <= report["dice"]["pixels"] <= 55


def test_small_dice_get_advice(throw, tmp_path):
    cv2.imwrite(str(tmp_path / "far.png"), cv2.resize(cv2.imread(str(throw.photo)), (640, 360)))
    _, report = doctor("--source", tmp_path / "far.png")
    assert report["dice"]["pixels"] < 28 and "camera lower" in report["dice"]["advice"]
    assert report["camera"]["verdict"] == "warning"


def test_a_named_source_that_fails_is_unusable_input():
    done, report = doctor("--source", "gone.mp4")
    assert done.exit_code == 2 and "gone.mp4: no such file" in done.stderr
    assert report["camera"]["verdict"] == "problem" and "speed" in report


@pytest.mark.parametrize(
    ("change", "brightness", "reason"),
    [
        (lambda picture: picture, [100, 101, 102, 103], "good-light"),
        (lambda picture: picture // 4, [], "too-dark"),
        (lambda picture: cv2.convertScaleAbs(picture, beta=220), [], "glare"),
        (lambda picture: np.full_like(picture, 120), [], "featureless"),
        (lambda picture: picture, [100, 108, 99, 107], "flicker"),
    ],
)
def test_each_fault_of_the_light_is_named_in_every_language(throw, change, brightness, reason):
    finding = sight.light(Thumbnail.of(change(cv2.imread(str(throw.photo)))), brightness)
    assert (finding.reason, finding.advice is None) == (reason, reason == "good-light")
    assert len({finding.as_text(language) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(("reading", "verdict"), [(0.02, "ok"), (0.2, "warning")])
def test_a_slow_machine_gets_a_warning(reading, verdict):
    assert machine.judge_speed(reading).verdict == verdict


def test_a_data_folder_that_cannot_be_written_is_a_problem(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLEREF_HOME", str(tmp_path / "file"))
    assert "TABLEREF_HOME" in machine.storage().as_text("en")
