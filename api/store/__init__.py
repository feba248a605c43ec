"""Games on disk: the record in SQLite, and game files."""
