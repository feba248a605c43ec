"""Calls out the throws of any game with ordinary dice."""
