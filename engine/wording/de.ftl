# Colours of dice, uninflected.
colour-white = weiß
colour-yellow = gelb
colour-turquoise = türkis
colour-blue = blau
colour-brown = braun
colour-pink = pink
colour-red = rot
colour-green = grün
colour-black = schwarz
colour-orange = orange
colour-purple = lila
colour-other = eine andere Farbe
