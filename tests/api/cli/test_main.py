import subprocess
import sys

import pytest

from tableref.api.store.record import GameStore
from tableref.engine.games import new_game

# Stands in for `read`, so that the way a command ends is all that is tested.
ENDING = """
import click, signal, sys, types
from tableref.api.cli.main import LazyCommands, main

def work():
    {work}

LazyCommands.get_command = lambda *_: click.Command("read", callback=work)
sys.argv = ["tableref", "read"]
main()
"""


def start(work):
    command = [sys.executable, "-P", "-c", ENDING.format(work=work)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_ctrl_c_ends_quietly_with_a_status_of_its_own():
    process = start("raise KeyboardInterrupt")
    assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in another way")
def test_a_closed_pipe_ends_quietly():
    with start("while True: print('line')") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(sys.platform == "win32", reason="the streams are closed by a POSIX shell")
@pytest.mark.parametrize(
    ("line", "status"),
    [("check - <&-", 2), ("games resume <&-", 0), ("games delete last <&-", 2), ("games >&- 2>&-", 0)],
)
def test_a_closed_stream_is_an_empty_one(tableref_command, line, status):
    GameStore().create(new_game("clever", ["Ann"]))
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *tableref_command], capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_an_unknown_command_is_unusable_input(run_tableref):
    done = run_tableref("reed")
    assert done.returncode == 2
    assert "reed" in done.stderr


def test_options_without_a_command_go_to_serve(run_tableref):
    assert "Usage: tableref serve" in run_tableref("--no-browser", "--help").stdout
