"""`./run` on a miniature project, which installs in a moment and without a network."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="`run` is a POSIX shell script")

ROOT = Path(__file__).parents[2]
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, pathlib, signal, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if os.environ.get("LOSE_POWER"):
        os.killpg(0, signal.SIGKILL)
    name = "mini-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(wheel_directory, name), "w") as wheel:
        wheel.writestr("mini.pth", str(pathlib.Path("source").resolve()))
        wheel.writestr("mini-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: mini\\nVersion: 1\\n")
        wheel.writestr("mini-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("mini-1.dist-info/RECORD", "")
    return name

build_wheel = build_editable
"""
MAIN = "import json, sys\nprint(json.dumps([open(sys.argv[1]).read(), input()]))\nsys.exit(7)\n"


@pytest.mark.slow
def test_a_clone_sets_itself_up_once_and_mends_itself(tmp_path):
    clone = tmp_path / "my clone"
    package = clone / "source/tableref/api/cli"
    package.mkdir(parents=True)
    (package / "main.py").write_text(MAIN)
    (clone / "backend.py").write_text(BACKEND)
    (clone / "pyproject.toml").write_text(PYPROJECT)
    shutil.copy(ROOT / "run", clone)
    shutil.copytree(ROOT / "tools", clone / "tools")
    (tmp_path / "a b.txt").write_text("found")
    (tmp_path / "json.py").write_text("raise SystemExit('the current folder shadowed a library')")

    def run(**variables):
        return subprocess.run(
            [clone / "run", "a b.txt"],
            cwd=tmp_path,
            env={**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "warned-about", **variables},
            input="typed\n",
            capture_output=True,
            text=True,
            start_new_session=True,
        )

    def set_up_was_needed():
        done = run()
        assert (done.returncode, done.stdout) == (7, '["found", "typed"]\n'), done.stderr
        assert len(done.stderr.splitlines()) in (0, 2), "pip's own output is shown only when it fails"
        return "Setting up" in done.stderr

    assert run(LOSE_POWER="1").returncode == -signal.SIGKILL
    assert set_up_was_needed()
    assert not set_up_was_needed()
    (clone / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    assert set_up_was_needed()
    (clone / "pyproject.toml").write_text("[no toml")
    failed = run()
    assert failed.returncode == 2 and "TOML" in failed.stderr and "pip failed" in failed.stderr
    (clone / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    clone = clone.rename(tmp_path / "moved")
    assert set_up_was_needed()


def test_picamera2_from_apt_is_taken_up_later_and_keeps_its_numpy(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("launch", ROOT / "tools/launch.py")
    launch = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(launch)
    system = tmp_path / "dist-packages"
    (system / "numpy-1.24.2.egg-info").mkdir(parents=True)
    (system / "numpy-1.24.2.egg-info/PKG-INFO").write_text("Name: numpy\nVersion: 1.24.2\n")
    monkeypatch.setattr(launch.site, "getsitepackages", lambda _: [str(system)])
    monkeypatch.setattr(launch, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(launch, "PYTHON", tmp_path / ".venv/bin/python")
    monkeypatch.setattr(launch, "UNFINISHED", tmp_path / ".venv/unfinished")
    monkeypatch.setattr(launch, "find_pip", lambda: ["pip"])
    installs = []
    monkeypatch.setattr(launch, "complaint_of", lambda *command: installs.append(command))

    def set_up():
        launch.set_up("base")
        sees_system = "include-system-site-packages = true" in (tmp_path / ".venv/pyvenv.cfg").read_text()
        return len(installs), sees_system, "numpy==1.24.2" in installs[-1]

    assert set_up() == set_up() == (1, False, False)
    (system / "picamera2").mkdir()
    assert set_up() == set_up() == (2, True, True)
