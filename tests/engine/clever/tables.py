"""Turns the simulator's play into the tables that a watcher would give."""

from random import Random

from tableref.datasets.film import Cue
from tableref.datasets.film.dice.script import SHEETS, TABLE_WIDTH, TRAY
from tableref.engine.table import Die, Table, View

SIDE = 20 / TABLE_WIDTH
PICTURE_BOTTOM = 160
CAMERAS = {
    "sees all": {},
    "no hands": {"hands": False},
    "sheets not recognised": {"sheets": False},
    "tray not found": {"tray": False},
    "hurried players": {"skips": 0.5},
}


def as_die(name, spot, by_hand, sheets, tray):
    on_tray = abs(spot.x - TRAY[0]) < 55 and abs(spot.y - TRAY[1]) < 36
    on_sheet = any(abs(spot.x - x) < 52 and abs(spot.y - y) < 75 for x, y in SHEETS)
    zone = "tray" if on_tray and tray else "sheet" if on_sheet and sheets else "open"
    x, y = 0.5 + spot.x / TABLE_WIDTH, 0.5 + spot.y / TABLE_WIDTH
    return Die(spot.value, name, x, y, SIDE, not spot.cocked, zone, by_hand=by_hand)


def show_play(seed, actions, referee, hear, make=None, hands=True, sheets=True, tray=True, skips=0):
    """`hear` gets the events and `make` the calls, each with the time. Gives the calls that were due."""
    rng = Random(seed)
    lying, cues, t = {}, [], 0.0

    def show(dice, seconds, hand=False):
        nonlocal t
        hear(referee.see(Table(tuple(dice.values()), (), View(), tray, hand), t), t)
        hear(referee.wait(t + seconds / 2) + referee.wait(t + seconds), t)
        t += seconds

    show({}, 1)
    for action in actions:
        if hands and action.kind in ("throw", "carry") and rng.random() < 0.5:
            lifted = rng.sample(sorted(action.dice), rng.randint(1, len(action.dice)))
            show({name: die for name, die in lying.items() if name not in lifted}, 0.4, hand=True)
        for name, spot in action.dice.items():
            lying.pop(name, None)
            if spot and spot.y < PICTURE_BOTTOM:
                lying[name] = as_die(name, spot, hands and action.kind == "carry", sheets, tray)
        cues += [Cue(t, call) for call in action.calls]
        ordinary = action.kind == "carry" and all(call.kind == "pick" for call in action.calls)
        if action.kind != "wait" and (not ordinary or rng.random() >= skips):
            show(lying, action.rest)
        for call in action.calls if make else ():
            make(call, t)
    show(lying, 2)
    return cues
