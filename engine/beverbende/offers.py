"""Beverbende's valid options, in the fewest words that let a player act."""

from collections.abc import Sequence

from ..brevity import explained, keys_named
from ..message import AnyOf, Message, face_name
from ..questions import NO_KEY
from .cards import ACTIONS
from .fixed_keys import MOVE_KEYS
from .rules import Beverbende


def moves(game: Beverbende, keys: Sequence[int]) -> Message:
    """What a player may do with their turn, given the keys that work."""
    verbs = {key: verb for verb, key in MOVE_KEYS.items() if key in keys}
    names = {key: _name(game, verb) for key, verb in verbs.items()}
    # An action card is drawn too seldom to learn its key. And whether that is still explained would tell
    # the next player at a shared speaker what an earlier one drew.
    if sum(verb in ACTIONS for verb in verbs.values()) == 1:
        return keys_named(names)
    asked = Message("offer-asked", {"choices": AnyOf([*names.values()])})
    return explained(f"beverbende-keys-{max(keys)}", keys_named(names), asked)


def knock(keys: Sequence[int]) -> Message:
    """The question itself says all but the keys."""
    names = {MOVE_KEYS["knock"]: Message("beverbende-answer-knock"), NO_KEY: Message("screen-play-on")}
    return explained("knock-keys", keys_named({key: names[key] for key in keys}))


def _name(game: Beverbende, verb: str) -> Message:
    if verb == "take":
        return Message("beverbende-answer-take", {"face": face_name(game.deal.top)})
    return Message(f"face-{verb}" if verb in ACTIONS else f"beverbende-offer-{verb}")
