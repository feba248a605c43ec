"""Which tests each way of calling pytest runs, in a miniature suite under the real conftest.py."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SUITE = "import pytest\n\ndef test_quick(): ...\n\n@pytest.mark.slow\ndef test_slow(): ...\n"


@pytest.mark.parametrize(
    ("arguments", "chosen"),
    [([], ["quick"]), (["--all"], ["quick", "slow"]), (["tests/test_two.py"], ["quick", "slow"])],
)
def test_slow_tests_run_only_when_they_are_asked_for(tmp_path, arguments, chosen):
    (tmp_path / "tests").mkdir()
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copy(ROOT / "tests/conftest.py", tmp_path / "tests")
    (tmp_path / "tests/test_two.py").write_text(SUITE)
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "--collect-only", "-q"]
    done = subprocess.run([*command, *arguments], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert re.findall(r"::test_(\w+)", done.stdout) == chosen
