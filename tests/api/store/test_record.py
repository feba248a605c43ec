import sqlite3
from contextlib import closing

import pytest

from tableref.api.store import log
from tableref.api.store.errors import LaterMoveRefused, RecordError
from tableref.api.store.record import GameStore
from tableref.api.words import LANGUAGES, render
from tableref.engine.games import new_game
from tableref.engine.refusal import IllegalMove
from tableref.engine.transcript import replay

from ...engine.playouts import played_out

LINES = [
    "start 5",
    "A sees 1 7",
    "A take 2 out 9",
    "B draw keep 3 out 7",
    "B sees 3 0",
    "A draw keep 2 out 5",
]


@pytest.fixture
def store():
    return GameStore()


@pytest.fixture
def record(store):
    return store.create(new_game("beverbende", ["A", "B"]), LINES)


def saved(record):
    """The public lines, after making sure that a fresh start finds the very same game."""
    resumed = GameStore().open(record.id)
    assert (resumed.game, resumed.moves) == (record.game, record.moves)
    return [str(move) for move in resumed.moves]


def sql(store, *statements):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def failure(action):
    with pytest.raises(RecordError) as caught:
        action()
    assert all(render(caught.value.message, language) for language in LANGUAGES)
    return caught.value.reason


@pytest.mark.parametrize("name", ["clever", "beverbende"])
def test_export_then_import_gives_the_same_state(store, name):
    opening = new_game(name, ["Zoë", "O'Neil;--"])
    game, lines = played_out(opening, 3)
    record = store.create(opening, lines[:-3])
    record.play(*lines[-3:])
    exported = replay(record.export())
    assert saved(record) == lines
    assert store.create(exported.game, exported.moves).game == game


def test_looking_creates_no_file(store):
    assert store.ids() == []
    assert failure(store.open) == "no-games"
    assert not store.path.exists()


def test_games_are_listed_with_the_one_changed_last_first(store, record):
    other = store.create(new_game("clever", ["A"]))
    assert store.ids() == [other.id, record.id]
    record.undo()
    assert store.open().id == record.id


def test_private_looks_are_resumed_but_never_listed_or_exported(store, record):
    assert store.open().game.known_rows("A")["A"][0] == "7"
    assert "sees" not in record.export() + " ".join(saved(record))
    assert replay(record.export()).game == record.game.view()


def test_paper_turns_and_the_table_as_it_lies_replay_and_export(store):
    lines = [
        "A paper sheet",
        "A paper turn white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray pink=4 tray",
        "B pick pink half",
        "B table round 2 throw 2 white=3 field 1 blue=1 tray",
        "roll yellow=1 turquoise=3 brown=5 pink=6",
        "B pick turquoise rows 1 2",
        "A paper score yellow=2 turquoise=2 blue=3 brown=5 pink=5 foxes=1",
    ]
    record = store.create(new_game("clever", ["A", "B"]), lines)
    assert saved(record) == lines
    assert replay(record.export()).game == record.game
    assert [score.total for score in record.game.scores().values()] == [19, 4]


def test_several_moves_are_saved_together_or_not_at_all(record):
    with pytest.raises(IllegalMove):
        record.play("B draw discard 1", "B draw discard 1")
    assert len(saved(record)) == 4


def test_undo_takes_back_any_number_of_moves_with_the_looks_after_them(record):
    assert [str(move) for move in record.undo(2)] == ["B draw keep 3 out 7", "A draw keep 2 out 5"]
    assert saved(record) == ["start 5", "A take 2 out 9"]
    assert (record.game.known_rows("A")["A"][0], record.game.known_rows("B")["B"][2]) == ("7", None)
    record.play("B draw discard 1")
    record.undo(3)
    assert saved(record) == []


@pytest.mark.parametrize("count", [0, -1, 5])
def test_undo_of_moves_that_are_not_there_changes_nothing(record, count):
    assert failure(lambda: record.undo(count)) == "no-such-move"
    assert len(saved(record)) == 4


def test_a_correction_keeps_the_later_moves(record):
    record.correct(2, "A take 2 out 8")
    assert saved(record) == ["start 5", "A take 2 out 8", "B draw keep 3 out 7", "A draw keep 2 out 5"]


def test_a_correction_can_insert_a_late_knock(record):
    record.correct(3, "B draw keep 3 out 7", "B knock")
    assert len(saved(record)) == 5
    assert record.game.stage == "reveal"


def test_a_correction_that_breaks_a_later_move_names_it_and_changes_nothing(record):
    with pytest.raises(LaterMoveRefused) as caught:
        record.correct(1, "start 6")
    assert (caught.value.number, caught.value.refusal.reason) == (4, "card-known")
    assert saved(record)[0] == "start 5"
    assert [str(move) for move in record.correct(1, "start 6", drop_later=True)] == ["A draw keep 2 out 5"]
    assert len(saved(record)) == 3


def test_a_rule_option_can_be_switched_only_if_every_move_stays_legal(record):
    record.change_rules({"knock": "after-lap"})
    record.play("B draw spiek 4")
    assert failure(lambda: record.change_rules({"cards": "3"})) == "later-move-refused"
    assert len(saved(record)) == 5
    assert "option knock=after-lap" in record.export()


def test_the_log_only_grows(store, record):
    before = sql(store, "SELECT * FROM entries")
    record.undo()
    record.correct(1, "start 6")
    now = sql(store, "SELECT * FROM entries")
    assert (now[: len(before)], len(now)) == (before, len(before) + 2)
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(store, "UPDATE entries SET text = ''")


def test_a_deleted_game_leaves_no_looks_behind_and_its_number_is_not_used_again(store, record):
    store.delete(record.id)
    assert b"sees" not in store.path.read_bytes()
    assert store.create(record.game).id != record.id
    assert failure(lambda: record.play("B draw discard 1")) == "no-such-game"
    assert failure(lambda: store.open(10**30)) == "no-such-game"


def test_of_two_writers_only_the_first_moves_and_the_other_catches_up(store, record):
    store.open().play("B draw discard 1")
    assert failure(lambda: record.play("B draw discard 2")) == "changed-elsewhere"
    assert saved(record)[-1] == "B draw discard 1"


def test_a_locked_file_is_reported(store, record, monkeypatch):
    monkeypatch.setattr(log, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert failure(record.undo) == "busy"


def test_a_full_disk_is_reported_and_loses_nothing(store, record, monkeypatch):
    before = store.path.read_bytes()
    with monkeypatch.context() as full:
        full.setattr(log, "_SETTINGS", (*log._SETTINGS, "PRAGMA max_page_count = 1"))
        assert failure(lambda: record.play(*["A sees 1 7"] * 2000, "B draw discard 1")) == "disk-full"
    assert store.path.read_bytes() == before
    record.play("B draw discard 1")
    assert len(saved(record)) == 5


def test_a_data_folder_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "file").write_text("mine")
    assert failure(lambda: GameStore(tmp_path / "file").create(new_game("clever", ["A"]))) == "unreachable"


def rewrite(change):
    return lambda store: store.path.write_bytes(change(store.path.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (rewrite(lambda data: b"my shopping list\n" * 50), "damaged"),
        (rewrite(lambda data: data[: len(data) // 2]), "damaged"),
        (lambda store: sql(store, "PRAGMA user_version = 3"), "newer"),
        (lambda store: sql(store, "PRAGMA application_id = 0", "PRAGMA user_version = 0"), "foreign"),
    ],
    ids=["not-a-database", "cut-short", "newer", "foreign"],
)
def test_a_file_that_cannot_be_trusted_is_reported_and_never_written_to(store, record, spoil, reason):
    spoil(store)
    before = store.path.read_bytes()
    fresh = GameStore()
    for action in (fresh.ids, fresh.open, lambda: fresh.create(record.game), lambda: fresh.delete(record.id)):
        assert failure(action) == reason
    assert store.path.read_bytes() == before


@pytest.mark.parametrize("page", range(1, 7))
def test_a_file_with_a_bad_page_is_never_written_to_and_gives_no_wrong_game(store, record, page):
    rewrite(lambda data: data[: page * 4096] + b"\xff" * 4096 + data[(page + 1) * 4096 :])(store)
    before = store.path.read_bytes()
    fresh = GameStore()
    assert failure(lambda: fresh.create(record.game)) == failure(lambda: fresh.delete(record.id)) == "damaged"
    for read, right in (
        (lambda: fresh.open().game, record.game),
        (fresh.summaries, {record.id: record.summary}),
    ):
        try:
            assert read() == right
        except RecordError as error:
            assert error.reason == "damaged"
    assert store.path.read_bytes() == before


def test_listing_replays_no_game_and_follows_every_change(store, record, monkeypatch):
    other = store.create(new_game("clever", ["A"]))
    record.undo()
    monkeypatch.delattr(log.Log, "entries")
    assert [*store.summaries().items()] == [(record.id, record.summary), (other.id, other.summary)]
    assert [*store.summaries(most=1)] == [record.id]
    assert not any("sees" in move for move in store.summaries()[record.id].moves)


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE summaries SET text = CAST(replace(text, 'out 9', 'out 8') AS BLOB)",
        "UPDATE summaries SET version = 0, resumable = 0",
        "DELETE FROM summaries",
    ],
)
def test_a_summary_that_cannot_be_trusted_is_made_again_once(store, record, spoil, monkeypatch):
    sql(store, spoil)
    assert store.summaries(only_resumable=True) == {record.id: record.summary}
    monkeypatch.delattr(log.Log, "entries")
    assert store.summaries(only_resumable=True) == {record.id: record.summary}


def test_games_without_summaries_are_listed_from_a_locked_file(store, record, monkeypatch):
    sql(store, "DELETE FROM summaries")
    monkeypatch.setattr(log, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert store.summaries() == {record.id: record.summary}


def test_one_changed_byte_that_still_reads_as_a_legal_game_is_noticed(store, record):
    other = store.create(new_game("clever", ["A"]))
    rewrite(lambda data: data.replace(b"out 9", b"out 8"))(store)
    assert failure(lambda: store.open(record.id)) == "game-damaged"
    assert store.open(other.id).game == other.game
    assert store.damaged_ids() == {record.id}


def test_games_can_be_listed_while_the_very_first_one_is_being_written(store):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert store.ids() == []
