"""Recordings of what the referee saw and was told: making one, cutting it, and playing it again."""
