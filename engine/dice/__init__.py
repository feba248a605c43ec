"""Calls out the throws of any game with ordinary dice. It has no rules, so nothing is recorded."""

RULES = None
