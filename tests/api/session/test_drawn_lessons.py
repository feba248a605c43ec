"""What the drawn table shows while a lesson speaks, and while the coach plays."""

import pytest

from tableref.api.server.views.play import play_view

from .sitting import sit, text

ROUND_1 = {"yellow 1 2", "turquoise 1 2", "turquoise 2 2", "blue right 1"}
BROWN = {*ROUND_1, "yellow 2 3", "brown 1"}
JOKER = {*BROWN, "brown 2", "yellow 3 3"}
# By the last words that the lesson has said: the dice in hand, those on the tray, and the marks on the sheet.
CLEVER = {
    "Welcome": ("", "", set()),
    "Today I roll": ("", "", set()),
    "Which die do you pick first": ("white 4 yellow 2 turquoise 2 blue 3 brown 5 pink 6", "", set()),
    "the same number": ("white 4 yellow 2 turquoise 2 blue 3 brown 5 pink 6", "", set()),
    "now take turquoise 2": ("white 3 turquoise 2 blue 5 brown 4 pink 6", "", {"yellow 1 2"}),
    "Blue shows 3, and white 5": ("white 5 blue 3 brown 1 pink 4", "", ROUND_1 - {"blue right 1"}),
    "all six are thrown": ("", "", ROUND_1),
    "yellow 3 from the tray": ("", "yellow 3 turquoise 1 pink 2", ROUND_1),
    "You take brown 1": ("white 4 yellow 5 turquoise 6 blue 6 brown 1 pink 3", "", BROWN - {"brown 1"}),
    "Yellow 6, blue 5 and pink 3": ("white 5 yellow 6 turquoise 6 blue 5 pink 3", "", BROWN),
    "Yellow shows 1": ("yellow 1 turquoise 4 blue 2", "pink 3", {*BROWN, "brown 2"}),
    "Yours is blue": ("", "turquoise 4 blue 2 pink 3", JOKER),
    "pink is still empty": ("", "turquoise 4 blue 2 pink 3", {*JOKER, "blue left 1"}),
    "pick a die from the tray": ("", "turquoise 1 brown 3 pink 2", {*JOKER, "blue left 1", "pink 1"}),
    "two foxes": ("", "", {*JOKER, "blue left 1", "pink 1", "pink 2"}),
}
# The learner's open cards by index; the top discard, if it is laid ready; and the card in hand.
BEVERBENDE = {
    "Ready?": ({}, None, None),
    "Today I deal": ({}, None, None),
    "Where do you put the 1": ({0: "8", -1: "2"}, "1", None),
    "discards 8": ({}, "8", None),
    "An action card lies on the discard pile": ({}, "ruil", None),
    "Peek lets you": ({}, "ruil", "spiek"),
    "In place 2: 7": ({1: "7"}, "9", None),
    "Draw twice gives": ({}, "9", "trek2x"),
    "with this 9": ({}, "trek2x", "9"),
    "where your 7 is": ({}, "9", "3"),
    "You have a new card": ({}, "ruil", None),
    "on your own": ({}, "ruil", None),
    "Then knock": ({}, "0", None),
    "each card counts": ({}, None, None),
}
OWN_MOVES = {
    "Yellow shows 1": ["pick yellow joker 3"],
    "Yours is blue": ["bonus blue 6 left"],
    "pick a die from the tray": ["pick pink half"],
    "on your own": ["draw", "draw discard"],
    "Then knock": ["knock"],
}


def stops(session, script):
    """Takes the lesson, and gives each step's expected table while that step waits for the learner."""
    for words, expected in script.items():
        assert words in text(session.heard)
        yield expected
        for line in OWN_MOVES.get(words) or [str(answer.number) for answer in session.questions()[0].answers]:
            session.heard.clear()
            mistaken = any(said.event.reason == "lesson-mistake" for said in session.command(line))
            if not mistaken and words not in OWN_MOVES:
                break
    assert "lesson-done" in [said.event.reason for said in session.heard]


def test_clevers_drawn_table_agrees_with_every_step_of_the_lesson():
    session = sit("clever", "screen", players=("Ann",), lesson=True)
    for expected in stops(session, CLEVER):
        view = play_view(session, None).clever
        in_hand, on_tray = (
            " ".join(f"{die.colour} {die.value}" for die in view.dice if die.place == place and die.value)
            for place in ("loose", "tray")
        )
        assert (in_hand, on_tray, {*view.sheets["Ann"].crossed, *view.sheets["Ann"].written}) == expected


@pytest.mark.parametrize("cards", [4, 3])
def test_beverbendes_drawn_table_agrees_with_every_step_of_the_lesson(cards):
    session = sit("beverbende", "screen", players=("Ann",), lesson=True, rules={"cards": str(cards)})
    for faces, top, drawn in stops(session, BEVERBENDE):
        view = play_view(session, None).beverbende
        shown = {at: face for at, face in enumerate(view.rows.get("Ann", ())) if face}
        assert shown == {at % cards: face for at, face in faces.items()}
        assert not any(view.rows.get("Coach", ()))
        assert (view.top, view.drawn) == (top or view.top, drawn)


@pytest.mark.parametrize("seed", range(12))
def test_the_opening_cards_stay_in_view_when_the_coach_moves_first(seed):
    session = sit("beverbende", "screen", players=("Bot", "Ann"), robots={"Bot": "easy"}, seed=seed)
    assert session.game.turns == 1
    swapped = {int(str(move)[-1]) for move in session.moves if " ruil " in str(move) and "Ann" in str(move)}
    shown = {slot for slot, face in enumerate(session.known_rows()["Ann"], 1) if face}
    assert shown == {1, 4} - swapped
    session.command("draw")
    assert not any(session.known_rows()["Ann"])


def test_the_last_to_look_at_a_shared_screen_sees_their_cards_although_the_coach_has_moved():
    session = sit("beverbende", "screen", players=("Bot", "Ann", "Bas"), robots={"Bot": "easy"})
    for line in ("Ann look", "hide", "Bas look"):
        session.command(line)
    rows = session.known_rows()
    assert (session.game.turns, session.showing()) == (1, "Bas")
    assert ([bool(face) for face in rows["Bas"]], any(rows["Ann"])) == ([True, False, False, True], False)
