"""The settings of a way to play that the spoken menu offers."""

from collections.abc import Sequence

from ...engine.games import kit_of
from ...engine.message import Message
from ..kit import Way
from ..session import Settings, settings_of
from ..store.record import GameRecord
from ..words import render
from .last_choices import LastChoices

# They belong to one game, or to one way of playing it.
_NOT_CARRIED_OVER = ("rounds", "starter")


def players_of(last_choices: LastChoices, way: Way) -> tuple[str, ...]:
    people = last_choices.names
    return (*people, _coach(last_choices)) if way.coach else people


def settings_for(game: str, way: Way, last_choices: LastChoices, saved: Sequence[GameRecord]) -> Settings:
    """With the house rules of the last such game. Raises `UnusableSetting`."""
    if kit_of(game).rules is None:
        return Settings(game)
    last = next(
        (each.game for each in saved if each.game.name == game and not settings_of(each).lesson), None
    )
    usual = last.new(last.players).rules if last else {}
    house = {name: last.rules[name] for name in usual if last and last.rules[name] != usual[name]}
    mixed = kit_of(game).on_paper and way.mode != "screen" and not way.lesson
    return Settings(
        game,
        players_of(last_choices, way),
        dice_only=way.paper,
        paper=tuple(
            name for seat, name in enumerate(last_choices.names) if mixed and seat in last_choices.paper
        ),
        rules=way.rules if way.lesson else {k: v for k, v in house.items() if k not in _NOT_CARRIED_OVER},
        mode=way.mode,
        robots={_coach(last_choices): "medium"} if way.coach else {},
        lesson=way.lesson,
    )


def _coach(last_choices: LastChoices) -> str:
    return render(Message("kiosk-coach"), last_choices.language)
