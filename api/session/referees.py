"""Which referee a way of playing needs."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from ...engine.events import Referee
from ...engine.game import Move
from ...engine.hosting.dealer import Dealer
from ...engine.hosting.referee import ScreenReferee
from ...engine.hosting.robots import Robot, RobotSeats
from ...engine.lessons.lesson import Lesson, lesson_table, screen_lesson
from ...engine.refereeing.catching_up import CatchingUp, TableReferee
from ...engine.refusal import Refusal
from ...engine.snapshot import Snapshot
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
        on_paper = settings.kit.on_paper
        moves = snapshot.moves or (tuple(map(on_paper, settings.paper_seats)) if on_paper else ())
        referee = _referee(settings, Snapshot(moves, notes))
        learners = [seat for seat in settings.seats if seat not in settings.robot_seats]
        return Lesson(referee, learners, notes=notes) if settings.lesson else referee
    except Refusal as refusal:
        raise UnusableSetting("game", render(refusal.message)) from None


def _referee(settings: Settings, so_far: Snapshot) -> Referee:
    opening, camera, seed = settings.opening, settings.kit.camera, settings.seed or 0
    robots = {seat: _robot(strength) for seat, strength in settings.robot_seats.items()}

    def without_camera(moves: Sequence[Move]) -> Referee:
        assert opening, "only a camera does without names"
        dealer = Dealer(seed) if settings.mode == "screen" else None
        return ScreenReferee(
            opening, moves, dealer, robots, so_far.notes, only_scores=settings.mode == "scores"
        )

    if camera is None or not (settings.mode == "camera" or so_far.notes.get("camera")):
        return without_camera(so_far.moves)
    table = camera.referee(opening, settings.rules, so_far)
    seated = RobotSeats(table, robots, seed) if robots else table
    if settings.mode == "camera":
        return seated
    left = cast(TableReferee, table)
    return (
        CatchingUp(seated, left, without_camera)
        if left.unsettled
        else without_camera(left.moves_to_hand_over)
    )


def _robot(strength: str) -> Robot:
    from ...engine.coaching.hint import Strength
    from ...models.coach import load_coach

    coach = load_coach()
    return lambda game, player, rng: coach.choose(game, player, Strength(strength), rng)
