"""Clever tot de Derde Macht."""
