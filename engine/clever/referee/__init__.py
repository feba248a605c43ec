"""Referees Clever's dice and tray, while the players keep their paper sheets."""

from .referee import CleverReferee, FinishedTurn
from .seating import MOST_PLAYERS

__all__ = ["MOST_PLAYERS", "CleverReferee", "FinishedTurn"]
