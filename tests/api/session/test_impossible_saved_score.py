"""A game that was saved with a paper score that no sheet can give."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tableref.api.session import Session, settings_of, unfinished
from tableref.api.store.record import GameStore
from tableref.engine.transcript import replay

from .sitting import text


def test_it_opens_and_asks_for_that_score_again():
    store = GameStore()
    store.path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(store.path)) as database:
        database.executescript(Path(__file__).with_name("impossible_score.sql").read_text(encoding="utf-8"))
    [(game_id, _, _)] = unfinished(store)
    record = store.open(game_id)
    assert (record.game.finished, record.game.scores_due) == (True, ("Ann",))
    assert replay(record.export()).refusal is None

    heard = []
    session = Session(None, settings_of(record), heard.append, store=store, record=record)
    session.start()
    assert text(heard).endswith("Ann, your score did not stand. Add up your sheet again. Yellow? 0 to 129.")
    for number in (30, 10, 9, 14, 12, 2):
        session.command(str(number))
    assert text(heard).endswith("Final scores: Ann 93, Bas 84. Ann wins!")
    assert (store.open(record.id).game.winners(), list(unfinished(store))) == (("Ann",), [])
