"""Play without a camera: the players enter what they throw and draw, or a dealer does it for them."""
