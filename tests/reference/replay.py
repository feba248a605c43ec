"""What `tableref check` must say of a written game."""

from .beverbende import Beverbende
from .clever import Clever
from .grammar import Illegal, Malformed, Words, folded, one_of

GAMES = {"clever": Clever, "beverbende": Beverbende}


class Replay:
    """Takes a game file line by line."""

    def __init__(self):
        self.game = None
        self.settings = {}
        self.moved = False

    def read(self, line):
        line = line.partition("#")[0]
        words = Words(line)
        if not words.left:
            return
        if self.game is None:
            self.rules = GAMES[words.one_of(*GAMES)]
            self.names = line.split()[1:]
            if len(self.names) not in self.rules.SEATS or len(set(map(folded, self.names))) < len(self.names):
                raise Malformed("too few or too many players, or a name twice")
            if set("=,") & set(line):
                raise Malformed("a name holds one of the notation's separators")
            self.game = self.rules(self.names, self.settings)
        elif words.skip("option"):
            if self.moved:
                raise Malformed("a late option")
            key, value = words.setting()
            one_of(value, self.rules.SETTINGS[one_of(key, self.rules.SETTINGS)])
            words.end()
            self.settings[key] = value
            self.game = self.rules(self.names, self.settings)
        else:
            self.moved = True
            self.game.play(words)


def played(lines):
    replay = Replay()
    for line in lines:
        replay.read(line)
    return replay.game


def verdict(lines):
    """The exit status as `status`, the refusal in a few words as `why`, and the contract's fields."""
    replay = Replay()
    for number, line in enumerate(lines, 1):
        try:
            replay.read(line)
        except Malformed as refusal:
            return {"status": 2, "line": number, "why": str(refusal)}
        except Illegal as refusal:
            before = played(lines[: number - 1])
            return {"status": 1, "line": number, "why": str(refusal), "legal": False, **standing(before)}
    if replay.game is None:
        return {"status": 2, "line": None, "why": "no header"}
    return {"status": 0, "line": None, "why": None, "legal": True, **standing(replay.game)}


def standing(game):
    fields = {"finished": game.finished, "winners": game.winners(), "scores": game.scores()}
    if isinstance(game, Clever):
        fields["options"] = sorted(game.options())
    return fields
