"""What the spoken menu remembers over a power cut."""

import contextlib
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ...engine.message import Message
from ..home import data_folder
from ..session import Settings
from ..session.preferences import RATES
from ..store.whole_file import replace_file
from ..words import LANGUAGES, render

FORMAT_VERSION = 2
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


@dataclass(frozen=True)
class LastChoices:
    language: str
    rate: float = 1.0
    players: tuple[str, ...] = ()
    """With none, `count` players without names."""
    count: int = 2
    flags: tuple[str, ...] = ()
    """The language and the names that it was started with. The menu's choices hold until these change."""
    loudspeaker: str | None = None
    """The name of the sound card that was chosen in the menu."""
    paper: tuple[int, ...] = ()
    """The seats, from 0, that keep a paper sheet while the referee keeps the others."""

    @property
    def names(self) -> tuple[str, ...]:
        """Those who have none are called by their number."""
        unnamed = (Message("kiosk-player", {"number": seat + 1}) for seat in range(self.count))
        return self.players or tuple(render(name, self.language) for name in unnamed)


def choices_file() -> Path:
    return data_folder() / "kiosk.json"


def load_last_choices(usual: LastChoices) -> LastChoices:
    """The usual ones where the file cannot be used: a table without a screen must start whatever it finds."""
    with contextlib.suppress(OSError, *_DAMAGE):
        stored = json.loads(choices_file().read_bytes())
        players = Settings(players=tuple(stored["players"])).players
        last_choices = LastChoices(
            stored["language"], float(stored["rate"]), players, int(stored["count"]), usual.flags
        )
        usual = replace(usual, loudspeaker=str(stored.get("loudspeaker") or "") or None)
        paper = tuple(map(int, stored.get("paper", ())))  # version 1 has none
        sound = (
            last_choices.language in LANGUAGES
            and RATES[0] <= last_choices.rate <= RATES[-1]
            and 1 <= last_choices.count <= 9
        )
        if stored["version"] <= FORMAT_VERSION and sound:
            return (
                replace(last_choices, loudspeaker=usual.loudspeaker, paper=paper)
                if tuple(stored["flags"]) == usual.flags
                else replace(usual, rate=last_choices.rate)
            )
    return usual


def save_last_choices(last_choices: LastChoices) -> None:
    """A newer tableref's file is left as it is."""
    with contextlib.suppress(OSError, *_DAMAGE):
        if json.loads(choices_file().read_bytes())["version"] > FORMAT_VERSION:
            return
    with contextlib.suppress(OSError):
        replace_file(choices_file(), json.dumps({"version": FORMAT_VERSION, **asdict(last_choices)}).encode())
