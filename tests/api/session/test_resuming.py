"""Stop anywhere and resume: the rest of the game is that of the uninterrupted one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tableref.api.session import Session, settings_of, unfinished
from tableref.api.session.saving import opened
from tableref.api.store.errors import RecordError
from tableref.api.store.log import FORMAT_VERSION
from tableref.api.store.record import GameStore
from tableref.api.words import render
from tableref.datasets.film import CleverPlay
from tableref.datasets.film.cards.script import Said
from tableref.datasets.film.cards.tables import CardTables
from tableref.engine.table import Table
from tableref.models.evaluation.card_games import random_play

from ...engine.clever.players import RULEBOOK, Players
from ...engine.clever.tables import show_play
from .evenings import Evening
from .sitting import PLAYERS, reasons, text

ENTRY, SECOND_ROLL = "Ann pick white as pink half", "roll yellow=2 brown=4"
WITHOUT_A_CAMERA = {
    "Clever on the screen": ("clever", PLAYERS, "screen", {}),
    "Clever entered, with a paper sheet": ("clever", PLAYERS, "entry", {"paper": ("Bas",)}),
    "Clever solo": ("clever", ("Ann",), "entry", {}),
    "Clever's lesson": ("clever", ("Ann",), "screen", {"lesson": True}),
    "Clever's lesson with real dice": ("clever", ("Ann",), "entry", {"lesson": True}),
    "Beverbende on the screen": ("beverbende", PLAYERS, "screen", {}),
    "Beverbende against the coach": ("beverbende", PLAYERS, "screen", {"robots": {"Bas": "easy"}}),
    "Beverbende entered": ("beverbende", PLAYERS, "entry", {}),
    "Beverbende's scores": ("beverbende", PLAYERS, "scores", {"rules": {"rounds": "20"}}),
    "Beverbende's lesson": ("beverbende", ("Ann",), "screen", {"lesson": True}),
}


@pytest.fixture
def evening(monkeypatch, tmp_path_factory):
    return lambda *table, **more: Evening(monkeypatch, tmp_path_factory.mktemp("games"), *table, **more)


def some_number(session, chance):
    asked = session.questions()[0]
    return chance.choice([answer.number for answer in asked.answers] or asked.entry)


def lesson_steps(evening):
    return [said.text for said in evening.heard if said.event.reason == "lesson"]


@pytest.mark.parametrize("way", WITHOUT_A_CAMERA)
def test_a_game_without_a_camera_is_the_same_wherever_it_is_stopped(evening, way):
    seed = len(way)
    *table, settings = WITHOUT_A_CAMERA[way]
    whole, stopped = (evening(*table, seed=seed, **settings) for _ in range(2))
    chance = Random(seed)
    for _ in range(60):
        if not whole.session.questions():
            break
        line = "undo" if chance.random() < 0.1 else str(some_number(whole.session, chance))
        assert reasons(stopped.say(line))[:1] == reasons(whole.say(line))[:1]
        if chance.random() < 0.3:
            stopped.restart()
        assert stopped.saved == whole.saved
        assert [asked[:2] for asked in stopped.asked] == [asked[:2] for asked in whole.asked]
        assert [each.answers for each in stopped.session.questions()] == [
            each.answers for each in whole.session.questions()
        ]
    assert len(whole.saved) > 3
    assert lesson_steps(stopped) == lesson_steps(whole)


def clever_at_the_table(evening, seed, stops, **settings):
    """Plays four turns, and answers nothing."""
    game, stopping = evening("clever", PLAYERS, **settings), Random(seed)

    def between_moves(call, t):
        if stopping.random() < stops:
            game.restart()

    show_play(seed, CleverPlay(Random(seed), 2).turns([None] * 4), game, lambda *_: None, between_moves)
    return game


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("settings", [{}, {"dice_only": True}, {"paper": ("Ann",)}], ids=str)
def test_clever_under_a_camera_is_the_same_wherever_it_is_stopped(evening, settings, seed):
    whole, stopped = (clever_at_the_table(evening, seed, stops, **settings) for stops in (0, 0.5))
    assert "foul" not in {said.event.kind for said in stopped.heard}
    for game in (whole, stopped):
        game.restart("entry")
        while game.asked and game.asked[0][0] != "roll":
            game.say(str(game.session.questions()[0].answers[0].number))
    assert stopped.saved == whole.saved
    assert sum(line.startswith("roll") or " table " in line for line in whole.saved) >= 4


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))])
def test_beverbende_under_a_camera_is_the_same_wherever_it_is_stopped(evening, seed):
    def played(stops):
        play, chance = random_play(seed, rules={"rounds": "1"}), Random(seed)
        game = evening("beverbende", play.opening.players, rules=play.opening.rules)
        at_rest = False
        for t, sight in CardTables(play.table).sights(play.beats()):
            if isinstance(sight, Said):
                game.say(sight.line)
            elif sight is None or isinstance(sight, Table):
                said = game.see(sight, t)
                at_rest = not sight.moving if sight else at_rest
                if at_rest and any(each.kind == "move" for each in said) and chance.random() < stops:
                    game.restart()
        return game

    whole, stopped = played(0), played(0.5)
    assert whole.session.game.finished
    assert stopped.saved == whole.saved


@pytest.fixture
def table(evening):
    """Two kept sheets under a camera. Two throws and a pick have been called, and nothing is answered."""
    players = Players()
    players.referee = players.evening = evening("clever", PLAYERS)
    players.show()
    players.throw(**RULEBOOK)
    players.pick("white")
    players.tray("turquoise", "blue", "pink")
    players.throw(yellow=2, brown=4)
    return players


def test_the_questions_that_a_camera_left_open_are_asked_without_one(table):
    table.pick("yellow", 2)
    game = table.evening
    game.restart("entry")
    assert game.asked[0][:2] == ("entry", "Ann")
    game.say(ENTRY)
    assert game.saved[1:] == [ENTRY, SECOND_ROLL, "Ann pick yellow row 2"]
    assert game.asked[0][0] == "roll"


def test_a_change_of_rules_keeps_the_throws_that_wait(table):
    game = table.evening
    assert "rules-changed" in reasons(game.say("option joker=free"))
    game.say(ENTRY)
    assert game.saved[-1] == SECOND_ROLL
    assert table.pick("brown", 2)[0] == "pick brown"


def test_an_answer_added_to_the_saved_game_keeps_the_throws_that_wait(table):
    game = table.evening
    game._store.open().play(ENTRY)
    game.restart()
    assert game.saved[-1] == SECOND_ROLL


def test_dice_that_were_boxed_meanwhile_cost_no_throw(table):
    game = table.evening
    game.say(ENTRY)
    before, lay = game.saved, dict(table.dice)
    table.dice, game.camera.table = {}, Table()
    game.restart()
    assert "yellow 2, brown 4" in text(game.heard[-4:])
    table.dice = lay
    table.show()
    assert game.saved == before
    assert table.pick("brown", 2)[0] == "pick brown"


def test_throws_during_a_camera_check_do_not_count(table):
    game = table.evening
    game.say(ENTRY)
    before = game.saved
    game.session.pause()
    assert table.throw(yellow=6, brown=6) == []
    table.throw(yellow=2, brown=4)
    game.session.play_on()
    assert table.pick("brown", 2)[0] == "pick brown"
    assert game.saved[: len(before)] == before
    assert not any("reroll" in line or "=6" in line for line in game.saved)


def test_a_paper_seats_unfinished_turn_goes_on_without_the_camera(evening):
    players = Players()
    players.referee = game = evening("clever", PLAYERS, dice_only=True)
    players.show()
    players.throw(**RULEBOOK)
    players.pick("pink")
    game.restart("entry")
    assert game.saved[-1] == "Ann paper pick pink"
    assert "white, yellow, blue and brown" in game.asked[0][2]


def test_a_game_that_went_on_elsewhere_is_saved_apart_and_says_so(evening):
    game = evening("beverbende", PLAYERS, "entry")
    game.say("start 2")
    game._store.open().play("Ann take 1 out 5")
    said = text(game.say("Ann take 2 out 7"))
    assert "Game 1 has gone on somewhere else" in said
    assert "saved as game 2" in said


@pytest.fixture
def released_store(tmp_path):
    """Five games, as release 33437c7 saved them."""
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript((Path(__file__).parent / "games-version-1.sql").read_text())
    return GameStore(tmp_path)


def test_the_games_of_format_version_1_open_whole_and_go_on(released_store):
    exports = {game_id: released_store.open(game_id).export() for game_id in released_store.ids()}
    assert [len(export.splitlines()) for _, export in sorted(exports.items())] == [40, 6, 4, 10, 7]
    assert released_store.summaries() == {
        game_id: released_store.open(game_id).summary for game_id in exports
    }
    for record in opened(released_store, released_store.summaries(only_resumable=True)):
        settings = settings_of(record)
        if settings.mode == "camera":
            continue
        session = Session(None, settings, lambda _: None, store=released_store, record=record)
        session.start()
        count = len(record.snapshot.moves)
        assert released_store.open(record.id).export() == exports[record.id]
        assert reasons(session.command("undo"))[0] == "undone"
        assert len(released_store.open(record.id).snapshot.moves) < count
    with closing(sqlite3.connect(released_store.path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)


def test_a_byte_that_is_no_text_spoils_only_its_own_game(released_store):
    data = released_store.path.read_bytes()
    released_store.path.write_bytes(data.replace(b"Ann take 4 out 8", b"Ann take 4 out \xff"))
    assert {game_id for game_id, _, _ in unfinished(released_store)} == {1, 2, 4, 5}
    with pytest.raises(RecordError) as caught:
        released_store.open(3)
    assert render(caught.value.message, "en").startswith("Game 3 is damaged")
    assert "Ann" not in render(caught.value.message, "en")
