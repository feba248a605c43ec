"""The lessons of Beverbende, with four cards or with three."""

import random
from collections.abc import Callable, Mapping, Sequence

from ..game import Game
from ..lessons.course import FIRST_FOUL, Check, Course, Lessons, Moment, Step, at_rest
from ..lessons.staged_dealer import StagedDealer
from ..notation import fold
from . import moves as m
from .cards import ACTIONS
from .rules import Beverbende, Stage

_Moment = Moment[Beverbende]
_Step = Step[Beverbende]
_When = Callable[[_Moment], bool]

_REORDER = Check("reorder", answers=2, right=2)
_DISCARDED_ACTION = Check("discarded-action", answers=2, right=2)
_SWAP = Check("swap", answers=2, right=2)
_NINE = Check("nine", answers=3, right=3)

_LAPS_BEFORE_KNOCKING = 2
_LAST_TURN = 12
"""About five minutes of play: the opponent knocks then, and a lesson at the table moves on to its end."""


def opening(players: Sequence[str], real_table: bool, rules: Mapping[str, str]) -> Beverbende:
    """One round by the default rules. Only the choice of cards and deck is kept."""
    kept = {option: rules[option] for option in ("cards", "deck") if option in rules} | {"rounds": "1"}
    if real_table:
        return Beverbende.new(players or ("P1", "P2"), kept | {"starter": "any"})
    learner = players[0] if players else "P1"
    # Both words are the same in all four languages.
    return Beverbende.new((learner, "Robot" if fold(learner) == "coach" else "Coach"), kept)


def dealer(game: Beverbende) -> StagedDealer:
    """The checks' words name these cards. With three cards, each row does without its third."""
    rows = (["8", "7", "9", "2"], ["5", "ruil", "4", "trek2x"])
    dealt = [face for row in rows for face in (*row[: len(game.slots) - 1], row[-1])]
    return StagedDealer(seed=1, top_cards=(*dealt, "1", "2", "spiek", "9", "trek2x", "9", "3", "ruil", "0"))


def opponent(game: Game, player: str, _: random.Random) -> str | None:
    """Shows a card being kept and a swap, and otherwise leaves the learner to win."""
    assert isinstance(game, Beverbende)
    if game.to_move != game.players.index(player):
        return f"{player} knock" if game.turns >= _LAST_TURN else None
    held, slot = game.drawn_card(player), game.slots[-2]
    if held is None:
        return f"{player} draw"
    if game.turns == 1:
        return f"{player} draw keep 2"
    return f"{player} draw " + (f"ruil {slot} {game.players[0]} {slot}" if held == "ruil" else "discard")


def _at(turns: int, holding: str | None = None) -> _When:
    def when(now: _Moment) -> bool:
        return at_rest(now) and (now.game.turns, now.game.drawn_card(now.learners[0])) == (turns, holding)

    return when


def _after(*kinds: type[m.PlayerMove]) -> _When:
    return lambda now: now.played is not None and isinstance(now.played[1], kinds)


def _showing(face: str) -> _When:
    """It came up on the discard pile, so that everyone has seen it."""

    def when(now: _Moment) -> bool:
        seen = at_rest(now) and face in now.asked
        return seen or (
            _playing(now) and now.game.turns + now.game.draws_due > 0 and now.game.deal.top == face
        )

    return when


def _playing(now: _Moment) -> bool:
    return at_rest(now) and now.game.stage is Stage.PLAY


def _scoring(now: _Moment) -> bool:
    return now.coming.kind == "score" if now.coming else now.game.stage is Stage.REVEAL


def _scored(now: _Moment) -> bool:
    return at_rest(now) and bool(now.game.results)


def _welcome(game: Beverbende) -> _Step:
    children = "-children" if game.variant.cards == "3" else ""
    return _Step(f"lesson-beverbende-welcome{children}", pause="lesson-go-on")


def _farewell(game: Beverbende) -> str:
    return "lesson-beverbende-done" + ("-children" if game.variant.cards == "3" else "")


def on_the_screen(game: Beverbende) -> Course[Beverbende]:
    return Course(
        setting_up=(_welcome(game), _Step("lesson-beverbende-box-on-screen", pause="lesson-start")),
        steps=(
            _Step("lesson-taking", Check("take", answers=2, right=2), _at(0), ("take 1", "done")),
            _Step(None, _REORDER, _after(m.Take)),
            _Step("lesson-actions", _DISCARDED_ACTION, _at(2), ("draw",)),
            _Step("term-spiek-means", Check("peek", 2, right=2), _at(2, "spiek"), ("draw spiek 2", "done")),
            _Step(None, Check("draw", answers=2, right=2), _at(4), ("draw",)),
            _Step(
                "term-trek2x-means",
                None,
                _at(4, "trek2x"),
                ("draw trek2x",),
                pause="beverbende-answer-trek2x",
            ),
            _Step(None, Check("discard", answers=2, right=2), _at(4, "9"), ("draw discard",)),
            _Step(None, Check("keep", answers=3, right=2), _at(4, "3"), ("draw keep 2", "done")),
            _Step("lesson-swapped", _SWAP, _after(m.Ruil)),
            _Step("lesson-your-turn", when=_at(6), essential=False),
            _Step("lesson-knock", when=lambda now: at_rest(now) and "knock" in now.asked),
            _Step(None, _NINE, _scoring),
        ),
        over=_scored,
        farewell=_farewell(game),
        words={"other": game.players[-1], "cards": len(game.slots)},
    )


def at_the_table(game: Beverbende) -> Course[Beverbende]:
    knocking_from = min(_LAPS_BEFORE_KNOCKING * len(game.players), _LAST_TURN // 2)
    return Course(
        setting_up=(_welcome(game), _Step("lesson-beverbende-box", pause="lesson-done-that")),
        steps=(
            FIRST_FOUL,
            _Step("lesson-looking", when=_playing, pause="lesson-done-that"),
            _Step("lesson-turn", Check("taken", answers=2, right=1), _playing),
            _Step("lesson-red-cards", when=_playing, essential=False),
            _Step(None, _REORDER, _after(m.Take, m.Keep)),
            _Step("term-spiek-means", when=_showing("spiek")),
            _Step("lesson-swapping", _SWAP, _showing("ruil")),
            _Step("term-trek2x-means", when=_showing("trek2x")),
            _Step(
                "lesson-actions",
                _DISCARDED_ACTION,
                lambda now: _playing(now) and now.game.deal.top in ACTIONS and not now.game.draws_due,
            ),
            _Step("lesson-knock", when=lambda now: _playing(now) and now.game.turns >= knocking_from),
            _Step(None, _NINE, _scoring),
        ),
        over=lambda now: _scored(now) or (_playing(now) and now.game.turns >= 2 * _LAST_TURN),
        farewell=_farewell(game),
        words={"other": game.players[-1], "cards": len(game.slots)},
        too_early=lambda _, event: event.reason == "first-turn",
    )


LESSONS = Lessons(opening, at_the_table, on_the_screen, dealer, opponent)
