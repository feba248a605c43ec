import random
from collections import Counter

import pytest

from tableref.api.words import LANGUAGES
from tableref.engine.beverbende.moves import Sees
from tableref.engine.clever.moves import PaperSheet
from tableref.engine.games import new_game
from tableref.engine.hosting.dealer import Dealer
from tableref.engine.hosting.referee import ScreenReferee
from tableref.engine.refusal import Refusal
from tableref.engine.transcript import replay, write

from ..answering import all_words, answered, labels, played_through, random_robot, said
from ..positions import roll

TABLES = [
    ("clever", "A", "", {}),
    ("clever", "AB", "B", {"pass": "stuck"}),
    ("clever", "ABCD", "AC", {}),
    ("beverbende", "AB", "B", {}),
    ("beverbende", "ABC", "A", {"action-cards": "replace", "take-action": "no", "cards": "3"}),
    ("beverbende", "ABCD", "", {"starter": "any", "knock": "after-lap", "rounds": "2"}),
]


def screen(game, players, robots="", rules=None, seed=1, moves=()):
    dealer = None if seed is None else Dealer(seed)
    seats = dict.fromkeys(robots, random_robot)
    return ScreenReferee(new_game(game, list(players), rules), moves, dealer, seats)


def started(*arguments, **more):
    referee = screen(*arguments, **more)
    referee.wait(0.0)
    return referee


def refused(referee, line):
    before = referee.moves
    with pytest.raises(Refusal) as caught:
        referee.tell(line)
    assert referee.moves == before
    return caught.value.reason


@pytest.mark.parametrize("seed", [1, None])
@pytest.mark.parametrize(("game", "players", "robots", "rules"), TABLES)
def test_a_whole_game_is_played_by_numbers_and_its_record_is_legal(game, players, robots, rules, seed):
    referee = screen(game, players, robots if seed or game == "clever" else "", rules, seed)
    events = played_through(referee, random.Random(3))
    checked = replay(write(referee.game, referee.moves))
    assert (checked.refusal, checked.game.finished) == (None, True)
    assert checked.game.scores() == referee.game.scores()
    assert (events[-1].kind, events[-1].reason) == ("score", "game-over")
    assert len({said(events, language) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(("game", "players", "robots", "rules"), TABLES[1::2])
def test_a_resumed_game_goes_on_as_it_would_have(game, players, robots, rules):
    referee, chance = started(game, players, robots, rules), random.Random(6)
    for _ in range(7):
        answered(referee, chance)
    resumed = started(game, players, robots, rules, moves=referee.moves)
    assert resumed.moves == referee.moves
    for each in (referee, resumed):
        played_through(each, random.Random(6))
    assert resumed.moves == referee.moves


@pytest.mark.parametrize(("game", "players", "robots", "rules"), TABLES)
def test_every_question_has_words_in_every_language(game, players, robots, rules):
    referee, chance = started(game, players, robots, rules), random.Random(8)
    for language in LANGUAGES * 2:
        assert all(all_words(question, language) for question in referee.questions)
        if referee.questions:
            answered(referee, chance)


def test_the_dealers_dice_are_fair():
    counts = Counter(n for turn in range(1000) for n in Dealer(4).dice("abcdef", turn, 0).values())
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        ("clever", roll("666666"), "dealer-does-that"),
        ("clever", "B pass", "robot-seat"),
        ("clever", "A done", "nothing-on-offer"),
        ("beverbende", "A sees 2 0", "dealer-does-that"),
        ("beverbende", "A look", "look-once"),
        ("beverbende", "A draw spiek 2", "draw-first"),
        ("beverbende", "A take", "word-missing"),
        ("beverbende", "start", "knock-due"),
    ],
)
def test_nobody_plays_for_the_dealer_or_a_robot(game, line, reason):
    assert refused(started(game, "AB", "B"), line) == reason


def test_a_turn_closes_by_itself_unless_an_extra_die_is_on_offer():
    referee = started("clever", "AB", seed=None)
    for player, other in ("AB", "BA", "AB"):
        referee.tell(roll("111116"))
        assert "on the tray" in said(referee.tell(f"{player} pick pink half"))
        while referee.questions[0].topic == "bonus":
            referee.tell(str(referee.game.options()[0]))
        referee.tell(f"{other} pass")
    assert [(each.topic, each.player) for each in referee.questions] == [("extra", "A"), ("extra", "B")]
    referee.tell("A done")
    assert referee.game.turn.number == 2
    assert "B's turn" in said(referee.tell("B done"))


def test_a_player_sees_the_outer_cards_in_private_and_a_robots_are_never_said():
    referee = screen("beverbende", "AB", "B")
    looks = [event for event in referee.wait(0.0) if event.reason == "sees"]
    assert [(event.player, event.private, event.line) for event in looks] == [("A", True, None)] * 2
    assert [(m.player, m.slot) for m in referee.moves if m.private] == [
        ("A", 1),
        ("A", 4),
        ("B", 1),
        ("B", 4),
    ]


def test_people_who_share_a_screen_ask_for_their_look():
    referee = started("beverbende", "AB")
    assert refused(referee, "A draw") == "look-first"
    assert {event.player for event in referee.tell("B look")} == {"B"}
    assert [(each.topic, each.player) for each in referee.questions] == [("look", "A")]


def test_a_face_that_a_player_names_is_not_believed():
    referee = started("beverbende", "AB", "B")
    seen = referee.game.known_rows("A")["A"][0]
    referee.tell(f"A take 1 out {'0' if seen != '0' else '1'}")
    assert referee.game.deal.top == seen


def test_a_drawn_card_must_be_used_and_only_as_what_it_is():
    referee = started("beverbende", "AB", "B")
    referee.tell("A draw")
    wrong = "spiek 1" if referee.game.drawn_card("A") == "trek2x" else "trek2x"
    assert referee.questions[0].private
    assert [refused(referee, f"A {line}") for line in ("draw", "take 1", f"draw {wrong}")] == [
        "already-drawn",
        "already-drawn",
        "other-card-drawn",
    ]


def test_a_robot_waits_for_a_persons_knock():
    referee = started("beverbende", "AB", "B", {"rounds": "1"})
    referee.tell("A take 2")
    assert labels(referee.questions[0]) == ["knock", "play on"]
    referee.tell("A knock")
    assert referee.game.finished


def test_the_deck_holds_out_through_reshuffles():
    referee = started("beverbende", "AB")
    referee.tell("A look")
    referee.tell("B look")
    for player in "AB" * 60:
        referee.tell(f"{player} draw")
        referee.tell(f"{player} draw discard")
    drawn = [move.face for move in referee.moves if isinstance(move, Sees) and move.slot is None]
    assert Counter(drawn[:57]) <= Counter(referee.game.deck)
    assert drawn[57:113] != drawn[:56]
    assert Counter(drawn[57:114]) == Counter([referee.moves[0].face, *drawn[:56]])


def test_a_record_of_other_cards_is_refused():
    with pytest.raises(Refusal, match="other-deal"):
        screen("beverbende", "AB", "B", seed=2, moves=started("beverbende", "AB", "B").moves)


@pytest.mark.parametrize(
    ("robots", "seed", "reason"), [("AB", 1, "robots-only"), ("B", None, "needs-dealer")]
)
def test_robots_need_a_person_and_in_beverbende_a_dealer(robots, seed, reason):
    with pytest.raises(Refusal, match=reason):
        screen("beverbende", "AB", robots, seed=seed)


def test_paper_seats_only_pick_and_give_their_points_at_the_end():
    referee = screen("clever", "AB", seed=None, moves=[PaperSheet("A"), PaperSheet("B")])
    referee.wait(0.0)
    chance = random.Random(1)
    while not referee.game.finished:
        answered(referee, chance)
    first, second = (question.answers[0] for question in referee.questions)
    assert said(referee.tell(first.filled("666562"))) == "A has 39, of which 10 for the foxes."
    assert "A 39, B 29. A wins!" in said(referee.tell(second.filled("666560")))
