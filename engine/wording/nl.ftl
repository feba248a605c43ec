# Colours of dice, uninflected.
colour-white = wit
colour-yellow = geel
colour-turquoise = blauwgroen
colour-blue = blauw
colour-brown = bruin
colour-pink = roze
colour-red = rood
colour-green = groen
colour-black = zwart
colour-orange = oranje
colour-purple = paars
colour-other = een andere kleur
