import os
import signal
import sys
import time

import pytest

from tableref.api.key_presses import PAUSE, POLL_SECONDS, without_held_keys
from tableref.api.keyboard import ARROW, LONGEST_LINE, QUIT, Keyboard, Typed, typed_lines


@pytest.fixture
def piped(monkeypatch, tmp_path):
    def read(data, single_keys=False):
        (tmp_path / "typed").write_bytes(data)
        with (tmp_path / "typed").open() as file:
            monkeypatch.setattr(sys, "stdin", file)
            with Keyboard(single_keys).listening() as keyboard:
                return list(iter(lambda: keyboard.next(30), None))

    return read


def test_an_endless_line_is_cut_and_the_next_one_is_read(piped):
    lines = piped(b"x" * 2_000_000 + b"\n\xff\xfeundo\nknock")
    assert [line.text for line in lines] == ["x" * LONGEST_LINE, "\ufffd\ufffdundo", "knock"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("lines", [["5"], ["1", "1", "Zoë knock"], ["MZ knock"], ["BM draw"]])
def test_piped_lines_read_as_a_game_file_does(piped, encoding, lines):
    assert piped("\r\n".join(lines).encode(encoding)) == [Typed(line) for line in lines]


def test_a_pipe_that_starts_in_ascii_goes_on_in_utf_8(monkeypatch):
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "wb", buffering=0) as program:
        monkeypatch.setattr(sys, "stdin", stdin)
        lines = typed_lines()
        for line in ("5", "Zoë knock"):
            program.write(f"{line}\n".encode())
            assert next(lines) == line


def test_input_that_is_no_text_is_said_to_be_so(piped, capsys):
    assert piped(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") == []
    assert "not plain text" in capsys.readouterr().err


def test_every_piped_key_counts(piped):
    keys = ["1", "1", "1", "Enter", ARROW, ARROW, "à", "Backspace", QUIT, "Escape"]
    assert piped("111\r\n\x1b[A\x1b[6~à\x7f\x04\x1b".encode(), True) == [Typed(key, True) for key in keys]


def held(key, start, delay, rate):
    return [(start, key), *((start + delay + repeat / rate, key) for repeat in range(12))]


@pytest.mark.parametrize(
    ("presses", "counted"),
    [
        (held("1", 0, 0.25, 30), "1"),
        (held("1", 0, 0.5, 12), "1"),
        (held("1", 0, 0.66, 25) + held("2", 1.2, 1.0, 30), "12"),
        ([*held("1", 0, 0.5, 30), (1.4, "1")], "11"),
        ([(0, "1"), (0.5, "1"), (1.0, "1")], "111"),
        ([(0, "1"), (0.2, "1"), (0.25, "2"), (0.3, "1")], "1121"),
    ],
)
def test_a_held_key_counts_once_and_each_press_counts(presses, counted):
    pauses = [(tick * POLL_SECONDS, PAUSE) for tick in range(200)]
    inputs = [Typed(key, True, at) for at, key in sorted(presses + pauses)]
    assert "".join(typed.text for typed in without_held_keys(inputs)) == counted


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gives_each_key_with_its_time_and_ctrl_c_interrupts(monkeypatch):
    # A shell starts a job in the background with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    ours, theirs = os.openpty()
    with open(theirs, encoding="utf-8") as stdin, open(ours, "wb", buffering=0) as fingers:
        monkeypatch.setattr(sys, "stdin", stdin)
        with Keyboard(single_keys=True).listening() as keyboard:
            for sent, name in [("555", "5"), ("\x1b[6~", ARROW), ("\x1b", "Escape"), (":all\r", "all")]:
                fingers.write(sent.encode())
                typed = keyboard.next(30)
                assert typed.text == name and typed.at
            with pytest.raises(KeyboardInterrupt):
                fingers.write(b"\x03")
                for _ in range(3000):
                    time.sleep(0.01)
