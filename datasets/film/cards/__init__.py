"""Games of Beverbende, played by simulated hands."""
