"""How far a die has moved, in sides of the box around it."""

# A reading's centre wanders less than this while the die lies untouched.
STIRRED = 0.3
# A brushing finger or another die pushes it no further than this.
NUDGED = 1.5
