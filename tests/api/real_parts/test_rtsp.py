import contextlib
import json
import subprocess
from pathlib import Path

from .browsers import free_port, running


@contextlib.contextmanager
def camera_on(port, video):
    script = Path(__file__).with_name("rtsp_server.py")
    with running("/usr/bin/python3", script, port, video, stdout=subprocess.PIPE) as server:
        assert server.stdout.readline() == b"ready\n"
        yield


def test_a_camera_that_drops_is_reported_and_picked_up_again(tableref_command, throw, ffmpeg, tmp_path):
    video, port = tmp_path / "long.avi", free_port()
    # Joining a stream takes a moment, so the table lies empty at first, and the dice stay afterwards.
    padding = "tpad=start_mode=clone:start_duration=6:stop_mode=clone:stop_duration=40"
    subprocess.run(
        [ffmpeg, "-v", "error", "-i", throw.video, "-vf", padding, "-c:v", "mjpeg", "-q:v", "3", video],
        check=True,
    )
    address = f"rtsp://ann:hunter2@127.0.0.1:{port}/table"
    flags = ("--source", address, "--game", "dice", "--json", "--record", tmp_path / "recording")
    printed = []

    def reads_until(wanted):
        for line in watch.stdout:
            printed.append(line)
            if wanted in (json.loads(line)["kind"], json.loads(line).get("reason")):
                return json.loads(line)
        raise AssertionError(printed)

    with contextlib.ExitStack() as stack:
        with camera_on(port, video):
            command = ("timeout", "120", *tableref_command, "watch", *flags)
            watch = stack.enter_context(running(*command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE))
            roll = reads_until("roll")
        assert sorted((die["colour"], die["value"]) for die in roll["dice"]) == throw.dice
        reads_until("camera-lost")
        with camera_on(port, video):
            reads_until("camera-back")
    # It has been killed.
    replayed = subprocess.run(
        [*tableref_command, "replay", tmp_path / "recording", "--json"], capture_output=True
    )
    assert replayed.returncode == 0 and replayed.stdout.startswith(b"".join(printed))
    assert not any(b"hunter2" in path.read_bytes() for path in (tmp_path / "recording").iterdir())
