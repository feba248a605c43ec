import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tableref.api.cli.games import command
from tableref.api.store.record import GameStore
from tableref.engine.games import new_game

from ...engine.playouts import played_out


def games(*arguments, status=0, input=None):
    done = CliRunner().invoke(command, ["--lang", "en", *map(str, arguments)], input, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def moves(game="last"):
    return json.loads(games("show", game, "--json"))["moves"]


@pytest.fixture
def started():
    games("new", "beverbende", "Zoë", "Bas", "--option", "rounds=1")
    return games("add", 1, "start 5", "zoë sees 1 7", "ZOË take 2 out 9")


def test_added_moves_are_announced_in_canonical_form_but_for_private_looks(started):
    assert started.splitlines()[:3] == ["Saved: start 5", "Saved a private look.", "Saved: Zoë take 2 out 9"]


def test_with_no_subcommand_the_games_are_listed(started):
    games("new", "clever", "Ann")
    assert [line.split(",")[0] for line in games().splitlines()] == ["Game 2", "Game 1"]
    assert [json.loads(line)["id"] for line in games("--json", "list").splitlines()] == [2, 1]


def test_show_numbers_the_moves_and_lists_the_options(started):
    shown = games("show")
    assert "   2  Zoë take 2 out 9" in shown
    assert "Zoë knock" in shown
    assert "sees" not in shown


@pytest.mark.parametrize(("line", "status"), [("Zoë draw discard 1", 1), ("Zoë dances", 2)])
def test_a_refused_move_has_the_status_of_check_and_saves_nothing(started, line, status):
    games("add", "last", "Zoë knock", line, status=status)
    assert len(moves()) == 2


def test_undo_correct_and_option(started):
    games("add", 1, "Bas draw discard 1", "Zoë draw keep 2 out 5")
    assert "move 4 (Zoë draw keep 2 out 5)" in games("correct", 1, 1, "start 6", status=1)
    games("correct", 1, 4, "")
    games("correct", 1, 1, "start 6")
    assert "Taken back: Bas draw discard 1" in games("undo", 1)
    games("option", 1, "knock=after-lap")
    expected = "beverbende Zoë Bas\noption knock=after-lap\noption rounds=1\nstart 6\nZoë take 2 out 9\n"
    assert games("export") == expected


def test_resume_plays_on_after_a_refused_line(started):
    typed = "Bas knock\nZoë knock\n\nBas draw discard 1\nundo 2\nBas draw trek2x\nquit\nBas draw discard 2\n"
    assert "Bas may knock only" in games("resume", input=typed, status=1)
    assert moves()[2:] == ["Bas draw trek2x"]


def test_export_overwrites_nothing_unasked_and_imports_again(started, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("mine")
    games("export", 1, "-o", file, status=2)
    assert file.read_text() == "mine"
    games("export", 1, "-o", file, "--force")
    games("import", file)
    assert moves(2) == moves(1)


def test_an_illegal_or_unreadable_game_is_not_imported(tmp_path):
    (tmp_path / "illegal.txt").write_text("clever A\nnext")
    assert "line 2: First roll" in games("import", tmp_path / "illegal.txt", status=1)
    games("import", tmp_path / "absent.txt", status=2)
    assert GameStore().ids() == []


def test_delete_asks_first(started):
    games("delete", 1, input="n\n", status=2)
    games("delete", 1, input="y\n")
    assert "There is no game 1." in games("delete", 1, "--yes", status=2)


def test_a_damaged_file_is_named(home):
    (home / "games.sqlite").write_text("not a database" * 20)
    assert f"{home / 'games.sqlite'}: The saved games are damaged" in games("new", "clever", "A", status=2)


def test_a_process_killed_in_mid_game_resumes_with_every_announced_move(tableref_command):
    opening = new_game("clever", ["A", "B", "C"])
    end, lines = played_out(opening, 7)
    store = GameStore()
    store.create(opening)
    for wanted in (5, 40, 70):
        done = len(store.open().moves)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([*tableref_command, "games", "resume", "--json"], **pipes) as process:
            process.stdin.write("".join(f"{line}\n" for line in lines[done : wanted + 20]))
            process.stdin.flush()
            announced = [process.stdout.readline() for _ in range(1 + wanted - done)][1:]
            process.kill()
            announced += [line for line in process.stdout if line.endswith("\n")]
        said = [json.loads(line)["saved"] for line in announced]
        resumed = [str(move) for move in GameStore().open().moves]
        assert resumed[done : done + len(said)] == said
        assert resumed == lines[: len(resumed)]
    record = store.open()
    record.play(*lines[len(record.moves) :])
    assert record.game == end


def test_a_process_that_dies_in_the_middle_of_a_write_leaves_the_game_as_it_was(started, home):
    half_a_write = (
        "import os, sqlite3, sys; database = sqlite3.connect(sys.argv[1]);"
        "database.execute('PRAGMA cache_size = 1');"
        "database.execute(\"INSERT INTO entries VALUES (1, 2, 'play', 0, zeroblob(500000), '', 0)\");"
        "os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", half_a_write, home / "games.sqlite"], check=False)
    assert (home / "games.sqlite-journal").exists()
    assert moves() == ["start 5", "Zoë take 2 out 9"]


def test_a_move_that_the_disk_refuses_is_not_announced(started, run_tableref):
    resource = pytest.importorskip("resource")
    done = run_tableref(
        *("games", "add", 1, "Bas draw discard 1", "--lang", "en"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "disk is not full" in done.stderr
    assert len(moves()) == 2
