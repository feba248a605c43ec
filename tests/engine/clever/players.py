"""Players who move dice about in front of the referee."""

from tableref.api.words import render
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.moves import PaperSheet
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.clever.rules import Clever
from tableref.engine.menus import leaves
from tableref.engine.table import Die, Table

from ..going_back import gone_back

SIDE = 0.03
RULEBOOK = {"white": 4, "yellow": 5, "turquoise": 1, "blue": 3, "brown": 5, "pink": 3}


class Players:
    """Moves dice about, and gives what the referee says of each move as `kind:reason colours`."""

    def __init__(self, names=("Ann", "Bas"), tray_known=True, kept=(), lines=(), rules=None):
        self.opening = game = Clever.new(names, rules)
        moves = []
        for line in (*(PaperSheet(name) for name in names if name not in kept), *lines):
            moves.append(game.parse(str(line)))
            game = game.play(moves[-1])
        self.referee, self.tray_known = CleverReferee(self.opening, moves), tray_known
        self.dice, self.t, self.throws, self.hand = {}, 0, 0, False
        self.show()

    def show(self, seconds=0.2):
        table = Table(tuple(self.dice.values()), tray_known=self.tray_known, hand_in_view=self.hand)
        self.events = self.referee.see(table, self.t)
        self.t += seconds
        self.events += self.referee.wait(self.t) + self.referee.wait(self.t)
        return self.said(self.events)

    def said(self, events):
        self.events = events
        return [
            " ".join([f"{e.kind}:{e.reason}" if e.reason else e.kind, *sorted(die.colour for die in e.dice)])
            for e in events
            if e.kind != "options"
        ]

    def put(self, colour, x, y, zone="open", value=None, by_hand=True):
        self.dice[colour] = Die(
            value or self.dice[colour].value, colour, x * SIDE, y * SIDE, SIDE, True, zone, by_hand=by_hand
        )

    def throw(self, show=True, **values):
        self.throws += 1
        for colour, value in values.items():
            row = 6 + 4 * (self.throws % 3)
            self.put(colour, 10 + 2.2 * CLEVER_COLOURS.index(colour), row, value=value, by_hand=False)
        return self.show() if show else None

    def pick(self, colour, field=1, show=True, **more):
        self.put(colour, 29, 2 + 1.3 * field, "sheet", **more)
        return self.show() if show else None

    def tray(self, *colours, show=True, **more):
        for colour in colours:
            index = CLEVER_COLOURS.index(colour)
            self.put(
                colour,
                1 + 1.2 * (index % 3),
                2 + 1.2 * (index // 3),
                "tray" if self.tray_known else "open",
                **more,
            )
        return self.show() if show else None

    def tell(self, line):
        return self.said(self.referee.tell(line))

    def go_back(self, before=None):
        """To a snapshot, or by one step."""
        self.referee, events = gone_back(self.referee, lambda *at: CleverReferee(self.opening, *at), before)
        return self.said(events)

    def asked(self, pressing=True):
        """Each open question's player and topic."""
        return [(q.player, q.topic) for q in self.referee.questions if q.pressing == pressing]

    def answers(self, topic):
        return {leaf.line for q in self.referee.questions if q.topic == topic for leaf in leaves(q)}

    @property
    def lines(self):
        return [str(move) for move in self.referee.moves if not isinstance(move, PaperSheet)]

    def text(self, kind, language="en"):
        return next(render(event.message, language) for event in self.events if event.kind == kind)

    @property
    def choices(self):
        [options] = [event for event in self.events if event.kind == "options"]
        return {choice.colour: set(choice.to_tray) for choice in options.choices}
