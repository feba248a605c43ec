import shutil

import pytest
from click.testing import CliRunner

from tableref.api.cli import watch


@pytest.fixture(scope="session")
def original(throw, tmp_path_factory):
    """A recorded throw with a correction and a mark, and the lines that `watch` printed."""
    folder, home = tmp_path_factory.mktemp("recorded") / "throw", tmp_path_factory.mktemp("home")
    colour, value = throw.dice[0]
    typed = f"@999 correct {colour} {value} {value % 6 + 1}\n@999 wrong\n"
    flags = [
        "--source",
        str(throw.video),
        "--game",
        "dice",
        "--lang",
        "en",
        "--json",
        "--record",
        str(folder),
    ]
    done = CliRunner(env={"TABLEREF_HOME": str(home)}).invoke(watch.command, flags, typed)
    assert done.exit_code == 0, done.output
    return folder, done.stdout


@pytest.fixture
def recording(original, tmp_path):
    """A copy, to do harm to."""
    return shutil.copytree(original[0], tmp_path / "copy")
