"""Finds a printed score sheet in a photo, and reads the crosses and numbers in its cells."""
