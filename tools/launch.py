"""What `run` and `run.cmd` share: bring .venv up to date, then start tableref or its tests."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Generator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
UNFINISHED = ENVIRONMENT / "unfinished"
"""Exists while pip runs, so that the next start knows when packages may be half written."""


class SetUpError(Exception):
    """The environment could not be made; the text says what to do."""


def stamp(extra: str) -> Path:
    return ENVIRONMENT / f"installed-{extra}"


def recipe() -> bytes:
    """All that an install depends on. An editable install holds the clone's path, so a move counts."""
    return os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()


def is_installed(extra: str) -> bool:
    return PYTHON.exists() and stamp(extra).exists() and stamp(extra).read_bytes() == recipe()


def succeeds(*command: str | Path, silent: bool = False) -> bool:
    """Standard input and output belong to tableref, so set-up touches neither."""
    output = subprocess.DEVNULL if silent else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


@contextlib.contextmanager
def sole_installer() -> Generator[None]:
    """Two first runs at once take turns. SQLite's lock is portable and dies with its process."""
    import sqlite3

    with contextlib.closing(sqlite3.connect(ENVIRONMENT / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def make_environment() -> None:
    import importlib.util
    import shutil
    import venv

    for stale in ENVIRONMENT.glob("installed-*"):
        stale.unlink()
    # Links to a Python that has since been removed would be kept as they are.
    shutil.rmtree(PYTHON.parent, ignore_errors=True)
    # A Raspberry Pi gets Picamera2 from apt, not from pip.
    has_picamera = importlib.util.find_spec("picamera2") is not None
    venv.create(ENVIRONMENT, system_site_packages=has_picamera, symlinks=sys.platform != "win32")


def find_pip() -> list[str | Path]:
    own: list[str | Path] = [PYTHON, "-I", "-m", "pip"]
    if succeeds(*own, "--version", silent=True):
        return own
    succeeds(PYTHON, "-I", "-m", "ensurepip", "--default-pip", silent=True)
    if succeeds(*own, "--version", silent=True):
        return own
    # Debian's Python comes without ensurepip, but the system's pip can fill another environment.
    system: list[str | Path] = [PYTHON.resolve(), "-m", "pip", "--python", PYTHON]
    if succeeds(*system, "--version", silent=True):
        return system
    raise SetUpError(
        f"no working pip. Remove {ENVIRONMENT} and try again; "
        "on Debian, Ubuntu or Raspberry Pi OS, first run: sudo apt install python3-venv"
    )


def install(extra: str) -> None:
    print(f"Setting up tableref in {ENVIRONMENT}. The first time takes a minute or two.", file=sys.stderr)
    wanted = recipe()
    if not (ENVIRONMENT / "pyvenv.cfg").exists() or not succeeds(PYTHON, "-I", "-c", "", silent=True):
        make_environment()
    command = [*find_pip(), "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if UNFINISHED.exists():
        command.append("--ignore-installed")
    mending = UNFINISHED.exists()
    UNFINISHED.touch()
    if not succeeds(*command, "--editable", ROOT if extra == "base" else f"{ROOT}[{extra}]"):
        if not mending:
            UNFINISHED.unlink()
        raise SetUpError("pip failed; its message is above. Set-up needs the internet, once.")
    UNFINISHED.unlink()
    for name in {"base", extra}:
        stamp(name).write_bytes(wanted)
    print("Set-up is done.", file=sys.stderr)


def set_up(extra: str) -> None:
    if is_installed(extra):
        return
    ENVIRONMENT.mkdir(exist_ok=True)
    with sole_installer():
        if not is_installed(extra):
            install(extra)


def become_python(*arguments: str) -> int:
    # -P keeps the current folder off the import path, where `api` or `datasets` could shadow a library.
    command = [str(PYTHON), "-P", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    import signal

    # Windows has no exec. Ctrl-C reaches the child too, which decides how to end.
    signal.signal(signal.SIGINT, lambda _number, _frame: None)
    return subprocess.call(command)


def run_tests(arguments: list[str]) -> int:
    set_up("test")
    anchored = [
        os.path.abspath(word) if word and os.path.exists(word.partition("::")[0]) and before != "-k" else word
        for before, word in zip(["", *arguments], arguments, strict=False)
    ]
    os.chdir(ROOT)
    return become_python("-m", "pytest", *anchored)


def main(arguments: list[str]) -> int:
    try:
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        set_up("base")
        return become_python("-m", "tableref.api.cli.main", *arguments)
    except (SetUpError, OSError) as error:
        print(f"tableref could not be set up: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nSet-up was interrupted. Run the same command to carry on.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
