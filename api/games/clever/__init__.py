"""Clever in the terminal, on the page and in the spoken menu."""
