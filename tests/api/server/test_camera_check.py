"""What is thrown during a camera check in the middle of a game does not count."""

import pytest

from ..serving import eventually

GAME = {"game": "clever", "players": ["Ann", "Bas"], "paper": [], "source": "camera:0"}


def kinds(client):
    return [call["kind"] for call in client.get("/api/announcements").json()]


def dice_seen(client):
    return len(client.get("/api/state").json()["table"]["dice"])


@pytest.mark.parametrize("changes_camera", [False, True])
def test_a_throw_during_the_check_is_not_called_or_saved(client, camera, changes_camera):
    client.post("/api/game", json=GAME).raise_for_status()
    assert client.post("/api/check").json()["checking"]
    if changes_camera:
        assert client.put("/api/source", json={"source": "camera:0"}).json()["checking"]
    eventually(lambda: client.get("/api/state").json()["state"] == "ready")
    camera.play_until("roll")
    eventually(lambda: dice_seen(client) == 6)
    assert not client.post("/api/play").json()["checking"]
    assert not {"roll", "foul"} & set(kinds(client))
    assert "roll" not in client.get("/api/export").text


def test_a_throw_after_the_check_counts(client, camera):
    client.post("/api/game", json=GAME).raise_for_status()
    client.post("/api/check").raise_for_status()
    eventually(lambda: client.get("/api/state").json()["state"] == "ready")
    client.post("/api/play").raise_for_status()
    camera.play_until("roll")
    eventually(lambda: "roll" in kinds(client))


def test_going_on_without_a_camera_ends_the_check(client, camera):
    client.post("/api/game", json=GAME).raise_for_status()
    client.post("/api/check").raise_for_status()
    assert not client.put("/api/source", json={"source": None}).json()["checking"]
    assert client.post("/api/check").json()["reason"] == "no-picture"


@pytest.mark.parametrize("source", ["camera:0", "browser"])
def test_a_throw_that_waits_for_its_pick_outlasts_a_check_and_a_change_of_camera(client, camera, source):
    def thrown():
        return client.get("/api/state").json()["clever"], client.get("/api/export").text

    client.post("/api/game", json=GAME).raise_for_status()
    camera.play_until("roll")
    eventually(lambda: "roll" in kinds(client))
    before = thrown()
    client.post("/api/check").raise_for_status()
    client.put("/api/source", json={"source": source}).raise_for_status()
    client.post("/api/play").raise_for_status()
    assert thrown() == before and "roll white" in before[1]
