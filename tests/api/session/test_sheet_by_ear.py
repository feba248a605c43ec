"""All that a sighted player sees on a kept sheet, and where Beverbende's cards lie."""

import re

import pytest

from tableref.api.words import LANGUAGES
from tableref.datasets.film.cards.tables import CardTables
from tableref.engine.clever.areas import AREAS
from tableref.engine.table import Table
from tableref.models.evaluation.card_games import random_play

from .evenings import Evening
from .sitting import ROLL, first_answers, sit, text


def test_an_area_tells_its_next_points_and_its_bonuses():
    said = text(sit("clever", "entry", ROLL, "Ann pick yellow").command("sheet Ann yellow"))
    assert "The next one scores 4 points in row 1; 2 points in row 2 or 3." in said
    assert "One move away: a turquoise bonus for 5 in row 2." in said
    assert "a fox for 6 in rows 1 and 2" in said


def test_the_whole_sheet_names_the_weakest_areas_and_the_actions_name_every_fox():
    session = sit("clever", "entry", ROLL, "Ann pick yellow")
    whole = text(session.command("sheet Ann"))
    assert "Weakest: turquoise, blue, brown and pink, so a fox is worth 0." in whole
    assert "No joker. One move away: in yellow, a turquoise bonus for 5 in row 2" in whole
    assert text(session.command("sheet Ann actions")).count("a fox for") == 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_part_can_be_read_all_through_a_game(language):
    session = sit("clever", "screen", players=("Ann",), language=language)
    for _ in range(12):
        first_answers(session, 10)
        for part in ("", "actions", *AREAS):
            [said] = session.command(f"sheet Ann {part}")
            assert said.event.reason == "sheet" and not re.search(r"[{}]|\.\.", said.text)


@pytest.mark.parametrize("seed", [1, 2])
def test_each_player_is_led_to_their_own_row_from_the_left_and_to_the_piles_ahead(
    monkeypatch, tmp_path, seed
):
    play = random_play(seed)
    game = Evening(monkeypatch, tmp_path, "beverbende", play.opening.players, rules=play.opening.rules)
    assert game.say("where")[0].event.reason == "no-rows"
    for t, sight in CardTables(play.table).sights(play.beats()):
        if sight is None or isinstance(sight, Table):
            game.see(sight, t)
        if game.session.moves:
            break

    def hour(words, seat):
        return int(re.search(r"at (\d+) o’clock", game.say(f"where {words}", seat)[0].text)[1])

    for seat in play.opening.players:
        assert hour("1", seat) in (10, 11) and hour(play.opening.rules["cards"], seat) in (1, 2)
        assert {hour("pile", seat), hour("discard", seat)} <= {10, 11, 12, 1, 2}
    assert game.say("where 9")[0].event.reason == "no-such-place"
