import json
import subprocess
import sys

import pytest

from ...engine.positions import roll

THROWN = f"clever P1 P2\n{roll('111131')}\nP1 pick brown cell 3\n"
LEGAL = THROWN + "P2 pass\n"
ILLEGAL = LEGAL + f"next\n{roll('111121')}\nP2 pick brown cell 5\nP1 pick white as brown cell 1\nnonsense\n"
MALFORMED = THROWN + "P2 pas\n"


@pytest.fixture
def check(run_tableref, tmp_path):
    def run(*games, flags=("--json", "--lang", "en")):
        paths = [tmp_path / f"spél {number}.txt" for number in range(len(games))]
        for path, text in zip(paths, games, strict=True):
            path.write_text(text, encoding="utf-8")
        return run_tableref("check", *paths, *flags)

    return run


def test_a_legal_game_gives_its_scores_and_options(check):
    done = check(LEGAL)
    report = json.loads(done.stdout)
    assert done.returncode == 0
    expected = {
        "legal": True,
        "line": None,
        "reason": None,
        "message": None,
        "finished": False,
        "winners": [],
    }
    assert report.items() >= expected.items()
    assert report["options"] == ["next"]
    areas = {"yellow": 0, "turquoise": 0, "blue": 0, "brown": 2, "pink": 0}
    assert report["scores"]["P1"] == {"total": 2, **areas, "foxes": 0}


def test_an_illegal_line_gives_status_1_and_the_state_before_it(check):
    done = check(ILLEGAL, flags=("--json", "--lang", "nl"))
    report = json.loads(done.stdout)
    assert (done.returncode, report["legal"], report["line"]) == (1, False, 8)
    assert report["reason"] == "brown-cell-passed"
    assert report["message"] == "Bruin vakje 1 ligt links van je laatste kruisje; een 1 past in vakje 10."
    assert "P1 pick white as brown cell 10" in report["options"]


def test_a_missing_where_with_several_choices_is_status_1(check):
    assert check(THROWN + "P2 pick turquoise").returncode == 1


def test_several_files_give_a_line_each_in_order_and_the_highest_status(check):
    done = check(ILLEGAL, MALFORMED, LEGAL)
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 2
    assert [report.get("legal") for report in reports] == [False, None, True]
    assert reports[1]["error"].startswith('line 4: Expected "pick", "pass"')
    assert "1.txt: line 4" in done.stderr


def test_people_get_one_line_for_each_file(check):
    lines = check(LEGAL, ILLEGAL, flags=("--lang", "en")).stdout.splitlines()
    assert lines[0].endswith("0.txt: every move is legal; P1 2, P2 0; not finished")
    assert "1.txt: line 8: Brown cell 1 lies left" in lines[1]


def test_a_finished_solo_game_has_a_winner_and_a_rating(run_tableref):
    lying = "white=1 tray yellow=1 tray turquoise=1 tray blue=1 field 1 brown=1 field 2 pink=1 field 3"
    score = "yellow=50 turquoise=50 blue=50 brown=54 pink=46 foxes=0"
    game = f"clever A\nA paper sheet\nA table round 6 passive {lying}\nnext\nA paper score {score}"
    report = json.loads(run_tableref("check", "-", "--json", input=game).stdout)
    assert (report["finished"], report["winners"], report["stars"]) == (True, ["A"], 1.5)


def test_check_loads_no_vision_library_and_opens_no_database(tmp_path, home):
    (tmp_path / "game.txt").write_text(ILLEGAL)
    command = [sys.executable, "-X", "importtime", "-m", "tableref.api.cli.main", "check", "game.txt"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "cv2", "onnxruntime", "PIL", "fastapi", "sqlite3"}
