"""The table simulator, and loaders for real photos."""
