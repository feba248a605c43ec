"""`tableref sheet`."""

import json

import pytest


@pytest.mark.slow
def test_each_photo_gets_its_marks_or_an_error(run_tableref, shared_data, tmp_path):
    label = json.loads((shared_data / "sheets" / "labels.jsonl").read_text().splitlines()[0])
    files = [
        shared_data / "clever" / "tray.jpg",
        tmp_path / "none.jpg",
        shared_data / "sheets" / label["file"],
    ]
    done = run_tableref("sheet", *files, "--json", "--lang", "en")
    no_sheet, missing, sheet = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 2
    assert no_sheet == {"file": str(files[0]), "error": "I see no sheet of Clever Cubed."}
    assert set(missing) == {"file", "error"}
    for area, points in label["score"].items():
        assert (sheet[area], sheet["score"][area]) == (label[area], points)
