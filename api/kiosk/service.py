"""Has systemd start the kiosk at boot."""

import getpass
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from string import Template

from ..store.whole_file import replace_file

UNIT = Path("/etc/systemd/system/tableref.service")
SHUTDOWN_RULE = Path("/etc/polkit-1/rules.d/50-tableref.rules")
STREAM_FILE = Path("/etc/tableref-stream.env")
"""Holds a stream's address for root alone. Every user can read a unit, and a process's command line."""
SOURCE_VARIABLE = "TABLEREF_SOURCE"


def unit(arguments: Sequence[str], has_stream: bool) -> str:
    """The unit's text, for this Python and this user, also under sudo. Raises `ValueError`."""
    program = [sys.executable, "-P", "-m", f"{__package__}".replace(".kiosk", ".cli.main"), "kiosk"]
    # Only a command line expands variables.
    command = " ".join(_quoted(word).replace("$", "$$") for word in (*program, *arguments))
    home = os.environ.get("TABLEREF_HOME")
    environment = " " + _quoted(f"TABLEREF_HOME={Path(home).expanduser().absolute()}") if home else ""
    source_file = f"EnvironmentFile={STREAM_FILE}\n" if has_stream else ""
    return _filled("tableref.service", command=command, environment=environment, source_file=source_file)


def install(arguments: Sequence[str], stream: str | None) -> None:
    """Writes the service's files, and starts it. Raises `ValueError`, `OSError` or `CalledProcessError`."""
    unit_text, rule = unit(arguments, stream is not None), _filled("tableref.rules")
    if stream is not None:
        # As systemd.exec(5) has it for a value in double quotes.
        escaped = re.sub(r'["\\`$]', r"\\\g<0>", stream)
        replace_file(STREAM_FILE, f'{SOURCE_VARIABLE}="{escaped}"\n'.encode(), 0o600)
    replace_file(SHUTDOWN_RULE, rule.encode(), 0o644)
    replace_file(UNIT, unit_text.encode(), 0o644)
    if stream is None:
        STREAM_FILE.unlink(missing_ok=True)
    for action in (["daemon-reload"], ["enable", UNIT.name], ["restart", UNIT.name]):
        subprocess.run(["systemctl", *action], check=True)


def _filled(name: str, **values: str) -> str:
    user = os.environ.get("SUDO_USER") or getpass.getuser()
    if not re.fullmatch(r"[\w.-]+", user):
        raise ValueError(f"systemd cannot run it as the user {user!r}")
    return Template(Path(__file__).with_name(name).read_text(encoding="utf-8")).substitute(values, user=user)


def _quoted(word: str) -> str:
    """As systemd.syntax(7) has it; a percent sign would start a specifier."""
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%")
    return word if re.fullmatch(r"[\w./:,=-]+", word) else f'"{escaped}"'
