"""Routes for the rule options, in plain words."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...engine.explaining.options import option_title, option_value
from ...engine.game import Game
from ...engine.games import GAMES, kit_of
from ...engine.message import Message
from ..games import api_kit_of
from ..words import render
from .game_routes import TheStage
from .play_routes import as_calls
from .schemas import Call, Order, Word

router = APIRouter()


class OptionValue(BaseModel):
    value: str = Field(description="Empty for one that depends on the number of players.")
    text: str


class RuleOption(BaseModel):
    name: str
    title: str
    values: list[OptionValue] = Field(description="The first is the default.")
    modes: list[str] = Field(description="The ways of playing in which it can be chosen.")


class Preset(BaseModel):
    name: str
    rules: dict[str, str]


class GameRules(BaseModel):
    fewest: int
    most: int
    modes: list[str] = Field(description="The ways in which it can be played, the usual one first.")
    lessons: bool
    options: list[RuleOption]
    presets: list[Preset]


class RuleChange(Order):
    rules: dict[Word, Word] = Field(min_length=1, examples=[{"pass": "stuck"}])


@router.get("/rules")
def list_rules(stage: TheStage) -> dict[str, GameRules]:
    """Each game's numbers of players, rule options and presets."""
    return {
        name: GameRules(
            fewest=game.player_counts[0],
            most=game.player_counts[-1],
            modes=_modes(name),
            lessons=kit_of(name).lessons is not None,
            options=[_option(game, option, stage.language) for option in game.rule_choices],
            presets=[
                Preset(name=render(Message(f"page-preset-{preset}"), stage.language), rules=dict(rules))
                for preset, rules in api_kit_of(name).presets.items()
            ],
        )
        for name, game in GAMES.items()
    }


@router.put("/rules")
def change_rules(stage: TheStage, order: RuleChange) -> list[Call]:
    """Switches rule options in the current game, if its moves so far allow that."""
    return as_calls(stage.session.change_rules(order.rules))


def _modes(game: str) -> list[str]:
    return list(dict.fromkeys(way.mode for way in api_kit_of(game).ways.values()))


def _option(game: type[Game], option: str, language: str) -> RuleOption:
    values = {value: option_value(option, value) for value in game.rule_choices[option]}
    if option == "rounds":
        values = {"": Message("page-usual-rounds")} | values
    camera = kit_of(game.name).camera
    fixed = camera.fixed_rules if camera else ()
    return RuleOption(
        name=option,
        title=render(option_title(option), language),
        values=[OptionValue(value=value, text=render(text, language)) for value, text in values.items()],
        modes=[mode for mode in _modes(game.name) if mode != "camera" or option not in fixed],
    )
