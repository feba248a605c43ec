import json
import shutil

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from tableref.api.card_demo import demo_table
from tableref.api.cli.main import tableref
from tableref.datasets.cards.own_deck import own_deck, scan_of
from tableref.datasets.simulator.scene import Sprite
from tableref.datasets.simulator.surfaces import wood
from tableref.models.evaluation.cards import snapshots
from tableref.vision.cards.deck import BUILT_IN, SIDES

WOOD = Sprite(wood(np.random.default_rng(4)), 500)


def run(*arguments):
    return CliRunner().invoke(tableref, list(map(str, arguments)), catch_exceptions=False)


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    for face, picture in snapshots(own_deck(), WOOD):
        cv2.imwrite(str(folder / f"{face}.jpg"), picture)
    return folder


@pytest.fixture
def photos(originals, tmp_path):
    return shutil.copytree(originals, tmp_path / "my cards")


@pytest.fixture
def stored(home):
    assert run("decks", "import", BUILT_IN, "--name", "Mine").exit_code == 0
    return home / "decks/mine.json"


def test_snapshots_and_scans_in_any_format_and_case_teach_a_deck_that_reads_a_table(photos, tmp_path):
    for face, name in (("ruil", "Ruil.PNG"), ("7", "7.webp"), ("spiek", "SPIEK.jpg.JPEG")):
        Image.open(photos / f"{face}.jpg").save(photos / name)
        (photos / f"{face}.jpg").unlink()
    cv2.imwrite(str(photos / "3.jpg"), np.rot90(scan_of(own_deck()["3"])))
    (photos / "._3.jpg").write_text("left by macOS")
    (photos / "box.jpg").write_text("not one of the faces")
    assert lines(run("teach", "Oma's spel", photos, "--json")) == [
        {"deck": "Oma's spel", "faces": list(SIDES), "replaced": False}
    ]
    cv2.imwrite(str(tmp_path / "table.png"), demo_table(0))
    (own,) = lines(run("read", tmp_path / "table.png", "--deck", "OMA'S SPEL", "--json"))
    (foreign,) = lines(run("read", tmp_path / "table.png", "--json"))
    assert [card["sure"] and card["face"] in SIDES for card in own["cards"]] == [True] * 18
    assert [card["face"] for card in foreign["cards"]] == ["unknown"] * 18
    assert own["dice"] == foreign["dice"] == []


def test_the_back_may_be_left_out(photos):
    (photos / "back.jpg").unlink()
    done = run("teach", "fronts", photos)
    assert done.exit_code == 0
    assert "face down" in done.stdout


def test_every_fault_is_named_and_the_stored_deck_stays(photos, stored):
    before = stored.read_bytes()
    (photos / "trek2x.jpg").unlink()
    cv2.imwrite(str(photos / "8.jpg"), dict(snapshots({"2": own_deck()["2"]}, WOOD, seed=1))["2"])
    cv2.imwrite(str(photos / "5.jpg"), WOOD.at_scale(9)[:384])
    cv2.imwrite(str(photos / "9.jpg"), demo_table(0))
    (photos / "1.jpg").write_bytes(b"")
    shutil.copy(photos / "4.jpg", photos / "4.jpeg")
    done = run("teach", "mine", photos)
    assert done.exit_code == 2
    for fault in (
        "missing a photo of trek2x",
        "2.jpg: shows the same card as 8.jpg",
        "5.jpg: no card",
        "9.jpg: it shows more than one card",
        "1.jpg: the file is empty",
        "4.jpeg is a photo of 4 too",
    ):
        assert fault in done.stderr
    assert done.stderr.count("Error") == 6
    assert stored.read_bytes() == before


@pytest.mark.parametrize(
    "name",
    ["../up", "a/b", "a\\b", "/tmp/x", "..", ".hidden", "", "C:x", "nul", "COM1.a", "a\n", "a.", "x" * 41],
)
def test_a_name_never_reaches_outside_the_folder(name, originals, home):
    (home / "up.json").write_bytes(BUILT_IN.read_bytes())
    for command in (
        ("teach", name, originals),
        ("read", originals / "0.jpg", "--deck", name),
        ("decks", "remove", name),
        ("decks", "export", name, home / "out.json"),
        ("decks", "import", BUILT_IN, "--name", name),
    ):
        done = run(*command)
        assert (done.exit_code, "name" in done.stderr) == (2, True)
    assert [path.name for path in home.rglob("*")] == ["up.json"]


def test_the_name_inside_a_shared_file_is_checked_too(home, tmp_path):
    (tmp_path / "odd.json").write_text(json.dumps(json.loads(BUILT_IN.read_bytes()) | {"name": "../up"}))
    assert run("decks", "import", tmp_path / "odd.json").exit_code == 2
    assert not list(home.iterdir())


def test_a_deck_is_listed_exported_removed_and_imported(stored, tmp_path):
    before = stored.read_bytes()
    listed = [(line["deck"], line["built_in"]) for line in lines(run("decks", "--json"))]
    assert listed == [("beverbende", True), ("Mine", False)]
    assert run("decks", "export", "mine", tmp_path).exit_code == 0
    assert "exists already" in run("decks", "export", "mine", tmp_path).stderr
    assert "already" in run("decks", "import", tmp_path / "mine.json").stderr
    assert run("decks", "remove", "MINE").exit_code == 0
    assert "no such deck" in run("read", "any.jpg", "--deck", "mine").stderr
    assert run("decks", "import", tmp_path / "mine.json").exit_code == 0
    assert stored.read_bytes() == before


def test_a_damaged_deck_is_named_and_can_be_removed(stored):
    stored.write_text("{")
    assert "truncated" in lines(run("decks", "list", "--json"))[1]["error"]
    assert run("read", "any.jpg", "--deck", "mine").exit_code == 2
    assert run("decks", "remove", "mine").exit_code == 0
    assert "cannot be removed" in run("decks", "remove", "beverbende").stderr
