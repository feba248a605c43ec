"""What `run` and `run.cmd` share: bring .venv up to date, then start tableref or its tests."""

import contextlib
import os
import site
import subprocess
import sys
from collections.abc import Generator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
UNFINISHED = ENVIRONMENT / "unfinished"
"""Exists while pip runs, so that the next start knows when packages may be half written."""
DOT_EVERY = 2
"""Seconds between signs of life while pip runs."""
IN_PARALLEL = ("--numprocesses=logical", "--maxprocesses=4", "--dist=loadfile")
"""A file's tests stay in one process, where they share its films and its browser."""


class SetUpError(Exception):
    """The environment could not be made; the text says what to do."""


def stamp(extra: str) -> Path:
    return ENVIRONMENT / f"installed-{extra}"


def picamera_folder() -> Path | None:
    """Where the system's Python has Picamera2, which a Raspberry Pi gets from apt and not from pip."""
    folders = map(Path, site.getsitepackages([sys.base_prefix]))
    return next((folder for folder in folders if (folder / "picamera2").is_dir()), None)


def system_pins() -> list[str]:
    """Picamera2 is built against the system's numpy, and fails to load if pip brings a newer one."""
    folder = picamera_folder()
    if folder is None:
        return []
    from importlib.metadata import distributions

    return [f"numpy=={each.version}" for each in distributions(name="numpy", path=[str(folder)])][:1]


def recipe() -> bytes:
    """All that an install depends on. An editable install holds the clone's path, so a move counts."""
    picamera = f"{picamera_folder()} {system_pins()}\n" if picamera_folder() else ""
    return os.fsencode(f"{ROOT}\n{picamera}") + (ROOT / "pyproject.toml").read_bytes()


def is_installed(extra: str) -> bool:
    return PYTHON.exists() and stamp(extra).exists() and stamp(extra).read_bytes() == recipe()


def succeeds(*command: str | Path) -> bool:
    nowhere = subprocess.DEVNULL
    try:
        return subprocess.call(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) == 0
    except OSError:
        return False


def complaint_of(*command: str | Path) -> str | None:
    """What a command printed, if it failed. Standard input and output belong to tableref."""
    dotted = sys.stderr.isatty()
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        while True:
            try:
                output = process.communicate(timeout=DOT_EVERY)[0]
                break
            except subprocess.TimeoutExpired:
                print("." * dotted, end="", file=sys.stderr, flush=True)
    print("\n" * dotted, end="", file=sys.stderr)
    return output.decode(errors="replace") if process.returncode else None


@contextlib.contextmanager
def sole_installer() -> Generator[None]:
    """Two first runs at once take turns. SQLite's lock is portable and dies with its process."""
    import sqlite3

    with contextlib.closing(sqlite3.connect(ENVIRONMENT / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def environment_is_sound() -> bool:
    settings = ENVIRONMENT / "pyvenv.cfg"
    if not settings.exists() or not succeeds(PYTHON, "-I", "-c", ""):
        return False
    return not picamera_folder() or b"include-system-site-packages = true" in settings.read_bytes()


def make_environment() -> None:
    import shutil
    import venv

    for stale in ENVIRONMENT.glob("installed-*"):
        stale.unlink()
    # Links to a Python that has since been removed would be kept as they are.
    shutil.rmtree(PYTHON.parent, ignore_errors=True)
    has_picamera = picamera_folder() is not None
    venv.create(ENVIRONMENT, system_site_packages=has_picamera, symlinks=sys.platform != "win32")


def find_pip() -> list[str | Path]:
    own: list[str | Path] = [PYTHON, "-I", "-m", "pip"]
    if succeeds(*own, "--version"):
        return own
    succeeds(PYTHON, "-I", "-m", "ensurepip", "--default-pip")
    if succeeds(*own, "--version"):
        return own
    # Debian's Python comes without ensurepip, but the system's pip can fill another environment.
    system: list[str | Path] = [PYTHON.resolve(), "-m", "pip", "--python", PYTHON]
    if succeeds(*system, "--version"):
        return system
    raise SetUpError(
        f"no working pip. Remove {ENVIRONMENT} and try again; "
        "on Debian, Ubuntu or Raspberry Pi OS, first run: sudo apt install python3-venv"
    )


def install(extra: str) -> None:
    if sys.maxsize < 2**32:
        raise SetUpError("it needs a 64-bit Python; on a Raspberry Pi, install the 64-bit Raspberry Pi OS")
    print(f"Setting up tableref in {ENVIRONMENT}. The first time takes a minute or two.", file=sys.stderr)
    wanted = recipe()
    if not environment_is_sound():
        make_environment()
    command = [*find_pip(), "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if UNFINISHED.exists():
        command.append("--ignore-installed")
    mending = UNFINISHED.exists()
    UNFINISHED.touch()
    project = ROOT if extra == "base" else f"{ROOT}[{extra}]"
    if (complaint := complaint_of(*command, *system_pins(), "--editable", project)) is not None:
        print(complaint, file=sys.stderr)
        if not mending:
            UNFINISHED.unlink()
        raise SetUpError("pip failed; its message is above. Set-up needs the internet, once.")
    UNFINISHED.unlink()
    # pip compiles no editable install, and where Python may not keep its bytecode, each start would do it.
    if packages := [marker.parent for marker in ROOT.glob("*/__init__.py")]:
        succeeds(PYTHON, "-I", "-m", "compileall", *packages)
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
    return become_python("-m", "pytest", *IN_PARALLEL, *anchored)


def main(arguments: list[str]) -> int:
    try:
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        set_up("voice" if arguments[:1] == ["voice"] else "base")
        return become_python("-m", "tableref.api.cli.main", *arguments)
    except (SetUpError, OSError) as error:
        print(f"tableref could not be set up: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nSet-up was interrupted. Run the same command to carry on.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
