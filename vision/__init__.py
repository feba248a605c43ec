"""Frames in, tables out."""
