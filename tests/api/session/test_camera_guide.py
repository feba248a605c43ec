import json
from dataclasses import replace

import pytest

from tableref.api.trays import TRAYS, load_tray, save_tray
from tableref.engine.table import Die

from .sitting import SIDE, THROW, HandedTables, in_a_row, pressed, reasons, text, under_a_camera

TRAY = ((0.1, 0.1), (0.25, 0.1), (0.25, 0.3), (0.1, 0.3))


@pytest.fixture
def table(monkeypatch):
    with under_a_camera(monkeypatch, dice_only=True, tray=TRAY) as table:
        yield table


def test_a_die_is_placed_as_seen_from_the_askers_seat(table):
    table.show(in_a_row(THROW, y=0.7))
    near, across = (table.session.command("where white", seat)[0].text for seat in ("Ann", "Bas"))
    assert near.startswith(
        "White 4 lies on the table, at 11 o’clock, about 20 centimetres away. The first from your left."
    )
    assert across.startswith(
        "White 4 lies on the table, at 1 o’clock, about 35 centimetres away. The first from your right."
    )
    assert "guessing" in near
    assert text(table.session.command("where", "Bas")).startswith(
        "On the table, from your left: pink 3, brown 5"
    )


def test_a_die_set_apart_shows_where_a_player_sits(table):
    dice = in_a_row(THROW)
    table.show(dice)
    assert reasons(table.session.command("sit", "Ann")) == ["sit-how"]
    table.show([*dice[:5], replace(dice[5], x=0.95, by_hand=True)])
    assert reasons(pressed(table.session, "*68", "Ann")) == ["seated"]
    assert text(table.session.command("where white", "Ann")).startswith(
        "White 4 lies on the table, at 12 o’clock"
    )


def test_a_pick_by_key_is_guided_to_the_die(table):
    table.show(in_a_row(THROW))
    said = pressed(table.session, "/1")
    guide = next(each for each in said if (each.event.reason or "").startswith("guide-"))
    assert "o’clock" in guide.text


def test_throws_picks_and_fouls_have_their_sounds_and_outdate_the_options(table):
    dice = in_a_row(THROW)
    roll, options = table.show(dice)
    assert (roll.sound, options.topic) == ("throw", "options")
    assert (
        text(table.session.press("+"))
        == "The throw: yellow 5, brown 5, white 4, blue 3, pink 3, turquoise 1."
    )
    dice[5] = replace(dice[5], x=0.9, y=0.2, zone="sheet", by_hand=True)
    pick = table.show(dice)[0]
    assert (pick.sound, "options" in pick.outdates) == ("pick", True)
    dice[1] = replace(dice[1], x=0.15, y=0.2, zone="tray", by_hand=True)
    assert "foul" in [said.sound for said in table.show(dice)]


@pytest.mark.parametrize(("detail", "spoken", "placed"), [("brief", False, False), ("full", True, True)])
def test_the_level_of_detail_decides_what_is_said_of_a_throw(table, detail, spoken, placed):
    table.session.set_detail(detail)
    roll, options = table.show(in_a_row(THROW))
    assert (not options.silent, "from your left" in roll.text) == (spoken, placed)


@pytest.mark.parametrize(
    ("places", "seat", "advice"),
    [
        ([(0.05, 0.5), (0.2, 0.4)], None, "Move the camera left."),
        ([(0.05, 0.5), (0.2, 0.4)], "Bas", "Move the camera right."),
        ([(0.5, 0.04), (0.6, 0.2)], "Ann", "Move the camera away from you."),
        ([(0.05, 0.5), (0.97, 0.4)], None, "Not everything fits. Put the camera higher."),
    ],
)
def test_aiming_help_gives_the_askers_own_directions(table, places, seat, advice):
    table.show([Die(2, colour, x, y, SIDE) for colour, (x, y) in zip(THROW, places, strict=False)])
    assert text(table.session.press("a", seat)) == f"I see 2 dice. {advice}"


def test_aiming_help_goes_on_until_the_camera_is_well_placed(monkeypatch):
    with under_a_camera(monkeypatch, "dice", ()) as table:
        assert text(table.session.press("a")).startswith("I see no dice.")
        aims = [
            [said.text for said in table.show(in_a_row(THROW, y=y)) if said.event.reason == "aim"]
            for y in (0.95, 0.93, 0.5, 0.95)
        ]
    assert aims == [
        ["I see 6 dice. Move the camera towards you."],
        [],
        ["I see 6 dice. The camera is well placed."],
        [],
    ]


def test_small_dice_and_a_tray_out_of_view_are_warned_of_once(table):
    table.told_tray = tuple((x - 0.2, y) for x, y in TRAY)
    small = [replace(die, size=0.015) for die in in_a_row(THROW)]
    assert reasons(table.show(small))[-2:] == ["dice-too-small", "tray-out-of-view"]
    assert [reason for reason, _ in table.session.camera_advice()] == ["dice-too-small", "tray-out-of-view"]
    assert "dice-too-small" not in reasons(table.show([replace(die, y=0.7, value=2) for die in small]))


@pytest.mark.parametrize("live", [True, False])
def test_a_learned_tray_is_stored_for_a_live_camera_only(monkeypatch, live):
    monkeypatch.setattr(HandedTables, "live", live)
    with under_a_camera(monkeypatch) as table:
        table.learned_tray = TRAY
        table.show(in_a_row(THROW))
    with under_a_camera(monkeypatch) as table:
        assert table.recalled_tray == (TRAY if live else None)
    assert TRAYS.file.exists() == live


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1, "trays": 3}', '{"version": "x"}'])
def test_a_damaged_tray_file_is_done_without_and_replaced(content):
    TRAYS.file.write_text(content)
    assert load_tray("0") is None
    save_tray("rtsp://ann:secret@camera", TRAY)
    assert load_tray("rtsp://ann:secret@camera") == TRAY
    assert "secret" not in TRAYS.file.read_text()


def test_a_newer_tray_file_is_left_as_it_is():
    TRAYS.file.write_text(newer := json.dumps({"version": 2, "trays": {}}))
    save_tray("0", TRAY)
    assert (TRAYS.file.read_text(), load_tray("0")) == (newer, None)


def test_a_foul_that_another_rule_allows_is_mended_by_switching(monkeypatch):
    throw = {**THROW, "blue": 3, "white": 4}
    with under_a_camera(monkeypatch, tray=TRAY, rules={"blue-seven": "never"}) as table:
        dice = in_a_row(throw)
        table.show(dice)
        dice[3] = replace(dice[3], x=0.9, y=0.2, zone="sheet", by_hand=True)
        assert "pick-fits-nowhere" in reasons(table.show(dice))
        assert table.session.questions()[0].topic == "switch-rule"
        table.session.press("1")
        table.show(dice)
        assert (table.session.game.rules["blue-seven"], table.session.fouls) == ("always", [])
        table.session.press("1")
        assert str(table.session.moves[-1]) == "Ann pick blue left"
