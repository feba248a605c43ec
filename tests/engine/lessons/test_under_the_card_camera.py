from tableref.datasets.film.cards.script import Said
from tableref.datasets.film.cards.tables import CardTables
from tableref.engine.beverbende.referee import BeverbendeReferee
from tableref.engine.lessons.lesson import Lesson
from tableref.engine.table import Table
from tableref.models.evaluation.card_games import random_play

from .test_lessons import USUAL_MISTAKES, asks, checks_in, tried_in_turn


def watched(referee, seed):
    play, events = random_play(seed, (), {"rounds": "1"}), []
    referee = referee(BeverbendeReferee(play.opening))
    for t, sight in CardTables(play.table).sights(play.beats()):
        if isinstance(sight, Said):
            events += referee.tell(sight.line)
        else:
            events += referee.see(sight, t) if isinstance(sight, Table) else referee.wait(t)
        while asks(referee):
            events += tried_in_turn(referee)
    return referee, events


def test_the_lesson_follows_a_round_at_the_table_and_leaves_its_record_alone():
    lesson, events = watched(Lesson, seed=1)
    assert lesson.done
    assert set(checks_in(events)) >= USUAL_MISTAKES["beverbende"]
    assert lesson.game.finished
    assert lesson.moves == watched(lambda referee: referee, seed=1)[0].moves
