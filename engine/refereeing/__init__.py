"""What the referees of all games have in common. It names no game."""
