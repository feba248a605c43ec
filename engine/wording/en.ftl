# Colours of dice, uninflected.
colour-white = white
colour-yellow = yellow
colour-turquoise = turquoise
colour-blue = blue
colour-brown = brown
colour-pink = pink
colour-red = red
colour-green = green
colour-black = black
colour-orange = orange
colour-purple = purple
colour-other = another colour
