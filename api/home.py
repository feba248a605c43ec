"""Where the user's games, decks and settings live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`TABLEREF_HOME` if set, else the system's data folder. Whoever writes there creates it."""
    chosen = os.environ.get("TABLEREF_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("tableref", appauthor=False)
