"""Speech is slow, so a message may have a shorter form for the ear. The screen always shows it whole."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from .message import AnyOf, Argument, Message, Series

SILENCE = Message("menu-parts", {"parts": ""})


def shortened(whole: Message, short: Message | None = None) -> Message:
    """Shown as `whole`, and said as `short` or not at all."""
    return Message("menu-parts", {"parts": whole}, short or SILENCE)


def explained(thing: str, whole: Message, short: Message | None = None) -> Message:
    """Said as `whole` while `thing` is new to the listener, and then as `short` or not at all."""
    return Message("menu-parts", {"parts": whole}, short or SILENCE, thing)


def only_said(message: Message) -> Message:
    """For what the screen shows in another way, and full detail says in another way."""
    return shortened(SILENCE, message)


def aloud(message: Message, is_new: Callable[[str], bool], obvious: Message | None = None) -> Message:
    """The short form of a message, without any part that is `obvious`."""

    def spoken(part: Message) -> Message | None:
        if part == obvious:
            return SILENCE
        return None if part.explains and is_new(part.explains) else part.short

    return _rewritten(message, spoken)


def in_full(message: Message) -> Message:
    """The message without its short forms, so that it is said as it is shown."""
    return _rewritten(message, lambda _: None)


def one_of(choices: Sequence[Argument]) -> Message:
    """Reads "Yellow, blue or pink", as a sentence."""
    return Message("offer-one-of", {"choices": AnyOf(choices)})


def one_of_the_numbers(numbers: Sequence[int]) -> Message:
    """Reads "2 or 8" or "1 to 5", as a sentence."""
    if len(numbers) > 2 and list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
        return Message("offer-range", {"low": numbers[0], "high": numbers[-1]})
    return one_of(numbers)


def keys_named(choices: Mapping[int, Message]) -> Message:
    """Reads "Press 1 for left, 2 for right", as a sentence."""
    each = [Message("offer-key", {"key": key, "choice": choice}) for key, choice in choices.items()]
    return Message("offer-keys", {"keys": Series(each)})


def _rewritten(message: Message, instead: Callable[[Message], Message | None]) -> Message:
    def rewritten(value: Argument) -> Argument:
        match value:
            case str() | int() | float():
                return value
            case Message():
                return _rewritten(value, instead)
            case Series() | AnyOf():
                return replace(value, items=[*map(rewritten, value.items)])
            case _:
                return [*map(rewritten, value)]

    if other := instead(message):
        return _rewritten(other, instead)
    return Message(message.key, {name: rewritten(value) for name, value in message.arguments.items()})
