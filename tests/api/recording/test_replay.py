"""`watch --record`, `replay` and `cut`, with the real networks."""

import errno
import inspect
import json
import os
import shutil
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tableref.api.cli import cut, replay, watch
from tableref.api.recording import cutting, folder, recorder
from tableref.api.recording.entries import INPUTS
from tableref.api.session import Session


def run(command, *arguments, typed=""):
    return CliRunner().invoke(command.command, list(map(str, arguments)), typed, catch_exceptions=False)


def watched(throw, target):
    return run(watch, "--source", throw.video, "--game", "dice", "--lang", "en", "--json", "--record", target)


def reasons(printed):
    return [line.get("reason", line["kind"]) for line in map(json.loads, printed.splitlines())]


def rewrite(recording, kind, change):
    """Changes the first entry of this kind."""
    entries = [json.loads(line) for line in (recording / "log.jsonl").read_text().splitlines()]
    change(next(entry for entry in entries if entry["kind"] == kind))
    (recording / "log.jsonl").write_text("".join(f"{json.dumps(entry)}\n" for entry in entries))


def test_a_replay_prints_what_watch_printed_and_leaves_the_data_folder_alone(original, home):
    recording, printed = original
    done = run(replay, recording, "--json")
    assert (done.exit_code, done.stdout, done.stderr) == (0, printed, "")
    assert reasons(printed)[0] == "recording-on" and reasons(printed)[-1] == "marked"
    assert "roll" in reasons(printed) and "Cards and faces" in printed
    assert not list(home.iterdir()) and os.environ["TABLEREF_HOME"] == str(home)


def test_every_input_of_a_session_can_be_replayed():
    kept = {name: method for name, method in vars(Session).items() if hasattr(method, "__wrapped__")}
    assert kept.keys() - {"keeping"} == INPUTS.keys() - {"start"}
    for name in INPUTS:
        assert len(inspect.signature(getattr(Session, name)).parameters) == 1 + len(INPUTS[name].__args__)


def test_a_recording_is_never_written_over(throw, recording):
    before = {path.name: path.read_bytes() for path in recording.iterdir()}
    for done in (watched(throw, recording), run(cut, recording, recording)):
        assert done.exit_code == 2 and "holds a recording already" in done.stderr
    assert {path.name: path.read_bytes() for path in recording.iterdir()} == before
    assert folder.free_folder(recording) == recording.with_name("copy-2")


def test_a_source_that_does_not_open_leaves_the_folder_free(tmp_path):
    assert run(watch, "--source", "no.avi", "--game", "dice", "--record", tmp_path).exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_recording_that_was_killed_mid_line_replays_up_to_there(original, recording):
    log = (recording / "log.jsonl").read_bytes()
    (recording / "log.jsonl").write_bytes(log[: log.index(b'"name":"command"')])
    done = run(replay, recording, "--json")
    assert done.exit_code == 0 and original[1].startswith(done.stdout) and "roll" in reasons(done.stdout)


@pytest.mark.parametrize("warned", [True, False], ids=["nearly full", "a write fails"])
def test_on_a_full_disk_the_recording_stops_and_the_game_goes_on(throw, tmp_path, monkeypatch, warned):
    write, frames = folder._write, tmp_path / "frames-1.mjpeg"

    def write_until_full(file, data):
        if frames.exists() and frames.stat().st_size > 200_000:
            write(file, data[:9])
            raise OSError(errno.ENOSPC, "No space left on device")
        write(file, data)

    if warned:
        free = iter([10**10] * 3)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=10**11, free=next(free, 9)))
    else:
        monkeypatch.setattr(folder, "_write", write_until_full)
    done = watched(throw, tmp_path)
    said = reasons(done.stdout)
    assert done.exit_code == 0 and said.count("recording-failed") == 1
    assert said.index("recording-failed") < said.index("roll")
    assert run(replay, tmp_path).exit_code == 0


def link_frames(recording):
    (recording / "frames-1.mjpeg").rename(recording.parent / "elsewhere")
    (recording / "frames-1.mjpeg").symlink_to(recording.parent / "elsewhere")


def changed(kind, **fields):
    return lambda recording: rewrite(recording, kind, lambda entry: entry.update(fields))


def positioned(**fields):
    return lambda recording: rewrite(recording, "game", lambda entry: entry["position"].update(fields))


def written(name, text):
    return lambda recording: (recording / name).write_text(text)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (shutil.rmtree, "no such folder"),
        (written("recording.json", "[" * 10**5), "recording.json: it is damaged"),
        (written("recording.json", '{"format": "tableref-recording", "version": 2}'), "newer tableref"),
        (written("log.jsonl", ""), "nothing was recorded"),
        (written("log.jsonl", "x" * 3 * 10**6), "line 1"),
        (written("frames-1.mjpeg", "x"), "frames-1.mjpeg: it is cut short"),
        (link_frames, "not a plain file"),
        (changed("frame", file="../secret"), "frame.file"),
        (changed("frame", length=10**12), "frame.length"),
        (changed("frame", at=7), "frames-1.mjpeg: it is damaged"),
        (changed("frame", t=float("nan")), "frame.t"),
        (changed("input", name="__init__"), "no input '__init__'"),
        (changed("input", name="press", arguments=[1]), "line 2"),
        (changed("game", deck="{}"), "not a deck"),
        (positioned(settings={"game": "\x1b[2Jos"}), "is not one of"),
        (positioned(settings={"game": "clever", "players": ["Ann"]}, moves=["Ann flies"]), "line 1"),
        (positioned(notes={"entering": 7}), "the referee stops"),
    ],
)
def test_a_harmful_folder_is_refused_with_its_cause(recording, home, harm, cause):
    harm(recording)
    done = run(replay, recording, "--json")
    assert done.exit_code == 2 and str(recording) in done.stderr and cause in done.stderr
    assert "\x1b" not in done.stderr and not list(home.iterdir())


def test_a_cut_holds_the_call_before_the_mark(original, tmp_path):
    made = json.loads(run(cut, original[0], tmp_path, "--json").stdout)
    assert made["marks"] == 1 and made["unchanged_from"] == made["start"]
    assert run(replay, tmp_path, "--json").stdout == original[1]
    assert "no mark 2" in run(cut, original[0], tmp_path / "other", "--mark", 2).stderr


def test_a_cut_starts_at_a_position_and_is_shrunk_to_fit(throw, tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "POSITION_EVERY", 0.1)
    flags = ("--source", throw.video, "--game", "dice", "--record", tmp_path / "all")
    run(watch, *flags, typed="@999 wrong\n")
    whole = json.loads(run(cut, tmp_path / "all", tmp_path / "whole", "--json").stdout)
    monkeypatch.setattr(cutting, "SECONDS", whole["end"] - 0.2)
    monkeypatch.setattr(cutting, "MOST_BYTES", whole["size"] // 2)
    made = json.loads(run(cut, tmp_path / "all", tmp_path / "cut", "--json").stdout)
    assert 0 < made["start"] < made["unchanged_from"] < made["end"] == whole["end"]
    assert (tmp_path / "cut" / "frames-1.mjpeg").stat().st_size == made["size"] <= cutting.MOST_BYTES
    lines = map(json.loads, run(replay, tmp_path / "cut", "--json").stdout.splitlines())
    rolls = [sorted((die["colour"], die["value"]) for die in line["dice"]) for line in lines if line["dice"]]
    assert rolls == [throw.dice]
