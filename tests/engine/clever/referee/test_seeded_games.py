"""Thousands of random turns, given to the referee as tables."""

from collections import Counter
from random import Random

import pytest

from tableref.api.words import LANGUAGES, render
from tableref.datasets.film import FOULS, NO_FOULS, CleverPlay
from tableref.engine.clever.moves import PaperSheet
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.clever.rules import Clever

from ..tables import CAMERAS, show_play

NAMES = ("Ann", "Bas", "Cas", "Dee")


def referee_game(seed, fouls, no_fouls=(), players=None, **camera):
    """The calls that were due, and the events that came."""
    names, events = NAMES[: players or seed % 4 + 1], []
    referee = CleverReferee(Clever.new(names), [*map(PaperSheet, names)])
    actions = CleverPlay(Random(seed), len(names), no_fouls).turns(fouls)
    cues = show_play(seed, actions, referee, lambda said, _: events.extend(said), **camera)
    return [cue.call for cue in cues], events


def named(dice):
    return frozenset((die.colour, die.value) for die in dice)


def tally(kind, due, events):
    """How many calls were due, how many of them came, and how many others came."""
    wanted = Counter((call.reason, call.dice) for call in due if call.kind == kind)
    got = Counter(
        (event.reason, named(event.dice) if kind != "resolved" else frozenset())
        for event in events
        if event.kind == kind
    )
    return Counter(due=wanted.total(), right=(wanted & got).total(), extra=(got - wanted).total())


def totals(games, kind):
    return sum((tally(kind, *game) for game in games), Counter())


@pytest.mark.slow
@pytest.mark.parametrize("camera", CAMERAS)
def test_plain_legal_play_is_followed_and_never_a_foul(camera):
    games = [referee_game(seed, [None] * 6, **CAMERAS[camera]) for seed in range(1000, 1050)]
    rolls, picks = totals(games, "roll"), totals(games, "pick")
    assert totals(games, "foul")["extra"] == 0
    assert rolls["right"] >= 0.99 * rolls["due"]
    assert picks["right"] >= 0.95 * picks["due"]


@pytest.mark.slow
@pytest.mark.parametrize("case", NO_FOULS)
def test_what_is_no_foul_is_not_called_one(case):
    games = [referee_game(seed, [None] * 4, [case]) for seed in range(1000, 1025)]
    assert totals(games, "foul")["extra"] == 0


@pytest.mark.slow
def test_mishaps_on_top_of_each_other_hardly_ever_look_like_a_foul():
    games = [referee_game(seed, [None] * 4, NO_FOULS) for seed in range(1000, 1100)]
    assert totals(games, "foul")["extra"] <= 2


@pytest.mark.parametrize("foul", FOULS)
def test_a_planted_foul_is_called_with_its_dice_and_resolved(foul):
    players = 1 if foul == "wrong-solo-tray" else 2
    games = [referee_game(seed, [foul] * 2, players=players) for seed in range(1000, 1050)]
    called, resolved = totals(games, "foul"), totals(games, "resolved")
    assert called["due"] >= 40
    # A wrongly thrown die that lands where it lay, with the number it had, cannot be told from a nudge.
    assert (
        min(called["right"], resolved["right"])
        >= (0.9 if foul == "lower-die-thrown" else 0.95) * called["due"]
    )


def test_every_sentence_exists_in_every_language():
    games = [referee_game(seed, [foul] * 2, NO_FOULS) for seed in range(4) for foul in FOULS]
    messages = {event.message.key: event.message for _, events in games for event in events}
    assert len(messages) > 20
    for message in messages.values():
        assert len({render(message, language) for language in LANGUAGES}) > 1
