"""One renderer for training pictures, test videos and the demo. It draws its own art.

Lengths are millimetres. The table is the plane z = 0, with x to the right and y towards the bottom of an
unrolled picture; z points up. Colours are BGR, 0 to 255.
"""
