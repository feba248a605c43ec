"""Shows simulated play to a referee."""

from tableref.datasets.film import Call
from tableref.datasets.film.dice.tables import DiceCamera, DiceTables

CAMERAS = {
    "sees all": {},
    "no hands": {"hands": False},
    "sheets not recognised": {"sheets": False},
    "tray not found": {"tray": False},
    "hurried players": {"skips": 0.5},
}


def show_play(seed, actions, referee, hear, make=None, **camera):
    """`hear` gets the events and `make` the calls, each with the time. Gives the calls that were due."""
    tables = DiceTables(seed, DiceCamera(**camera))
    for t, sight in tables.sights(actions):
        if not isinstance(sight, Call):
            hear(referee.see(sight, t) if sight else referee.wait(t), t)
        elif make:
            make(sight, t)
    return tables.cues
