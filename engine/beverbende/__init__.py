"""Beverbende."""
