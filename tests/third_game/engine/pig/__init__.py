"""Pig: throw a die as often as you dare, and hold to keep the points. A 1 loses the turn's points."""

from .rules import Pig

RULES = Pig
