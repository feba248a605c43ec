"""Clever's valid options, in the fewest words that let a player act. Each is given the keys that work."""

from collections.abc import Collection, Sequence

from ..brevity import explained, keys_named, one_of, one_of_the_numbers, only_said
from ..menus import sentences
from ..message import AnyOf, Message, Series, colour_name
from ..questions import NO_KEY
from .areas import AREAS
from .fixed_keys import COLOUR_KEYS, JOKER_KEY, REROLL_KEY, WAY_KEYS

_ACTIONS = {JOKER_KEY: Message("clever-offer-joker"), REROLL_KEY: Message("clever-answer-reroll")}


def keys_explained() -> Message:
    """The fixed keys, for those who have not heard them yet."""
    named = {key: colour_name(colour) for colour, key in COLOUR_KEYS.items()}
    named |= {**_ACTIONS, NO_KEY: Message("clever-answer-pass")}
    each = Series([Message("clever-offer-key", {"key": key, "name": name}) for key, name in named.items()])
    return only_said(explained("clever-keys", Message("clever-offer-keys", {"keys": each})))


def dice(called: Sequence[str], keys: Collection[int]) -> Message:
    """`called` are the dice as the player has heard them. Passing is said only as a last resort."""
    actions = [name for key, name in _ACTIONS.items() if key in keys]
    fitting = _colours(called, keys)
    if fitting is None and NO_KEY in keys:
        actions.append(Message("clever-answer-pass"))
    if fitting is None:
        return sentences(Message("screen-nothing-fits"), Message("offer-asked", {"choices": AnyOf(actions)}))
    return sentences(fitting, Message("clever-offer-or", {"actions": AnyOf(actions)}) if actions else None)


def areas(keys: Collection[int]) -> Message:
    return sentences(_colours(AREAS, keys))


def rows(keys: Sequence[int]) -> Message:
    """`NO_KEY` does without a further cross."""
    enough = explained("no-more-rows", keys_named({NO_KEY: Message("clever-answer-no-more")}))
    free = one_of_the_numbers([key for key in keys if key != NO_KEY])
    return sentences(free, enough if NO_KEY in keys else None)


def ways(area: str, _keys: Collection[int]) -> Message:
    """The question itself names both ways into blue or pink."""
    both = ("left", "right") if area == "blue" else ("half", "times")
    return explained(
        f"ways-{area}", keys_named({WAY_KEYS[way]: Message(f"clever-way-{way}") for way in both})
    )


def _colours(called: Sequence[str], keys: Collection[int]) -> Message | None:
    """Those that fit or those that do not, whichever is the shorter list. None if none does."""
    fitting = [colour for colour, key in COLOUR_KEYS.items() if key in keys]
    if not fitting:
        return None
    lacking = [colour_name(colour) for colour in called if colour not in fitting]
    if not lacking and len(called) > 1:
        return Message("clever-offer-all", {"count": len(called)})
    # "All but" is two words more.
    if lacking and len(lacking) + 2 <= len(fitting):
        return Message("clever-offer-all-but", {"colours": lacking})
    names = [colour_name(colour) for colour in called if colour in fitting]
    return one_of(names) if names[1:] else Message("clever-offer-only", {"colour": names[0]})
