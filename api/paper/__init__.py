"""Paper score sheets, read from a picture: what the terminal, the session and the server share."""
