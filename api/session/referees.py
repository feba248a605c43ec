"""Which referee a way of playing needs."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from ...engine.beverbende.referee import BeverbendeReferee
from ...engine.beverbende.rules import Beverbende
from ...engine.clever.moves import PaperSheet
from ...engine.clever.referee import CleverReferee
from ...engine.clever.rules import Clever
from ...engine.dice.referee import DiceReferee
from ...engine.events import Referee
from ...engine.game import Move
from ...engine.hosting.dealer import Dealer
from ...engine.hosting.referee import ScreenReferee
from ...engine.hosting.robots import Robot, RobotSeats
from ...engine.lessons.lesson import Lesson, lesson_table, screen_lesson
from ...engine.refereeing.catching_up import CatchingUp, TableReferee
from ...engine.refusal import Refusal
from ...engine.snapshot import Notes, Snapshot
from ..words import render
from .settings import Settings, UnusableSetting

SEEDS = 2**31


def completed(settings: Settings) -> Settings:
    """With what is left to the product filled in."""
    if settings.lesson:
        real_table = settings.mode != "screen"
        opening, own = lesson_table(settings.game, settings.seats, real_table, settings.rules)
        robots = settings.robots if real_table else dict.fromkeys(own, "easy")
        aided = tuple(seat for seat in settings.seats_of(settings.memory_aid) if seat in opening.players)
        settings = replace(
            settings,
            players=settings.named(opening.players),
            rules=opening.rules,
            robots=robots,
            memory_aid=aided,
        )
    if settings.seed is None and (settings.mode == "screen" or settings.robots):
        return replace(settings, seed=secrets.randbelow(SEEDS))
    return settings


def referee_for(settings: Settings, snapshot: Snapshot) -> Referee:
    """Raises `UnusableSetting`."""
    opening, notes = settings.opening, snapshot.notes
    try:
        if opening and settings.lesson and settings.mode == "screen":
            return screen_lesson(opening, snapshot.moves, notes)
        referee = _referee(settings, snapshot.moves or [*map(PaperSheet, settings.paper_seats)], notes)
        learners = [seat for seat in settings.seats if seat not in settings.robot_seats]
        return Lesson(referee, learners, notes=notes) if settings.lesson else referee
    except Refusal as refusal:
        raise UnusableSetting("game", render(refusal.message)) from None


def _referee(settings: Settings, moves: Sequence[Move], notes: Notes) -> Referee:
    opening, seed = settings.opening, settings.seed or 0
    robots = {seat: _robot(strength) for seat, strength in settings.robot_seats.items()}
    if settings.game == "dice":
        return DiceReferee()
    if opening is None or settings.mode == "camera":
        table = _table_referee(settings, moves, notes)
        return RobotSeats(table, robots, seed) if robots else table

    def without_camera(played: Sequence[Move]) -> Referee:
        dealer = Dealer(seed) if settings.mode == "screen" else None
        return ScreenReferee(opening, played, dealer, robots, notes)

    if not notes.get("camera"):
        return without_camera(moves)
    table = _table_referee(settings, moves, notes)
    if not table.unsettled:
        return without_camera(table.moves_to_hand_over)
    return CatchingUp(RobotSeats(table, robots, seed) if robots else table, table, without_camera)


def _table_referee(settings: Settings, moves: Sequence[Move], notes: Notes) -> TableReferee:
    opening = settings.opening
    if settings.game == "beverbende":
        seated = opening if isinstance(opening, Beverbende) else None
        return BeverbendeReferee(seated, moves, settings.rules, notes)
    return CleverReferee(opening if isinstance(opening, Clever) else None, moves, notes)


def _robot(strength: str) -> Robot:
    from ...engine.coaching.hint import Strength
    from ...models.coach import load_coach

    coach = load_coach()
    return lambda game, player, rng: coach.choose(game, player, Strength(strength), rng)
