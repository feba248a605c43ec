"""Filmed games, stored as all that their referee was given, so that it can be tested without a picture.

A file is gzipped JSON. Its `inputs` are calls of the referee's methods, in order: `["see", table, t]`,
`["wait", t]`, `["correct", table]` and `["tell", line]`. A table is its fields by name, less the defaults.
"""

import gzip
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import TypeAdapter

from tableref.engine.table import Table

FOLDER = Path(__file__).parent
VERSION = 1
MAKE_AGAIN = "make it again with: python -m tests.engine.stored_tables.filming"
TABLE = TypeAdapter(Table)


@dataclass
class StoredGame:
    opening: str
    """The game's transcript before the film starts."""
    inputs: list[list]
    record: list[str]
    """The moves that were played, in the order in which the referee wrote them down."""
    fouls: list[str]
    """The reasons of the fouls that the simulator planted, sorted."""

    def save(self, path):
        text = json.dumps({"version": VERSION, **asdict(self)}, separators=(",", ":"))
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    @classmethod
    def load(cls, path):
        fields = json.loads(gzip.decompress(path.read_bytes()))
        assert fields.pop("version") == VERSION, f"{path.name} has another version; {MAKE_AGAIN}"
        return cls(**fields)

    def show_to(self, referee):
        """Gives the referee every input again, and returns its events."""
        return [
            event
            for method, *arguments in self.inputs
            for event in getattr(referee, method)(*map(from_plain, arguments))
        ]


class Recorder:
    """Stands before a referee, and notes each input that it accepts."""

    def __init__(self, referee):
        self._referee, self.inputs = referee, []

    def __getattr__(self, name):
        found = getattr(self._referee, name)
        if name not in ("see", "wait", "correct", "tell"):
            return found

        def noting(*arguments):
            events = found(*arguments)
            self.inputs.append([name, *map(to_plain, arguments)])
            return events

        return noting


def to_plain(argument):
    if not isinstance(argument, Table):
        return argument
    text = TABLE.dump_json(argument, exclude_defaults=True)
    # Four decimals are a tenth of a pixel, and keep the files small.
    return json.loads(text, parse_float=lambda number: round(float(number), 4))


def from_plain(argument):
    """A field that `Table` no longer has is an error, so that a rename cannot quietly empty the tables."""
    return TABLE.validate_python(argument, extra="forbid") if isinstance(argument, dict) else argument
