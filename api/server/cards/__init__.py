"""The routes and words for decks of cards."""
