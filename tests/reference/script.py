"""A legal game in the writing, with the places where something rare happens."""

from collections import defaultdict

from .replay import Replay

NAME_SETS = (
    ("P1", "P2", "P3", "P4", "P5", "P6"),
    ("Zoë", "André", "oma", "JÖRG", "Jan-Piet", "Anaïs"),
)


class Script:
    def __init__(self, chance, game_name, seats, settings):
        self.replay = Replay()
        self.lines = []
        self.moments = defaultdict(list)  # what happened, to the counts of lines written by then
        self.write(" ".join([game_name, *chance.sample(chance.choice(NAME_SETS), seats)]))
        for key, value in settings.items():
            self.write(f"option {key}={value}")

    @property
    def game(self):
        return self.replay.game

    def write(self, line):
        self.replay.read(line)
        self.lines.append(line)

    def mark(self, moment, happens=True):
        if happens:
            self.moments[moment].append(len(self.lines))


def some_settings(chance, choices):
    """Each option is left to its default, or written with any of its values."""
    return {key: chance.choice(values) for key, values in choices.items() if chance.random() < 0.8}
