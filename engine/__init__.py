"""The games: no camera, clock, file or network."""
