"""Undo at the level of a referee, as the session does it: a new one takes over from an earlier snapshot."""

from tableref.engine.snapshot import Snapshot


def snapshot(referee):
    return Snapshot(tuple(referee.moves), referee.notes)


def gone_back(referee, make, before=None):
    """The new referee, and all that is said. `make` takes moves and notes."""
    before = before or referee.step_back()
    said, new = referee.taken_back(before), make(before.moves, before.notes)
    return new, said + new.take_over(referee)
