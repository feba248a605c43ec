"""Recording a game that is under way, with a phone and answers, replays to the very same words."""

import json
from pathlib import Path

import pytest

from tableref.api.recording.reading import Recording
from tableref.api.recording.recorder import Recorder
from tableref.api.recording.replay import replay
from tableref.api.session import Session, Settings
from tableref.api.store.record import GameStore
from tableref.datasets.film import Conditions, clever_film
from tableref.vision.dice.palette import Palette
from tableref.vision.sources import Frame, Outage, PushedSource

from ..phoning import refusal, tell
from ..serving import eventually


def words(said):
    return [(each.event.kind, each.text, each.audience) for each in said]


@pytest.mark.slow
def test_a_game_under_way_replays_to_the_same_words(tmp_path, home):
    heard, held, source = [], set(), PushedSource("rtsp://ann:hunter2@camera")
    settings = Settings("clever", ("Ann", "Bas"), language="en")
    session = Session(source, settings, heard.append, store=GameStore(), held=lambda: held)
    recorder, before = Recorder(tmp_path / "recording"), None
    for t, rendering in clever_film(3, [None], conditions=Conditions(960, hands=False)).frames(15):
        session.see(Frame(t, rendering.picture))
        if before is None and session.moves and session.state == "ready":
            session.set_tray([(0.01, 0.01), (0.2, 0.01), (0.2, 0.1)])
            session.set_tray(None)
            before = len(heard)
            session.record(recorder.tape())
            held.add("Bas")
            session.set_palette(Palette.usual(settings.kit.die_colours))
            session.language = "nl"
        if before and (asked := [each for each in session.questions() if each.pressing]):
            session.answer(asked[0].id, asked[0].answers[0].number)
    session.see(Outage(t + 2, "camera-lost"))
    for line, seat in (("menu", "Bas"), ("1", "Bas"), ("undo", None), ("undo", None), ("wrong", "Bas")):
        session.command(line, seat)
    recorder.close()
    saved = {path: path.read_bytes() for path in home.rglob("*")}

    again = []
    replay(Recording(recorder.folder), again.append)
    assert words(again) == words(heard[before:])
    assert {"roll", "pick", "move"} <= {each.event.kind for each in again}
    assert {path: path.read_bytes() for path in home.rglob("*")} == saved
    assert not any(b"hunter2" in path.read_bytes() for path in recorder.folder.iterdir())


def test_the_switch_records_one_game_after_another_until_it_is_off(client, join, throw, home):
    def start():
        return client.post("/api/game", json={"game": "dice", "source": "browser"}).json()

    assert not start()["recording"] and tell(client, "wrong")[0]["reason"] == "not-recording"
    folder = Path(client.put("/api/recording", json={"on": True}).json()["recording_folder"])
    phone = join()
    assert folder.parent == home / "recordings" and start()["recording"]
    assert refusal(phone.put("/api/recording", json={"on": False})) == (403, "table-only")
    client.post("/api/frames", content=throw.photo.read_bytes())
    eventually(lambda: b'"frame"' in (folder / "log.jsonl").read_bytes())
    assert tell(client, "wrong")[0]["reason"] == "marked"
    assert not client.put("/api/recording", json={"on": False}).json()["recording"]
    tell(client, "table")

    kinds = [json.loads(line)["kind"] for line in (folder / "log.jsonl").read_text().splitlines()]
    assert [kind for kind in kinds if kind in ("game", "frame", "mark")] == ["game", "game", "frame", "mark"]
    assert kinds[-1] == "mark"
