"""A command that overwrites a file leaves the old one whole when the write fails."""

import os
import sys

import pytest
from click.testing import CliRunner

from tableref.api.cli.main import tableref
from tableref.api.store.whole_file import write_users_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs file size limits, links and pipes")


def run(*arguments):
    return CliRunner().invoke(tableref, list(map(str, arguments)))


@pytest.mark.parametrize("command", ["games export --force -o", "decks export --replace beverbende", "read"])
def test_a_full_disk_leaves_the_old_file(command, tmp_path, request):
    import resource

    run("games", "new", "clever", "Ann", "Bas")
    arguments = command.split()
    if command == "read":
        arguments += [request.getfixturevalue("throw").photo, "--draw"]
    (folder := tmp_path / "out").mkdir()
    (file := folder / "old.png").write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4, limits[1]))
    try:
        failed = run(*arguments, file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert failed.exit_code == 2 and f"{file}: " in failed.stderr
    assert (file.read_bytes(), list(folder.iterdir())) == (b"old", [file])
    assert run(*arguments, file).exit_code == 0 and file.read_bytes() != b"old"


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    write_users_file(link, b"new", overwrite=True)
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_users_file(pipe, b"new", overwrite=True)
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)
