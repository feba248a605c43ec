import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tableref.api.cli import play
from tableref.api.store.record import GameStore

from ..speech.voices import PATIENCE, StandIns, needs_a_shell

CARDS = ("--game", "beverbende", "--players", "Ann,Bas", "--enter")


@pytest.fixture
def typing(tmp_path, monkeypatch, capsys):
    """Plays with these bytes in a file on standard input, and gives the JSON lines."""

    def run(typed, *arguments):
        (tmp_path / "typed").write_bytes(typed)
        with (tmp_path / "typed").open() as file:
            monkeypatch.setattr(sys, "stdin", file)
            play.command(["--json", "--lang", "en", *arguments], standalone_mode=False)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def moves(lines):
    return [line["line"] for line in lines if line["kind"] == "move"]


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16"), ("\r", "utf-8")]
)
def test_answers_moves_the_knock_and_undo_come_on_standard_input(typing, newline, encoding):
    typed = newline.join(["5", "3", "7", "", "bas draw discard 2 # Zoë", "undo", "klop"])
    lines = typing(typed.encode(encoding), *CARDS)
    assert moves(lines) == ["start 5", "Ann draw discard 7", "Bas draw discard 2", "Ann knock"]
    assert [str(move) for move in GameStore().open().moves] == ["start 5", "Ann draw discard 7", "Ann knock"]


def test_scores_are_kept_and_a_resumed_game_goes_on_keeping_them(typing):
    typing(b"12\nBas 1 2 3 4\n", "--game", "beverbende", "--players", "Ann,Bas", "--scores")
    said = typing(b"3\n8\n", "--resume")
    assert said[-1]["text"].endswith("Final scores: Ann 15, Bas 18. Ann wins!")


def test_a_game_whose_moves_were_entered_can_go_on_with_its_scores(typing):
    typing(b"start 4\n", *CARDS)
    typing(b"3\n8\n", "--resume", "--scores")
    assert GameStore().open().game.results == ((3, 8),)


def test_a_question_is_in_the_json_with_its_answers(typing):
    question = typing(b"start 5", *CARDS)[-1]["question"]
    assert (question["player"], question["answers"][0]) == (
        "Ann",
        {"number": 2, "text": "take the 5", "line": ""},
    )


def test_single_keys_need_no_enter_and_a_colon_opens_a_line(typing):
    lines = typing(b"5\x1b[A3-37:knockx\x7f\rq34", *CARDS, "--keys")
    assert moves(lines) == ["start 5", "Ann draw discard 7", "Ann knock"]


def test_the_same_seed_gives_the_same_game(typing):
    def played(seed):
        return moves(
            typing(b"6\n1\n9\n" * 4, "--game", "clever", "--players", "Ann", "--coach", "Bas", "--seed", seed)
        )

    assert played("4") == played("4") != played("5")


def test_resume_takes_the_last_game_of_these_players_and_may_change_a_rule(typing):
    typing(b"5", *CARDS)
    typing(b"6", "--game", "beverbende", "--players", "Cas,Dirk", "--enter")
    lines = typing(b"+\n3\n7", "--resume", "--players", "ann,bas", "--option", "knock=after-lap")
    assert moves(lines) == ["Ann draw discard 7"]
    assert (
        GameStore().open().export()
        == "beverbende Ann Bas\noption knock=after-lap\nstart 5\nAnn draw discard 7\n"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Missing option '--game'"),
        ("--game clever", "--players: Clever is for 1 to 4"),
        ("--game clever --players Ann --option joker", "--option: expected NAME=VALUE"),
        ("--game clever --players Ann --option joker=wild", '--option: The option joker cannot be "wild"'),
        ("--game clever --players Ann --coach Bas=perfect", "--coach: 'perfect' is not one of easy"),
        ("--game clever --players Ann --paper Bas", "--paper: 'Bas' is not one of the players"),
        ("--game beverbende --players Ann --coach Bas --enter", "--coach: the coach cannot hold real cards"),
        ("--resume", "--resume: No unfinished game"),
    ],
)
def test_unusable_options_exit_2_with_the_cause(arguments, message):
    result = CliRunner().invoke(play.command, ["--lang", "en", *arguments.split()])
    assert (result.exit_code, message in result.output) == (2, True), result.output


def test_speech_without_espeak_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = CliRunner().invoke(play.command, [*CARDS, "--speak", "--lang", "en"])
    assert (result.exit_code, "espeak-ng: The speech program is not installed." in result.output) == (2, True)


@needs_a_shell
def test_speech_on_a_terminal_takes_single_keys_and_puts_the_terminal_back(
    tableref_command, tmp_path, monkeypatch
):
    import pty
    import termios

    programs = StandIns(tmp_path, monkeypatch)
    ours, theirs = pty.openpty()
    before = termios.tcgetattr(theirs)
    command = [*tableref_command, "play", *CARDS, "--speak", "--lang", "nl"]
    with subprocess.Popen(
        command, stdin=theirs, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            programs.hears("Deel de kaarten")
            os.write(ours, b"5")
            programs.hears("Ann is aan de beurt")
        finally:
            os.write(ours, b"q")
        assert process.wait(PATIENCE) == 0
    assert termios.tcgetattr(theirs) == before
    assert programs.calls("aplay")[0].endswith("turn.wav")
    os.close(ours)
    os.close(theirs)
