import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tableref.api.cli.tuning import tune

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
# The headless shell comes first: the full browser spends a second on the address bar of each new window.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")

# As the real command does. Otherwise each test process starts threads for all cores, which crowd each other.
tune()
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked slow")
    parser.addoption(
        "--no-skips",
        action="store_true",
        help="fail the tests that lack the real photos, a browser, ffmpeg or espeak-ng",
    )


def pytest_collection_modifyitems(config, items):
    """Leaves out the slow tests, unless `--all`, `-m` or the name of their file asks for them."""
    if config.getoption("--all") or config.getoption("-m"):
        return
    named = {(config.invocation_params.dir / word.partition("::")[0]).resolve() for word in config.args}
    slow = [item for item in items if item.get_closest_marker("slow") and item.path.resolve() not in named]
    config.hook.pytest_deselected(items=slow)
    items[:] = [item for item in items if item not in slow]


def do_without(request, reason):
    (pytest.fail if request.config.getoption("--no-skips") else pytest.skip)(reason)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test touches the user's games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEREF_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data(request):
    """The folder of real photos and clips, which is not part of the repository."""
    if not SHARED_DATA.is_dir():
        do_without(request, f"the real photos are not in {SHARED_DATA}")
    return SHARED_DATA


@pytest.fixture(scope="session")
def ffmpeg(request):
    return shutil.which("ffmpeg") or do_without(request, "ffmpeg is not installed")


@pytest.fixture(scope="session")
def espeak_ng(request):
    return shutil.which("espeak-ng") or do_without(request, "espeak-ng is not installed")


@pytest.fixture(scope="module")
def launch_browser(request):
    """Starts the machine's own Chromium under Playwright, with the given flags."""
    program = os.environ.get("TABLEREF_TEST_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        do_without(request, "Chromium is not on PATH, and TABLEREF_TEST_BROWSER is not set")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", *flags]
        )


@pytest.fixture(scope="module")
def browser(launch_browser):
    with launch_browser() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def tableref_command():
    return [sys.executable, "-P", "-m", "tableref.api.cli.main"]


@pytest.fixture
def run_tableref(tableref_command):
    """Runs the real command in a process of its own, and gives its CompletedProcess."""

    def run(*arguments, input="", **options):
        command = [*tableref_command, *map(str, arguments)]
        return subprocess.run(command, input=input, capture_output=True, text=True, timeout=300, **options)

    return run
