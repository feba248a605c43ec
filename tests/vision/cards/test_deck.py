import contextlib
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableref.datasets.cards.own_deck import own_deck, scan_of
from tableref.vision.cards import quads
from tableref.vision.cards.deck import BUILT_IN, SIDES, Deck, UnusableDeck
from tableref.vision.cards.matcher import Matcher
from tableref.vision.cards.teaching import learn_scans

GOOD = BUILT_IN.read_bytes()
PICTURE = scan_of(own_deck()["3"])
PLACES = [("format",), ("version",), ("name",), ("faces",), ("faces", "7"), ("faces", "back", "edges")]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def changed(place, value):
    content = part = json.loads(GOOD)
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = value
    return json.dumps(content).encode()


def assert_refused_or_usable(data):
    with contextlib.suppress(UnusableDeck):
        match = Matcher(Deck.from_bytes(data).faces).match(PICTURE, quads.whole_picture(PICTURE))
        assert match.face == "unknown"


def test_the_built_in_deck_has_every_face_and_is_written_as_it_was_read():
    deck = Deck.load(BUILT_IN)
    assert tuple(deck.faces) == SIDES
    assert deck.as_bytes() == GOOD


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (GOOD[:5000], "truncated"),
        (b"[" * 100_000, "not a deck"),
        (b"\xff\xd8\xff\xe0", "not a deck"),
        (GOOD + b" " * 200_000, "too large"),
        (changed(("version",), 2), "newer tableref"),
        (changed(("version",), True), "no version"),
        (changed(("faces",), {}), "lacks 0, 1"),
        (changed(("faces", "ruil", "edges"), "AAAA"), "face ruil"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnusableDeck, match=cause):
        Deck.from_bytes(data)


@settings(max_examples=80)
@given(st.sampled_from(PLACES), ANY_JSON)
def test_any_value_in_any_place_is_refused_or_usable(place, value):
    assert_refused_or_usable(changed(place, value))


@settings(max_examples=80)
@given(st.integers(0, 200) | st.integers(0, len(GOOD)), st.integers(0, 8), st.binary(max_size=8))
def test_any_damage_is_refused_or_usable(at, lost, added):
    assert_refused_or_usable(GOOD[:at] + added + GOOD[at + lost :])


def test_a_descriptor_keeps_neither_brightness_nor_which_side_of_a_line_is_dark():
    scans = {"plain": PICTURE, "dim": PICTURE // 2 + 60, "negative": 255 - PICTURE}
    plain, dim, negative = learn_scans(scans).values()
    assert np.vdot(plain.field, dim.field) > 0.98
    assert np.corrcoef(plain.edges.ravel(), negative.edges.ravel())[0, 1] > 0.999
