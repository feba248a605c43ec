"""Trains the networks. Needs the `train` extra; see docs/developers/training.md."""
