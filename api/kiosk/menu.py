"""The spoken main menu. Its numbers never change, so that they can be learned."""

import shlex
from collections.abc import Iterable, Sequence

from ...engine.games import GAMES
from ...engine.menus import phrase
from ...engine.message import Argument, Message
from ...engine.questions import Answer, Question
from ..games import FOLDERS, api_kit_of
from ..server.phones.seat_routes import MOST_PLAYERS
from ..session import settings_of
from ..store.record import GameRecord
from ..words import LANGUAGES
from .last_choices import LastChoices
from .seats import seats_menu

# Groups of players: with the six counts, they fill the nine keys.
MOST_RECENT = 3


def main_menu(last_choices: LastChoices, saved: Sequence[GameRecord], playing: bool) -> Question:
    """`saved` are the last games, newest first. Leaves are a word and its arguments."""
    rates = [Answer(Message(f"meaning-{each}"), each) for each in ("faster", "slower")]
    return _level(
        "menu",
        [
            _resume(saved, playing),
            _branch("game", map(_game, FOLDERS)),
            _players(last_choices, saved),
            _branch(
                "language", (Answer(_said(f"language-{each}"), f"language {each}") for each in LANGUAGES)
            ),
            _branch("phones", [_leaf("invite"), _leaf("release")]),
            Answer(Message("meaning-aim"), "aim"),
            _branch("speech", [*rates, Answer(_said("other-loudspeaker"), "loudspeaker")]),
            Answer(_said("shut-down"), then=_level("sure", [_leaf("off"), Answer(_said("stay-on"), "menu")])),
            Answer(_said("seats"), then=seats_of(last_choices, saved)),
        ],
    )


def seats_of(last_choices: LastChoices, saved: Sequence[GameRecord]) -> Question:
    known = dict.fromkeys(name for group in _groups(saved) for name in group)
    return seats_menu(last_choices.names, last_choices.paper, [*known])


def _groups(saved: Sequence[GameRecord]) -> list[tuple[str, ...]]:
    """Who have played together lately, newest first."""
    people = (
        settings.named(seat for seat in settings.seats if seat not in settings.robot_seats)
        for settings in map(settings_of, saved)
    )
    named = (group for group in people if not any(name[-1].isdigit() for name in group))
    return list(dict.fromkeys(named))


def _who_plays(last_choices: LastChoices) -> Argument:
    return list(last_choices.players) if last_choices.players else _said("count", count=last_choices.count)


def _resume(saved: Sequence[GameRecord], playing: bool) -> Answer:
    last = next((record for record in saved if record.game.resumable), None)
    if playing:
        return Answer(_said("carry-on"), "carry-on")
    if last is None:
        return Answer(_said("resume"), "resume")
    named = _said("resume-game", game=last.game.name.capitalize(), players=settings_of(last).players)
    return Answer(named, f"resume {last.id}")


def _game(game: str) -> Answer:
    offered = api_kit_of(game).ways
    if game not in GAMES:  # nothing is kept, so there is one way
        return Answer(_said(game), f"start {game} {next(iter(offered))}")
    ways = (Answer(_said(f"way-{way}", game=game), f"start {game} {way}") for way in offered)
    return Answer(phrase(game.capitalize()), then=_level("how", ways))


def _players(last_choices: LastChoices, saved: Sequence[GameRecord]) -> Answer:
    counts = (Answer(_said("count", count=count), f"count {count}") for count in range(1, MOST_PLAYERS + 1))
    named = (
        Answer(phrase(list(group)), shlex.join(("players", *group))) for group in _groups(saved)[:MOST_RECENT]
    )
    return Answer(_said("players", players=_who_plays(last_choices)), then=_level("who", [*counts, *named]))


def _said(key: str, **arguments: Argument) -> Message:
    return Message(f"kiosk-{key}", arguments)


def _leaf(word: str) -> Answer:
    return Answer(_said(word), word)


def _level(heading: str, answers: Iterable[Answer]) -> Question:
    return Question("kiosk", _said(f"ask-{heading}"), tuple(answers))


def _branch(name: str, answers: Iterable[Answer]) -> Answer:
    return Answer(_said(name), then=_level(name, answers))
