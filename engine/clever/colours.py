"""The colours of Clever's six dice."""

CLEVER_COLOURS = ("white", "yellow", "turquoise", "blue", "brown", "pink")
