"""A stand-in for the sheet finder, so that new weights can't fail a test of what is said and asked."""

import cv2
import numpy as np

from tableref.engine.clever.paper.layout import BLUE, BROWN, LAYOUT, PINK, TURQUOISE, YELLOW
from tableref.engine.paper import BLANK, CROSS, CellReading
from tableref.vision.sheets.finder import SheetFinder, SheetPhoto, UnusableSheet

PICTURE = np.full((720, 1280, 3), 128, np.uint8)
PHOTO = cv2.imencode(".jpg", PICTURE)[1].tobytes()
LYING = "white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray pink=4 tray"
LAST_TURN = f"Bas table round 6 over {LYING}"
MARKS = {
    **dict.fromkeys([*YELLOW[0][:2], TURQUOISE[1][2], BROWN[0]], CROSS),
    BLUE["left"][0]: 6,
    PINK[0]: 2,
    PINK[1]: 3,
}
SUMMARY = "Total 17: yellow 6, turquoise 1, blue 3, brown 2, pink 5; no fox."


class ShownSheet:
    """Every picture shows what the test has last said."""

    def __init__(self, monkeypatch):
        self.show()
        monkeypatch.setattr(SheetFinder, "read", lambda _finder, _picture: self._read())

    def show(self, doubtful=False, **changes):
        cells = {
            cell: CellReading({changes.get(cell.name, MARKS.get(cell, BLANK)): 1}) for cell in LAYOUT.cells
        }
        if doubtful:
            cells[PINK[1]] = CellReading({3: 0.6, 5: 0.4})
        self._shown = SheetPhoto(PICTURE[:150, :105], cells, np.zeros((4, 2)))

    def spoil(self, fault, left=400):
        corners = [[left, 100], [left + 400, 100], [left + 400, 660], [left, 660]]
        self._shown = UnusableSheet(fault, np.array(corners))

    def _read(self):
        if isinstance(self._shown, UnusableSheet):
            raise self._shown
        return self._shown


def end_a_game(client):
    order = {"game": "clever", "players": ["Ann", "Bas"], "paper": ["Ann", "Bas"], "mode": "entry"}
    client.post("/api/game", json=order).raise_for_status()
    client.post("/api/commands", json={"line": LAST_TURN}).raise_for_status()
