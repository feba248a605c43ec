"""Clever tot de Derde Macht."""

from .rules import Clever

RULES = Clever
