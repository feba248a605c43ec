"""The two kinds of refusal, and reading a line word by word."""

import unicodedata


class Malformed(Exception):
    """A line outside the grammar: exit status 2."""


class Illegal(Exception):
    """A well-formed line that the rules refuse: exit status 1."""


def require(condition, otherwise):
    if not condition:
        raise Illegal(otherwise)


def folded(text):
    return unicodedata.normalize("NFC", text).casefold()


def one_of(word, choices):
    if word not in choices:
        raise Malformed(f"{word!r} is none of {list(choices)}")
    return word


def number_in(word, lowest, highest):
    if not (word.isascii() and word.isdigit() and lowest <= int(word) <= highest):
        raise Malformed(f"{word!r} is no number from {lowest} to {highest}")
    return int(word)


class Words:
    def __init__(self, line):
        self.left = folded(line).split()

    def take(self):
        if not self.left:
            raise Malformed("the line ends too soon")
        return self.left.pop(0)

    def skip(self, word):
        """Takes the next word only if it is this one."""
        found = self.left[:1] == [word]
        if found:
            self.take()
        return found

    def one_of(self, *choices):
        return one_of(self.take(), choices)

    def number(self, lowest, highest):
        return number_in(self.take(), lowest, highest)

    def player(self, players):
        by_name = {folded(player.name): player for player in players}
        return by_name[self.one_of(*by_name)]

    def setting(self):
        """Takes KEY=VALUE."""
        key, _, value = self.take().partition("=")
        return key, value

    def end(self):
        if self.left:
            raise Malformed(f"{self.left[0]!r} is a word too many")
