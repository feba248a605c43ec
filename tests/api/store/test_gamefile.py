import codecs
import unicodedata

import pytest

from tableref.api.store.errors import UnusableGameFile
from tableref.api.store.gamefile import MAX_BYTES, replay_bytes, replay_file

GAME = "beverbende Zoë Chloé # €1 a point…\nstart\u00a05\nzoë take 2 out 9\nCHLOÉ draw keep 3 out 7\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252") + b"\x1a",
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_a_game_reads_the_same_however_it_was_saved(save, line_end):
    clean = replay_bytes(GAME.encode())
    assert (clean.game.players, len(clean.moves)) == (("Zoë", "Chloé"), 3)
    assert replay_bytes(save(GAME.replace("\n", line_end))) == clean


@pytest.mark.parametrize("name", ["Zoë", "Chloé", "Jürgen", "François", "Weiß", "D’Arcy"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("comments", [0, 60_000])
def test_one_accent_is_enough_wherever_it_stands(name, encoding, comments):
    text = "# ..\n" * comments + f"clever {name}\n"
    assert replay_bytes(text.encode(encoding)).game.players == (name,)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no-game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file-not-text"),
        (b"{\\rtf1\\ansi clever A}", "file-not-text"),
        (GAME.encode("utf-16")[:-1], "file-not-text"),
        (b"#" * (MAX_BYTES + 1), "file-too-large"),
    ],
    ids=["empty", "picture", "rich-text", "cut-short", "too-large"],
)
def test_what_is_no_game_is_refused_with_its_cause(data, reason):
    with pytest.raises(UnusableGameFile, match=reason):
        replay_bytes(data)


@pytest.mark.parametrize(("name", "reason"), [("absent.txt", "file-missing"), (".", "file-folder")])
def test_a_path_that_is_no_file_is_refused_with_its_cause(tmp_path, name, reason):
    with pytest.raises(UnusableGameFile, match=reason):
        replay_file(tmp_path / name)
