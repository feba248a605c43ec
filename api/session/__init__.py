"""One game at one table, and the one door to it for the terminal, the page, phones and a number pad."""

from .announcement import Announcement
from .open_questions import StaleQuestion
from .question_steps import Asked, Offered
from .saving import settings_of, unfinished
from .session import Session
from .settings import DETAILS, GAMES, MODES, Settings, UnusableSetting
from .states import TROUBLES

__all__ = [
    "DETAILS",
    "GAMES",
    "MODES",
    "TROUBLES",
    "Announcement",
    "Asked",
    "Offered",
    "Session",
    "Settings",
    "StaleQuestion",
    "UnusableSetting",
    "settings_of",
    "unfinished",
]
