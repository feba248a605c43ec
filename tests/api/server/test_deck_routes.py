import cv2
import pytest

from tableref.datasets.cards.own_deck import own_deck, scan_of
from tableref.vision.cards.deck import BUILT_IN


def show(client, course, face, card):
    photo = cv2.imencode(".png", scan_of(own_deck()[card]))[1].tobytes()
    return client.put("/api/courses/card", params={"course": course, "face": face}, content=photo)


def names(client):
    return [deck["name"] for deck in client.get("/api/decks").json()]


@pytest.mark.slow
def test_a_deck_is_stored_only_when_every_face_has_been_shown_once(client):
    started = client.post("/api/courses", json={"name": "Ours"}).json()
    course = started["course"]
    assert show(client, course, "0", "0").json()["same_as"] is None
    assert show(client, course, "1", "0").json()["same_as"] == "0"
    photo = cv2.imencode(".jpg", scan_of(own_deck()["0"]))[1].tobytes()
    client.put("/api/courses/card", params={"course": course, "face": "1", "instead": True}, content=photo)
    assert show(client, course, "0", "0").json()["same_as"] == "1"
    assert show(client, course, "1", "1").json()["same_as"] is None
    assert show(client, course, "0", "0").json()["same_as"] is None
    early = client.post("/api/courses/deck", params={"course": course})
    assert (early.status_code, early.json()["error"][:19]) == (409, "not shown yet: 2, 3")
    assert names(client) == ["beverbende"]
    for face in started["faces"]:
        assert show(client, course, face, face).json()["same_as"] is None
    assert client.post("/api/courses/deck", params={"course": course}).json()["faces"] == started["faces"]
    photo = cv2.imencode(".jpg", scan_of(own_deck()["spiek"]))[1].tobytes()
    reading = client.post("/api/photo", params={"deck": "ours"}, content=photo).json()
    assert reading["text"] == "Cards, from left to right: Peek."
    assert show(client, course, "0", "0").status_code == 404


def test_a_deck_is_imported_exported_and_removed(client):
    assert client.post("/api/decks", content=BUILT_IN.read_bytes()).json()["reason"] == "deck-exists"
    assert client.post("/api/decks", params={"name": "Één"}, content=BUILT_IN.read_bytes()).is_success
    exported = client.get("/api/decks/één")
    assert client.delete("/api/decks/Één").status_code == 204
    assert names(client) == ["beverbende"]
    assert client.post("/api/decks", content=exported.content).json()["name"] == "Één"


def test_what_cannot_be_used_is_refused_with_its_reason(client):
    course = client.post("/api/courses", json={"name": "x"}).json()["course"]
    card = f"/api/courses/card?course={course}&face="
    for answer, reason in (
        (client.post("/api/courses", json={"name": "../x"}), "deck-name"),
        (client.get("/api/decks/none"), "no-deck"),
        (client.delete("/api/decks/beverbende"), "built-in-deck"),
        (client.post("/api/decks", content=b"{}"), "not-a-deck"),
        (client.put(f"{card}joker"), "bad-request"),
        (client.put(f"{card}0", content=b"text"), "not-a-photo"),
        (client.put(f"{card}0"), "not-watching"),
    ):
        assert (answer.status_code // 100, answer.json()["reason"]) == (4, reason)


def test_the_demo_table_is_read_with_the_simulators_own_deck(client):
    cards = client.get("/api/demo/cards").json()["cards"]
    assert [card["sure"] and card["face"] != "unknown" for card in cards] == [True] * 18
