"""An uploaded video does not outlast the server, or the next video."""

import subprocess
import sys

import httpx
import pytest

from tableref.api.server import uploads

from ..serving import PATIENCE, eventually, serving


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files without a name")
def test_a_kill_leaves_no_video(tableref_command, throw, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    command = [*tableref_command, "serve", "--source", throw.video, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False) as client:
                client.post("/api/video", content=throw.video.read_bytes()).raise_for_status()
                eventually(lambda: client.get("/api/picture").status_code == 200)
        finally:
            server.kill()
    assert [path for path in tmp_path.rglob("*") if path.is_file() and path.stat().st_size > 10_000] == []


def test_where_files_need_a_name_only_the_newest_video_is_kept(throw, tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "OPEN_FILES", tmp_path / "absent")
    monkeypatch.setattr(uploads.tempfile, "tempdir", str(tmp_path))
    (tmp_path / f"{uploads.PREFIX}left-by-a-kill").touch()

    def kept():
        return list(tmp_path.glob(f"{uploads.PREFIX}*"))

    with serving() as client:
        assert kept() == []
        for _ in range(2):
            client.post("/api/video", content=throw.video.read_bytes()).raise_for_status()
        assert client.post("/api/video", content=b"no video").status_code == 422
        client.post("/api/photo", content=throw.photo.read_bytes()).raise_for_status()
        eventually(lambda: len(kept()) == 1)
        client.post("/api/game", json={"game": "dice", "source": "upload"}).raise_for_status()
