"""Chooses the kiosk's loudspeaker. A Pi 5 would speak into HDMI, and card numbers change at each boot."""

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

CARDS = Path("/proc/asound")
OWN_SETTINGS = (Path("/etc/asound.conf"), Path("~/.asoundrc"))
VARIABLE = "ALSA_CARD"
"""Names the default card for every program that is started from now on: the voice, and the sounds' player."""
# Seconds: between looks for a speaker that has been plugged in, and for which one is on trial.
LOOK_EVERY, TRIAL = 1.0, 15.0

Kind = Literal["usb", "other", "hdmi"]
LIKELIEST_FIRST: tuple[Kind, ...] = ("usb", "other", "hdmi")

# A line of /proc/asound/cards: ` 2 [Device         ]: USB-Audio - USB2.0 Device`.
_CARD = re.compile(r"^ ?(\d+) \[(\S+) *\]: (.*)$", re.MULTILINE)


class SoundCard(NamedTuple):
    name: str
    kind: Kind


def sound_cards() -> list[SoundCard]:
    """Those that can play, which a webcam's microphone cannot. Empty under a desktop's sound server."""
    if os.path.exists(os.path.join(os.environ.get("XDG_RUNTIME_DIR", "/run"), "pulse", "native")):
        return []
    try:
        listed = _CARD.findall((CARDS / "cards").read_text("utf-8", errors="replace"))
    except OSError:
        return []
    cards = [
        SoundCard(
            name, "usb" if about.startswith("USB-Audio") else "hdmi" if "hdmi" in about.lower() else "other"
        )
        for number, name, about in listed
        if any((CARDS / f"card{number}").glob("pcm*p"))
    ]
    return sorted(cards, key=lambda card: (LIKELIEST_FIRST.index(card.kind), card.name))


class Loudspeaker:
    """The card that was `kept`, or else the one that the user has set for the system, or the likeliest.

    Another is only tried, until it is kept: nobody could find their way back from one that is silent.
    """

    def __init__(self, kept: str | None, clock: Callable[[], float] = time.monotonic) -> None:
        self.kept = kept
        self._clock = clock
        self._given = os.environ.get(VARIABLE)
        self._tried: SoundCard | None = None
        self._last_tried: str | None = None
        self._due = 0.0
        self._choose()

    @property
    def on_trial(self) -> bool:
        return self._tried is not None

    def follow(self) -> bool:
        """To be called often. True when the speaker changes, as one is plugged in or a trial runs out."""
        return self._clock() >= self._due and self._choose()

    def try_next(self) -> SoundCard | None:
        """None if there is no other."""
        cards, now = sound_cards(), os.environ.get(VARIABLE)
        names = [card.name for card in cards]
        after = names.index(self._last_tried) + 1 if self._last_tried in names else 0
        self._tried = next((card for card in cards[after:] + cards[:after] if card.name != now), None)
        if self._tried:
            os.environ[VARIABLE] = self._last_tried = self._tried.name
            self._due = self._clock() + TRIAL
        return self._tried

    def end_trial(self, keep: bool) -> None:
        if keep and self._tried:
            self.kept = self._tried.name
        self._choose()

    def _choose(self) -> bool:
        self._tried, self._due = None, self._clock() + LOOK_EVERY
        names, before = [card.name for card in sound_cards()], os.environ.get(VARIABLE)
        is_set = self._given or any(os.path.exists(os.path.expanduser(path)) for path in OWN_SETTINGS)
        chosen = self.kept if self.kept in names else self._given if is_set else next(iter(names), None)
        if chosen:
            os.environ[VARIABLE] = chosen
        else:
            os.environ.pop(VARIABLE, None)
        return chosen != before
