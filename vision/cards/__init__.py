"""Finds cards, and reads them against a deck."""
