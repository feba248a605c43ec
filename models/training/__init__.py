"""Trains the networks. Needs the `train` extra; see docs/training.md."""
