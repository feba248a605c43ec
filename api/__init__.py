"""Command line, server, game store, speech and the page."""
