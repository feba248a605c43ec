import json
import re
import socket

import cv2
import numpy as np
import pytest
from websockets.sync.client import connect

from tableref.api.palettes import stored_palette
from tableref.api.server import offers
from tableref.api.server.app import WEB
from tableref.api.session import TROUBLES
from tableref.api.store.record import GameStore
from tableref.engine.events import Kind
from tableref.vision.watcher import WatcherState

from ..serving import PATIENCE, eventually

SQUARE = [[0.1, 0.1], [0.3, 0.1], [0.3, 0.3], [0.1, 0.3]]


def start(client, **order):
    return client.post("/api/game", json={"game": "clever", **order}).raise_for_status().json()


def said(client, kind):
    return [call for call in client.get("/api/announcements").json() if call["kind"] == kind]


def dice_of(call):
    return sorted((die["colour"], die["value"]) for die in call["dice"])


def events(client):
    line = socket.create_connection(("127.0.0.1", client.base_url.port))
    return connect(f"ws://127.0.0.1:{client.base_url.port}/api/events", sock=line)


def next_message(stream, **wanted):
    while not wanted.items() <= (message := json.loads(stream.recv(PATIENCE))).items():
        pass
    return message


def test_with_no_camera_the_demo_and_the_browser_are_offered(client):
    assert client.get("/api/state").json()["state"] == "no-source"
    assert [source["id"] for source in client.get("/api/sources").json()] == ["browser", "demo"]


def test_what_needs_a_table_is_a_conflict_without_one(client):
    for method, path, body in [
        ("GET", "picture", None),
        ("POST", "game", {"game": "dice"}),
        ("POST", "commands", {"line": "undo"}),
        ("POST", "corrections", {"x": 0.5, "y": 0.5, "value": 3}),
        ("PUT", "tray", {"outline": SQUARE}),
        ("DELETE", "tray", None),
        ("POST", "colours", None),
        ("POST", "frames", None),
        ("POST", "keys", {"key": "1"}),
        *(("GET", path, None) for path in ("advice", "export", "hints", "history", "review")),
    ]:
        answer = client.request(method, f"/api/{path}", json=body)
        assert (answer.status_code, answer.json()["reason"]) == (409, "not-watching"), path


def test_no_body_makes_any_route_fail_or_ends_the_game(client):
    game_id = start(client, source="browser")["game_id"]
    bodies = [
        b"",
        b"[]",
        b"{",
        b"\xff\xfe\x00",
        b"[" * 50_000,
        b'{"x": NaN, "y": 1e999, "value": 3}',
        b'{"outline": [[0, 0], [0, 0], [0, 0]]}',
        b'{"\\ud800": 1}',
        b'{"game": "clever", "players": ["\\ud800"]}',
        b'{"game": "clever", "players": ["Ann", "ann"]}',
        b'{"game": "clever", "players": ["a", "b", "c", "d", "e"]}',
        b'{"game": "dice", "source": "holiday.mp4"}',
    ]
    routes = client.get("/openapi.json").json()["paths"]
    del routes["/api/check"]  # it takes no body, and is always possible
    for path, method in [(route, verb) for route in routes for verb in routes[route]]:
        for body in bodies if method in ("post", "put") else ():
            answer = client.request(method, path, content=body, headers={"Content-Type": "application/json"})
            assert 400 <= answer.status_code < 500, (path, body)
            assert set(answer.json()) == {"reason", "error"}
    assert client.get("/api/state").json()["game_id"] == game_id


def test_the_manual_lists_every_route(client):
    manual = (WEB.parents[1] / "docs/reference/http-api.md").read_text(encoding="utf-8")
    routes = client.get("/openapi.json").json()["paths"]
    served = {f"{method.upper()} {path}" for path in routes for method in routes[path]}
    assert set(re.findall(r"^\| `([A-Z]+ /api/[^`?]+)", manual, re.MULTILINE)) == served


def test_the_page_has_a_word_for_all_that_it_shows(client):
    def literals(kind):
        return (
            [kind] if isinstance(kind, str) else [name for part in kind.__args__ for name in literals(part)]
        )

    source = "".join(path.read_text(encoding="utf-8") for path in [*WEB.rglob("*.js"), WEB / "index.html"])
    needed = set(re.findall(r'(?:\bword\(|data-(?:word|label|alt)=)"([\w-]+)"', source))
    needed |= {f"state-{state}" for state in (*literals(WatcherState), *TROUBLES, "no-camera", "ended")}
    needed |= {f"kind-{kind}" for kind in literals(Kind)}
    words = client.get("/api/words/fr").json()
    assert needed - set(words) == set()
    assert words["player"] == "Joueur {number}"


def test_a_throw_is_announced_live_and_to_a_page_that_comes_later(client, camera):
    start(client, source="camera:0", players=["Ann", "Bo"])
    with events(client) as early:
        next_message(early, type="state", state="ready")
        thrown = camera.play_until("roll")
        live = next_message(early, kind="roll")
    assert (dice_of(live), live["past"]) == (thrown, False)
    with events(client) as late:
        assert next_message(late, kind="roll") == {**live, "past": True}
        assert dice_of(next_message(late, type="state")["table"]) == thrown


def test_a_turn_under_a_camera_is_saved_before_the_next_is_announced(client, camera):
    start(client, source="camera:0", players=["Ann", "Bo"])
    client.put("/api/tray", json={"outline": camera.film.tray})
    camera.play_to_the_end()
    eventually(lambda: any("Bo" in call["text"] for call in client.get("/api/announcements").json()))
    [game_id] = GameStore().ids()
    assert GameStore().open(game_id).game.players == ("Ann", "Bo")


def test_another_language_keeps_the_game(client):
    game_id = start(client, source="browser")["game_id"]
    assert client.put("/api/language", json={"language": "nl"}).json()["game_id"] == game_id
    assert "Ik zie" in client.post("/api/commands", json={"line": "table"}).json()[0]["text"]


def test_a_marked_tray_is_kept_for_the_next_game_until_it_is_removed(client):
    start(client, source="browser")
    client.put("/api/tray", json={"outline": SQUARE})
    assert start(client)["tray"] == SQUARE
    client.delete("/api/tray")
    assert start(client)["tray"] is None


def test_a_pushed_frame_becomes_the_picture_once(client, throw):
    start(client, source="browser")
    assert client.post("/api/frames", content=throw.photo.read_bytes()).status_code == 204
    answer = eventually(lambda: (got := client.get("/api/picture")).status_code == 200 and got)
    picture = cv2.imdecode(np.frombuffer(answer.content, np.uint8), cv2.IMREAD_COLOR)
    assert cv2.absdiff(picture, cv2.imread(str(throw.photo))).mean() < 4
    assert client.get("/api/picture", params={"unlike": answer.headers["Picture-Id"]}).status_code == 204


def test_a_photo_is_read_beside_the_game(client, throw):
    game_id = start(client, source="browser")["game_id"]
    assert dice_of(client.post("/api/photo", content=throw.photo.read_bytes()).json()) == throw.dice
    assert client.get("/api/state").json()["game_id"] == game_id


def test_an_uploaded_video_is_refereed_and_cannot_teach_colours(client, throw):
    client.post("/api/video", content=throw.video.read_bytes()).raise_for_status()
    eventually(lambda: client.get("/api/state").json()["state"] == "ended")
    assert [dice_of(call) for call in said(client, "roll")] == [throw.dice]
    assert client.post("/api/colours").json()["reason"] == "not-live"


def test_a_video_takes_the_deck_that_is_named_and_with_guess_the_game_of_its_pieces(client, throw):
    video = throw.video.read_bytes()
    assert client.post("/api/video?game=beverbende&deck=none", content=video).json()["reason"] == "no-deck"
    assert client.post("/api/video?game=beverbende&guess=true", content=video).json()["game"] == "dice"


def test_colours_are_learned_from_six_dice_and_forgotten_while_the_game_goes_on(client, camera):
    game_id = start(client, source="camera:0")["game_id"]
    assert client.post("/api/colours").json()["reason"] == "not-six-dice"
    thrown = camera.play_until("roll")
    eventually(lambda: said(client, "roll"))
    text = client.post("/api/colours").json()["text"]
    assert all(f"{colour} {value}" in text for colour, value in thrown)
    assert stored_palette() is not None
    client.delete("/api/colours").raise_for_status()
    assert stored_palette() is None
    assert client.get("/api/state").json()["game_id"] == game_id


@pytest.mark.parametrize(
    "address", ["rtsp://ann:secret@127.0.0.1:8554/table", "http://127.0.0.1:8554/?key=secret"]
)
def test_the_password_of_a_stream_is_never_shown(address):
    assert offers.named(address).entry.model_dump() == {
        "id": "given",
        "kind": "camera",
        "label": "127.0.0.1:8554",
    }
