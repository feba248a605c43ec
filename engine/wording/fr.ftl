# Colours of dice, uninflected.
colour-white = blanc
colour-yellow = jaune
colour-turquoise = turquoise
colour-blue = bleu
colour-brown = marron
colour-pink = rose
colour-red = rouge
colour-green = vert
colour-black = noir
colour-orange = orange
colour-purple = violet
colour-other = une autre couleur
