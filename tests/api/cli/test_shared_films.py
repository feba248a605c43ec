"""Each film of a bad room is recorded as it was played, with no foul and no question answered."""

import json

import pytest

from tableref.api.store.record import GameStore

pytestmark = pytest.mark.slow

ROOMS = ("black-bars", "focus-hunts", "head-shadow", "led-bands", "mirrored", "table-wobbles")


def watched(run_tableref, film, game, play, *flags):
    knock = f"@{play['knock']['t']} {play['knock']['line']}\n" if play.get("knock") else ""
    players = ",".join(play["players"])
    done = run_tableref(
        "watch", "--source", film, "--game", game, "--players", players, "--json", *flags, input=knock
    )
    calls = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0 and "foul" not in [call["kind"] for call in calls]
    return calls


@pytest.mark.parametrize("name", ["beverbende", "sweeping-hand", *(f"beverbende-{room}" for room in ROOMS)])
def test_beverbende(run_tableref, shared_data, name):
    films = shared_data / "films"
    play = json.loads((films / f"{name if name == 'sweeping-hand' else 'beverbende'}.json").read_text())
    watched(run_tableref, films / f"{name}.mp4", "beverbende", play)
    rows = [f"{player} reveal {' '.join(row)}" for player, row in play.get("rows", {}).items()]
    moves, recorded = [move["line"] for move in play["moves"]], [*map(str, GameStore().open().moves)]
    assert (recorded[: len(moves)], sorted(recorded[len(moves) :])) == (moves, sorted(rows))


@pytest.mark.parametrize("name", ["clever", "clever-head-shadow"])
def test_clever(run_tableref, shared_data, name):
    films = shared_data / "films"
    play = json.loads((films / "clever.json").read_text())
    calls = watched(run_tableref, films / f"{name}.mp4", "clever", play, "--dice-only")
    throws = [
        {die["colour"]: die["value"] for die in call["dice"]} for call in calls if call["kind"] == "roll"
    ]
    picks = [call["dice"][0]["colour"] for call in calls if call["kind"] == "pick"]
    assert (throws, picks) == (
        [each["dice"] for each in play["throws"]],
        [each["colour"] for each in play["picks"]],
    )


def test_another_deck_is_named_once_and_nothing_is_recorded(run_tableref, shared_data):
    film = shared_data / "films" / "sweeping-hand.mp4"
    calls = watched(run_tableref, film, "beverbende", {"players": ["P1", "P2"]}, "--deck", "(demo)")
    assert [call.get("reason") for call in calls].count("other-deck") == 1
    assert "move" not in [call["kind"] for call in calls]
