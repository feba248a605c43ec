"""Reading, correcting and entering a paper sheet over HTTP."""

import pytest

from ..papering import PHOTO, SUMMARY, ShownSheet, end_a_game


@pytest.fixture
def sheet(monkeypatch):
    return ShownSheet(monkeypatch)


def answer(caller, read, number):
    order = {"question": read["question"]["id"], "number": number}
    return caller.post("/api/paper/answers", params={"sheet": read["id"]}, json=order)


def correct(caller, read, cell, mark):
    return caller.put("/api/paper/cells", params={"sheet": read["id"]}, json={"cell": cell, "mark": mark})


def offered(read):
    return [each["text"] for each in read["question"]["answers"]]


def test_a_sheet_is_read_and_corrected_with_no_game(client, sheet):
    read = client.post("/api/paper", content=PHOTO).json()
    assert (read["summary"], offered(read)[0]) == (SUMMARY, "done")
    corrected = correct(client, read, "yellow-1-3", 1).json()
    assert corrected["said"] == "Yellow, row 1, the 3: crossed. Total 23."
    assert answer(client, read, 1).json()["reason"] == "stale-question"
    assert answer(client, corrected, 1).json()["ending"] == "done"
    assert answer(client, corrected, 1).status_code == 404


def test_what_cannot_be_used_is_refused_with_its_reason(client, sheet):
    read = client.post("/api/paper", content=PHOTO).json()
    sheet.spoil("cut-off", left=1000)
    cut_off = client.post("/api/paper", content=PHOTO)
    assert cut_off.json() == {"reason": "cut-off", "error": "The sheet is cut off. Move the camera right."}
    refused = [
        client.post("/api/paper", content=b"no photo"),
        client.post("/api/paper"),
        client.post("/api/paper?player=Zoe", content=PHOTO),
        correct(client, read, "yellow-1-3", 5),
        correct(client, read, "green-1-1", 1),
        answer(client, read, 9),
    ]
    reasons = ["not-a-photo", "not-watching", "no-such-seat", "cell", "cell", "answer"]
    assert [response.json()["reason"] for response in refused] == reasons


def test_a_phone_enters_its_own_score_and_the_table_the_other(client, join, sheet):
    end_a_game(client)
    phone = join("Bas")
    assert phone.post("/api/paper").status_code == 403
    assert offered(phone.post("/api/paper?player=Ann", content=PHOTO).json())[0] == "done"
    own, late = (caller.post("/api/paper?player=Bas", content=PHOTO).json() for caller in (phone, client))
    assert answer(phone, correct(phone, own, "pink-1-3", 12).json(), 1).json()["ending"] == "enter"
    assert answer(client, late, 1).json()["said"] == "The game is no longer waiting for Bas’s score."
    other = client.post("/api/paper", content=PHOTO).json()
    assert offered(other)[0] == "enter this score for Ann"
    answer(client, other, 1)
    standing = client.get("/api/state").json()["standing"]
    assert (standing["winners"], standing["scores"]["Bas"]["total"]) == (["Bas"], 29)


def test_points_that_no_sheet_can_give_leave_the_check_open(client, sheet):
    end_a_game(client)
    sheet.show(**{f"pink-1-{place}": 39 for place in range(1, 13)})
    read = answer(client, client.post("/api/paper?player=Ann", content=PHOTO).json(), 1).json()
    assert (read["ending"], bool(read["said"])) == (None, True)
    assert not client.get("/api/state").json()["standing"]["scores"]
