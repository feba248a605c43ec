"""The one scale on which every referee weighs what it sees.

A cost is about minus the natural logarithm of a chance, so costs add up and the cheapest story is the
likeliest: 0 is what usually happens, 2 happens one time in seven, and 5 hardly ever. A sign that speaks for
a story has a negative cost. Each game's own costs are in its `odds.py`.
"""

import math

IMPOSSIBLE = math.inf
# What a story costs for holding a foul.
FOUL = 3.5
# A foul is called only when every legal story costs this much more.
BEYOND_DOUBT = 1.0
# A story that costs this much more than the best is dropped.
HOPELESS = 7.0


def learned_cost(times: int, cases: int, share: float, presumed: float) -> float:
    """The cost of something that has happened so many `times` in so many `cases` at this table.

    It starts from a `share` of all cases, which counts as if `presumed` cases had been seen.
    """
    return -math.log((times + share * presumed) / (cases + presumed))
