"""Beverbende."""

from .rules import Beverbende

RULES = Beverbende
