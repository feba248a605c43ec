"""The rule that the page, phones, the terminal and the number pad share, through the API."""

import pytest


def started_with(client, presses):
    """The moves of a game of Beverbende, whose first question is the card on the discard pile."""
    client.post("/api/game", json={"game": "beverbende", "mode": "entry", "players": ["Ann", "Bas"]})
    for key, at in presses:
        client.post("/api/keys", json={"key": key, "at": at}).raise_for_status()
    return client.get("/api/export").text.splitlines()[1:]


@pytest.mark.parametrize(
    ("presses", "moves"),
    [
        ([("3", 1), ("3", 1.1), ("3", 1.3), ("3", 1.5)], ["start 3"]),
        ([("3", 1), ("3", 2), ("3", 3)], ["start 3", "Ann draw discard 3"]),
        ([("3", None)] * 3, ["start 3", "Ann draw discard 3"]),
        ([("5", 1), ("3", 1.1), ("4", 1.2)], ["start 5", "Ann draw discard 4"]),
        ([("5", 1), ("3", 2), ("1", 3), ("1", 3.1), ("1", 3.2)], ["start 5", "Ann draw discard ruil"]),
        ([("5", 1), ("3", 2), ("4", 3), ("u", 4), ("u", 4.1)], ["start 5"]),
    ],
    ids=["a tremor", "three presses", "a program", "fast typing", "eleven", "undo"],
)
def test_a_double_tap_counts_once(client, presses, moves):
    assert started_with(client, presses) == moves
