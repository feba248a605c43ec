import json
import re

import pytest

from ...phoning import (
    events,
    photo_of,
    refusal,
    start_game,
    stranger,
    switch_on,
    teach_own_deck,
    tell,
    token_for,
)
from ...serving import PATIENCE, serving

ROUTES = ("state", "history", "hints", "review")
TABLE_ROUTES = ("announcements", "export", "phones", "rules")
REVEALS = ("Ann reveal 3 4 6 7", "Bob reveal 2 2 6 7")
TAPS = ("Ann 1", "Ann 2")
# Among them lines about Ann's card that would be refused, or not, by what she has seen.
PRYING = (
    *(
        "hint",
        "why",
        "score",
        "score Ann",
        "scores",
        "options",
        "repeat",
        "history",
        "review",
        "sheet Ann",
        "table",
    ),
    *(
        "what Ann take 1 out 9",
        "why Ann take 1 out 9",
        "Ann sees 1 9",
        "Ann sees 1 0",
        "aid on",
        "hint",
        "sheet",
    ),
)


def show(phone, face, slot):
    assert phone.post("/api/phone/look", content=photo_of(face)).json()["face"] == face
    phone.put("/api/phone/seen", json={"slot": slot, "face": face}).raise_for_status()


def all_that_it_can_learn(device, *routes):
    answers = [device.post("/api/commands", json={"line": line}) for line in PRYING]
    answers += [device.post("/api/taps", json={"player": "Ann", "target": each}) for each in TAPS]
    answers += [device.get(f"/api/{route}", params={"player": "Ann"}) for route in ROUTES + routes]
    # These differ from game to game, whatever the cards.
    counters = r'"(id|game_id|record_id|cursor)":("[^"]*"|\d+)|question-[\w.-]+'
    return [re.sub(counters, "", answer.text) for answer in answers]


def test_what_the_others_can_learn_does_not_depend_on_the_cards_shown(client, join, caplog):
    teach_own_deck()
    start_game(client, "beverbende")
    ann, bob = join(), join("Bob")

    def pry():
        return all_that_it_can_learn(bob, "phone/news") + all_that_it_can_learn(client, *TABLE_ROUTES)

    def play(face):
        start_game(client, "beverbende", rules={"rounds": "1"})
        ann.put("/api/phone/seat", json={"seat": "Ann"}).raise_for_status()
        tell(client, "start 5")
        show(ann, face, 1)
        hint = tell(ann, "hint")[0]["text"]
        learned = pry()
        for line in ("Ann take 1 out 3", "undo", "Ann draw spiek 2", "Bob draw ruil 1 Ann 2"):
            tell(client, line)
        show(ann, face, "drawn")
        # Her cards stay hers when her phone has gone, and when the game is over.
        client.delete("/api/phones/1/seat").raise_for_status()
        learned += pry()
        for line in ("Ann draw keep 3 out 1", "Ann knock", "Bob draw discard 8", *REVEALS):
            tell(client, line)
        return hint, learned + pry()

    (low_hint, low), (high_hint, high) = play("0"), play("9")
    assert low_hint != high_hint
    assert [(one, other) for one, other in zip(low, high, strict=True) if one != other] == []
    assert "sees" not in client.get("/api/export").text
    assert caplog.text == ""


def test_a_second_server_reads_cards_with_its_own_deck():
    def face_heard(seat):
        with serving() as table:
            start_game(table, "beverbende")
            with stranger(switch_on(table)[0], token_for(table)) as phone:
                phone.put("/api/phone/seat", json={"seat": seat}).raise_for_status()
                return phone.post("/api/phone/look", content=photo_of("ruil")).json()["face"]

    assert face_heard("Ann") is None
    teach_own_deck()
    assert face_heard("Bob") == "ruil"


def test_a_card_that_is_only_heard_leaves_no_trace(client, join):
    teach_own_deck()
    start_game(client, "beverbende")
    tell(client, "start 5")
    ann = join("Ann")
    before = ann.get("/api/phone/news").json()
    assert ann.post("/api/phone/look", content=photo_of("ruil")).json()["face"] == "ruil"
    assert ann.get("/api/phone/news").json() == before


def test_a_dealt_card_is_in_its_own_phones_news_and_in_no_event_stream(client, join):
    def streamed(phone):
        """What a new connection gets, which ends in the state."""
        token, messages = phone.headers["Authorization"].split()[1], []
        with events(phone.base_url.netloc.decode(), token=token) as stream:
            while not messages or json.loads(messages[-1])["type"] != "state":
                messages.append(stream.recv(PATIENCE))
        return "".join(messages)

    start_game(client, "clever")
    ann, bob = join("Ann"), join("Bob")
    start_game(client, "beverbende", mode="screen", seed=1)
    tell(ann, "Ann look")
    assert "In place 1" in ann.get("/api/phone/news").text
    others = [bob.get("/api/phone/news").text, client.get("/api/announcements").text, streamed(ann)]
    assert not any("In place" in text for text in others)
    assert streamed(ann) == streamed(bob)


def test_a_phone_acts_for_its_own_seat_alone(client, join):
    start_game(client, "beverbende")
    tell(client, "start 5")
    bob = join("Bob")
    assert bob.post("/api/commands", json={"line": "Ann draw discard 3"}).json()[0]["refused"]
    bob.put("/api/aid", json={"player": "Ann", "on": True})
    assert "Ann" not in client.get("/api/state").json()["memory_aid"]


def test_the_table_camera_is_shown_no_card(client, join):
    start_game(client, "beverbende", mode="camera", source="browser")
    ann = join("Ann")
    ann.put("/api/phone/camera", json={"on": True})
    client.put("/api/source", json={"source": "phone:1"}).raise_for_status()
    assert refusal(ann.post("/api/phone/look", content=photo_of("0"))) == (409, "is-camera")


@pytest.mark.parametrize(
    "seen", [{"slot": 4, "face": "ruil"}, {"slot": 9, "face": "ruil"}, {"face": "ruil!"}]
)
def test_a_refusal_does_not_repeat_the_face(client, join, seen):
    start_game(client, "beverbende", rules={"cards": "3"})
    tell(client, "start 5")
    ann = join("Ann")
    answer = ann.put("/api/phone/seen", json=seen)
    assert answer.is_client_error
    assert "ruil!" not in answer.text
    assert "sees" not in answer.text + ann.get("/api/phone/news").text
