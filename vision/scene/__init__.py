"""Works out what the picture does, whatever is played: sight, shake, light, hands and rest."""
