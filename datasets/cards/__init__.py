"""Generated cards and the tables that they lie on, and loaders for real card photos."""
