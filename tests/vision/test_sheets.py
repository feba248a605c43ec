"""Finding a paper sheet in a photo, with the shipped landmarks and network."""

import cv2
import numpy as np
import pytest

from tableref.datasets.sheets.art import blank_sheets, window
from tableref.engine.clever.paper.layout import LAYOUT, PINK
from tableref.engine.clever.paper.marked_sheet import MarkedSheet
from tableref.models.evaluation.sheets import tally_of_folder
from tableref.vision.photos import load_photo
from tableref.vision.sheets.finder import SheetFinder, UnusableSheet


@pytest.fixture(scope="module")
def finder():
    return SheetFinder(LAYOUT)


@pytest.fixture(scope="module")
def blank(shared_data):
    return blank_sheets(shared_data)[1]


def on_a_table(sheet, zoom=0.5):
    small = cv2.resize(sheet, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    return cv2.copyMakeBorder(small, 40, 40, 60, 60, cv2.BORDER_CONSTANT, value=(90, 130, 170))


def with_panels_swapped(sheet):
    brown, pink = (window(panel.box) for panel in LAYOUT.panels[-2:])
    other = sheet.copy()
    other[brown] = cv2.resize(sheet[pink], sheet[brown].shape[1::-1])
    other[pink] = cv2.resize(sheet[brown], sheet[pink].shape[1::-1])
    return other


def with_a_hand_on_it(sheet):
    return cv2.ellipse(sheet.copy(), (780, 760), (130, 170), 0, 0, 360, (130, 160, 215), -1)


FAULTS = [
    ("no-sheet", lambda _: np.random.default_rng(0).integers(0, 255, (300, 400, 3), np.uint8)),
    ("no-sheet", lambda _: np.zeros((1, 1, 3), np.uint8)),
    ("too-small", lambda sheet: on_a_table(sheet, 0.22)),
    ("cut-off", lambda sheet: on_a_table(sheet)[:-100]),
    ("blurred", lambda sheet: cv2.GaussianBlur(on_a_table(sheet), (0, 0), 2.6)),
    ("several", lambda sheet: np.hstack([on_a_table(sheet)] * 2)),
    ("other-sheet", lambda sheet: on_a_table(with_panels_swapped(sheet))),
    ("other-sheet", lambda sheet: on_a_table(np.roll(sheet, 1, 2))),
    ("covered", lambda sheet: on_a_table(with_a_hand_on_it(sheet))),
]


@pytest.mark.parametrize(("fault", "spoiled"), FAULTS)
def test_a_photo_that_cannot_be_trusted_is_refused_with_its_fault(finder, blank, fault, spoiled):
    with pytest.raises(UnusableSheet, match=fault):
        finder.read(spoiled(blank))


def test_a_blank_sheet_has_no_marks_and_a_die_on_a_cell_is_a_doubt(finder, blank):
    x, y = round(PINK[3].x * 10), round(PINK[3].y * 10)
    with_die = cv2.rectangle(blank.copy(), (x - 45, y - 70), (x + 45, y + 70), (60, 190, 220), -1)
    read = MarkedSheet.read(finder.read(on_a_table(with_die)).cells)
    assert not read.marks
    assert PINK[3] in read.doubtful
    assert read.doubtful <= set(PINK[2:5])


@pytest.mark.slow
def test_nine_in_ten_of_the_shared_photos_are_read_right_and_none_is_sure_and_wrong(finder, shared_data):
    tally = tally_of_folder(finder, shared_data / "sheets")
    assert (tally.right >= 0.9 * tally.sheets, tally.sure_and_wrong) == (True, 0)


@pytest.mark.parametrize("turns", range(2))
def test_a_mirrored_photo_reads_the_same(finder, shared_data, turns):
    photo = np.rot90(load_photo(min((shared_data / "sheets").glob("*.jpg"))), turns).copy()
    plain, mirrored = (MarkedSheet.read(finder.read(each).cells) for each in (photo, cv2.flip(photo, 1)))
    assert plain.marks and mirrored.marks == plain.marks
