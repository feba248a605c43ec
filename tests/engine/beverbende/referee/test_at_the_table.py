"""One rule of the referee at a time, on a table whose cards the test chooses."""

import itertools
from dataclasses import replace
from random import Random

import pytest

from tableref.api.words import LANGUAGES, render
from tableref.datasets.film.cards.moves import Hands
from tableref.datasets.film.cards.script import Reach, Shown
from tableref.datasets.film.cards.tables import CardCamera, CardTables
from tableref.datasets.film.cards.tabletop import Piece, Tabletop, oblong_table
from tableref.engine.beverbende.referee import BeverbendeReferee
from tableref.engine.beverbende.rules import Beverbende
from tableref.engine.refusal import IllegalMove

from ...going_back import gone_back

ANN, BAS, CAS = range(3)
ROWS = ("1 2 3 4", "5 6 7 8", "9 0 ruil spiek")


class Sitting:
    def __init__(self, top="6", seated=True, rules=None):
        opening = Beverbende.new(["Ann", "Bas", "Cas"], {"starter": "any", **(rules or {})})
        self.referee = BeverbendeReferee(opening if seated else None)
        self.table = table = Tabletop(Random(1), oblong_table(3), 4, opening.deck, untidy=1.5)
        self.hands, self._tables, self.events = Hands(Random(1), table), CardTables(table), []
        list(table.shuffle(ANN))
        for seat, row in enumerate(ROWS):
            for slot, face in enumerate(row.split(), 1):
                list(table.deal(ANN, seat, slot))
                table.slots[seat, slot].face = face
        table.draw_pile[-1].face = top
        self.do(ANN, table.draw(ANN), table.discard(ANN), rest=3)

    def do(self, seat, *gestures, rest=2):
        """Gives the events. The hand then leaves, and the table rests."""
        before = len(self.events)
        for gesture in (*gestures, self.table.withdraw(seat, rest)):
            for t, table in self._tables.sights(gesture):
                self.events += self.referee.see(table, t) if table else self.referee.wait(t)
        assert all(
            render(event.message, language) for event in self.events[before:] for language in LANGUAGES
        )
        return self.events[before:]

    def blur(self, camera):
        self._tables.camera = camera

    def cover(self, *places):
        self._tables.under_an_arm = places

    def passing_over(self, seat, piece):
        """The arm covers that card, and does not stop there."""
        camera = self._tables.camera
        self.blur(replace(camera, stop=0))
        yield from self.table.touch(seat, piece, 0)
        self.blur(camera)

    def take(self, seat, slot):
        return self.do(seat, self.table.fetch(seat), self.hands.exchange(seat, slot))

    def draw(self, seat, face, *then, keep=None):
        self.table.draw_pile[-1].face = face
        end = self.hands.exchange(seat, keep) if keep else self.table.discard(seat)
        return self.do(seat, self.table.draw(seat), end, *then)

    def turn_up(self, *seats):
        turned = (self.do(seat, *(self.table.turn_up(seat, slot) for slot in range(1, 5))) for seat in seats)
        return [event for events in turned for event in events]

    def deal_again(self):
        table, spots = self.table, itertools.product(range(3), range(1, 5))
        dealing = (table.deal(ANN, *spot) for spot in spots)
        return self.do(ANN, table.shuffle(ANN), *dealing, table.draw(ANN), table.discard(ANN), rest=3)

    @property
    def lines(self):
        return [str(move) for move in self.referee.moves]


def reasons(events, kind):
    return [event.reason for event in events if event.kind == kind]


@pytest.fixture
def game():
    return Sitting()


@pytest.fixture
def after_a_lap(game):
    game.take(ANN, 2)
    game.draw(BAS, "9")
    game.draw(CAS, "3", keep=1)
    return game


@pytest.fixture
def replacing():
    """The last turn is over, and action cards in the rows are to be replaced."""
    game = Sitting(rules={"action-cards": "replace"})
    for seat in (ANN, BAS, CAS, ANN, BAS, CAS):
        game.draw(seat, str(seat))
    game.referee.tell("Ann knock")
    return game


def test_rows_on_a_dealt_table_become_seats_and_whoever_moves_first_starts():
    game = Sitting(seated=False)
    events = game.take(BAS, 4)
    assert game.lines == ["start 6", "P2 take 4 out 8"]
    assert render(events[-1].message) == "P3's turn. Take the 8, or draw."


def test_a_take_a_discard_and_a_kept_card_are_told_apart(after_a_lap):
    assert after_a_lap.lines[1:] == ["Ann take 2 out 2", "Bas draw discard 9", "Cas draw keep 1 out 9"]


def test_a_take_from_a_twin_is_no_draw_although_the_draw_pile_was_nudged_and_passed_over(after_a_lap):
    game, table = after_a_lap, after_a_lap.table
    pile = table.draw_pile[-1]
    game.do(ANN, table.touch(ANN, pile, 0.5, pushes=True))
    game.do(ANN, table.fetch(ANN), game.passing_over(ANN, pile), game.hands.exchange(ANN, 1))
    assert game.lines[-1] == "Ann take 1 out 1"


def test_a_card_that_was_nudged_before_a_draw_was_not_exchanged(after_a_lap):
    game, table = after_a_lap, after_a_lap.table
    game.do(ANN, table.touch(ANN, table.slots[ANN, 4], 0.5, pushes=True))
    game.draw(ANN, "8")
    assert game.lines[-1] == "Ann draw discard 8"


def test_a_known_card_that_no_hand_has_moved_is_no_foul_wherever_it_turns_up(after_a_lap):
    game, row = after_a_lap, after_a_lap.table.slots
    game.referee.tell("Ann knock")
    row[ANN, 2].face, row[ANN, 3].face = row[ANN, 3].face, row[ANN, 2].face
    events = game.turn_up(BAS, CAS, ANN)
    assert (reasons(events, "foul"), reasons(events, "score")) == ([], ["round-over"])


def test_the_opening_look_and_a_card_at_a_phone_are_no_moves(game):
    game.do(BAS, game.hands.look(BAS, 1, 4, seconds=3))
    game.take(ANN, 2)
    game.do(CAS, game.hands.look(CAS, 2, seconds=5))
    assert game.lines == ["start 6", "Ann take 2 out 2"]
    assert not reasons(game.events, "foul") + reasons(game.events, "unsure")


def test_the_three_actions_are_followed(after_a_lap):
    game = after_a_lap
    game.draw(ANN, "spiek", game.hands.look(ANN, 3, seconds=1))
    game.draw(BAS, "ruil", game.hands.swap(BAS, (BAS, 2), (ANN, 4)))
    assert reasons(game.draw(CAS, "trek2x"), "options") == ["draw-again"]
    game.draw(CAS, "7")
    game.draw(CAS, "4", keep=3)
    assert game.lines[4:] == [
        "Ann draw spiek 3",
        "Bas draw ruil 2 Ann 4",
        "Cas draw trek2x",
        "Cas draw discard 7",
        "Cas draw keep 3 out ruil",
    ]


def test_a_peek_before_its_card_is_discarded_is_no_exchange(after_a_lap):
    game, table = after_a_lap, after_a_lap.table
    table.draw_pile[-1].face = "spiek"
    game.do(ANN, table.draw(ANN), game.hands.look(ANN, 3, seconds=1), table.discard(ANN))
    assert game.lines[-1] == "Ann draw spiek 3"


def test_a_card_that_is_only_nudged_a_while_after_a_spiek_is_asked_about(after_a_lap):
    game = after_a_lap
    game.draw(ANN, "spiek")
    game.do(ANN, game.table.touch(ANN, game.table.slots[ANN, 3], 0.5, pushes=True))
    assert (game.referee.questions[0].topic, game.referee.questions[0].pressing) == ("spiek", True)


def test_a_trek2x_was_left_unused_if_the_next_player_draws(after_a_lap):
    game = after_a_lap
    game.do(BAS, game.hands.look(BAS, 1, 4, seconds=1))
    game.draw(ANN, "trek2x")
    game.draw(BAS, "7")
    assert game.lines[-2:] == ["Ann draw discard trek2x", "Bas draw discard 7"]


def test_a_trek2x_was_left_unused_if_its_player_knocks(after_a_lap):
    game = after_a_lap
    game.draw(ANN, "trek2x")
    game.referee.tell("Ann knock")
    assert game.lines[-2:] == ["Ann draw discard trek2x", "Ann knock"]


def test_a_second_trek2x_with_a_draw_still_due_is_asked_about(after_a_lap):
    game = after_a_lap
    assert not reasons(game.draw(ANN, "trek2x"), "unsure")
    assert reasons(game.draw(ANN, "trek2x"), "unsure") == ["unclear-move"]
    game.referee.tell("Ann draw discard trek2x")
    assert game.lines[-2:] == ["Ann draw trek2x", "Ann draw discard trek2x"]


def test_an_exchange_shows_by_the_hands_stop_when_the_new_card_lies_exactly_as_the_old(after_a_lap):
    game, table = after_a_lap, after_a_lap.table
    stop = table.touch(ANN, table.slots[ANN, 3], 0.3)
    game.do(ANN, table.fetch(ANN), stop, discard_as(table, "3"))
    assert game.lines[-1] == "Ann take 3 out 3"


def discard_as(table, face):
    table.hand[-1].face = face
    yield from table.discard(ANN)


def test_a_late_knock_goes_after_its_turn_and_the_rows_are_scored(after_a_lap):
    game = after_a_lap
    game.draw(ANN, "8")
    game.referee.tell("Cas knock")
    assert game.lines[-2:] == ["Cas knock", "Ann draw discard 8"]
    assert reasons(game.draw(BAS, "7"), "options") == ["reveal"]
    score = next(event for event in game.turn_up(CAS, ANN, BAS) if event.kind == "score")
    assert render(score.message) == "Round 1: Ann 14, Bas 26, Cas 21."


def test_an_action_card_that_is_replaced_by_its_twin_in_the_same_pose_shows_on_the_discard_pile(replacing):
    game, table = replacing, replacing.table
    game.turn_up(ANN, BAS, CAS)
    game.blur(CardCamera(gap=0, shift=0))
    for face in ("ruil", "2"):
        table.draw_pile[-1].face = face
        laid = table.lay(CAS, CAS, 3, face_up=True)
        game.do(CAS, table.draw(CAS), table.lift(CAS, CAS, 3), table.discard(CAS), laid)
    assert game.lines[-2:] == ["Cas replace 3 ruil", "Cas replace 3 2"]


def test_two_replacements_that_come_into_view_at_once_keep_their_order(replacing):
    game, table = replacing, replacing.table
    game.turn_up(ANN, BAS)
    game.do(CAS, *(table.turn_up(CAS, slot) for slot in (4, 3, 2, 1)))
    table.draw_pile[-1].face, table.draw_pile[-2].face = "8", "2"
    game.cover(table.place(CAS, 3), table.place(CAS, 4))
    for slot in (3, 4):
        laid = table.lay(CAS, CAS, slot, face_up=True)
        game.do(CAS, table.draw(CAS), table.lift(CAS, CAS, slot), table.discard(CAS), laid)
    game.cover()
    game.do(CAS)
    assert game.lines[-2:] == ["Cas replace 3 8", "Cas replace 4 2"]


def test_rows_that_are_turned_up_without_a_knock_raise_the_question_who_knocked(after_a_lap):
    game = after_a_lap
    assert reasons(game.turn_up(ANN), "unsure") == ["no-knock"]
    question = game.referee.questions[0]
    assert (question.topic, question.answers[0].line) == ("who-knocked", "Ann knock")


def test_a_knock_that_is_worked_out_from_the_rows_takes_no_move_back(after_a_lap):
    game = after_a_lap
    game.draw(ANN, "8")
    game.turn_up(BAS, CAS, ANN)
    assert game.lines[3:5] == ["Bas knock", "Cas draw keep 1 out 9"]
    assert "taken-back" not in reasons(game.events, "status")


def test_a_round_that_is_gathered_with_a_foul_open_is_scored_and_the_next_one_is_followed(after_a_lap):
    game = after_a_lap
    game.referee.tell("Ann knock")
    game.do(ANN, game.hands.swap(ANN, (ANN, 2), (ANN, 3)))
    assert reasons(game.turn_up(BAS, CAS, ANN), "foul") == ["card-moved"]
    assert reasons(game.deal_again(), "score") == ["round-over"]
    assert not reasons(game.draw(BAS, "4", keep=1), "foul")
    assert game.lines[-1].startswith("Bas draw keep 1")


def test_a_row_is_not_read_while_it_is_being_put_in_order(after_a_lap):
    game = after_a_lap
    game.referee.tell("Ann knock")
    game.do(ANN, game.hands.swap(ANN, (ANN, 2), (ANN, 3)))
    game.turn_up(ANN)
    assert reasons(game.do(ANN, game.hands.swap(ANN, (ANN, 3), (ANN, 2), face_up=True)), "resolved")
    assert game.lines[-1] == "Ann reveal 1 6 3 4"


def test_a_row_that_was_gathered_unseen_is_asked_for(after_a_lap):
    game = after_a_lap
    game.referee.tell("Ann knock")
    game.turn_up(ANN, BAS)
    assert reasons(game.deal_again(), "unsure") == ["unread-round"]
    assert [(each.player, each.pressing) for each in game.referee.questions] == [("Cas", True)]
    assert reasons(game.referee.tell("Cas reveal 3 0 ruil spiek"), "score") == ["round-over"]
    assert game.lines[-1] == f"start {game.table.discards[-1].face}"


def test_a_new_deal_is_noticed_although_the_table_was_never_seen_empty(after_a_lap):
    game, table = after_a_lap, after_a_lap.table
    game.referee.tell("Ann knock")
    game.turn_up(ANN, BAS)
    replaced = (table.lay(ANN, seat, slot) for seat in (ANN, BAS) for slot in range(1, 5))
    assert reasons(game.do(ANN, table.draw(ANN), *replaced), "unsure") == ["unread-round"]


def test_a_move_out_of_turn_is_a_foul_until_it_is_taken_back(after_a_lap):
    game, lines = after_a_lap, after_a_lap.lines
    foul = next(event for event in game.take(BAS, 3) if event.kind == "foul")
    assert (foul.reason, foul.player, len(foul.cards)) == ("row-out-of-turn", "Bas", 2)
    assert game.referee.open_fouls == [foul]
    assert reasons(game.do(BAS, game.hands.take_back(BAS, 3, drawn=False)), "resolved") == ["row-out-of-turn"]
    assert (game.lines, game.referee.open_fouls) == (lines, [])


def test_a_draw_pile_that_is_moved_is_found_again(after_a_lap):
    game, table = after_a_lap, after_a_lap.table
    table.draw_place -= 90j
    for piece in table.draw_pile:
        piece.shown = replace(piece.shown, place=piece.shown.place - 90j)
    game.do(ANN, [Reach(ANN, table.draw_place, table.lying, None, 0.3)])
    assert not reasons(game.draw(ANN, "7", keep=3), "unsure")
    assert game.lines[-1] == "Ann draw keep 3 out 3"


@pytest.mark.parametrize(("side", "fouls"), [("back", ["row-count"]), ("unknown", [])])
def test_only_a_card_of_the_deck_makes_a_row_too_long(after_a_lap, side, fouls):
    game, table = after_a_lap, after_a_lap.table
    table.slots[ANN, 5] = Piece("1", Shown(side, table.place(ANN, 5), 0))
    assert (
        reasons(game.do(ANN, [Reach(ANN, table.place(ANN, 5), table.lying, None, 0.3)], rest=4), "foul")
        == fouls
    )


def test_play_goes_on_from_a_foul_that_is_overruled(after_a_lap):
    game = after_a_lap
    game.take(BAS, 3)
    assert game.referee.overrule()[0].reason == "overruled"
    assert not reasons(game.draw(CAS, "2", keep=2), "foul")
    assert game.lines[-1] == "Cas draw keep 2 out 0"


def test_a_misread_discard_is_corrected_and_a_move_is_undone(game):
    game.take(ANN, 2)
    game.referee.tell("top 7")
    assert game.lines[-1] == "Ann take 2 out 7"
    opening = game.referee.opening
    game.referee, said = gone_back(
        game.referee, lambda moves, notes: BeverbendeReferee(opening, moves, {}, notes)
    )
    assert reasons(said, "status") == ["taken-back"]
    assert game.lines == ["start 6"]


def test_no_move_is_refused_when_nothing_is_in_doubt(after_a_lap):
    with pytest.raises(IllegalMove, match="no-question"):
        after_a_lap.referee.tell("no move")


def test_rows_are_secret_until_the_round_is_over_and_they_are_turned_up(after_a_lap):
    game = after_a_lap
    game.do(ANN, game.table.turn_up(ANN, 1))
    assert sorted(card.face for card in game.referee.secret_cards) == ["1", *["back"] * 11]
    game.do(ANN, game.table.lift(ANN, ANN, 1), game.table.lay(ANN, ANN, 1))
    game.referee.tell("Ann knock")
    game.turn_up(ANN)
    assert [card.face for card in game.referee.secret_cards] == ["back"] * 8
