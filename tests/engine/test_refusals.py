"""One case for every reason code, with its kind of refusal and a sentence in each language."""

import re
from pathlib import Path

import pytest

from tableref.api.words import LANGUAGES, catalogue_files, render
from tableref.engine.clever.areas import Blue, Brown, Pink, Turquoise, Yellow
from tableref.engine.clever.sheet import Track
from tableref.engine.games import GAMES
from tableref.engine.refusal import AmbiguousMove, IllegalMove, MalformedLine
from tableref.engine.transcript import MAX_LINES, MalformedTranscript, replay

from .positions import beverbende, clever, roll

THROWN = roll("164454")
OVER = f"{THROWN}; A pick yellow;"
SOLO = f"{OVER} next; {roll('123456')}"
LYING = "white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray"
PLAYED = "start 5; A take 1 out 6;"
KNOCKED = f"{PLAYED} A knock; B draw discard 7;"
REVEALED = f"{KNOCKED} A reveal 5 ruil 1 1; B reveal 2 2 2 2"
REPLACE = {"action-cards": "replace"}

MALFORMED = {
    "no-game": "# nothing",
    "game-unknown": "chess A B",
    "player-count": "beverbende A",
    "name-too-long": "clever " + "A" * 65,
    "name-not-a-word": "clever A, B",
    "name-reserved": "clever Next",
    "name-twice": "clever Zoë ZOE\u0308",
    "option-form": "clever A\noption joker=free pass=stuck",
    "option-unknown": "clever A\noption cards=3",
    "option-value": "beverbende A B\noption rounds=21",
    "option-late": "beverbende A B\nstart 1\noption rounds=2",
    "line-too-long": "clever A\nroll " + "9" * 5000,
    "too-many-lines": "clever A" + "\n" * MAX_LINES + "next",
    "word-unexpected": "clever A\nB pass",
    "word-missing": "clever A\nA pick",
    "number-out-of-range": "clever A\nA bonus blue 1",
    "die-twice": "clever A\nroll pink=1 pink=1",
    "as-missing": "clever A\nA pick white half",
    "as-misplaced": "clever A\nA pick pink as pink half",
    "rows-not-rising": "clever A\nA pick turquoise rows 2 2",
}

ILLEGAL = {
    "game-over": (beverbende(REVEALED, rules={"rounds": "1"}), "start 1"),
    "roll-due": (clever(), "A pass"),
    "roll-wrong-dice": (clever(), roll("11111.")),
    "no-roll-left": (clever(OVER), THROWN),
    "pick-due": (clever(THROWN), THROWN),
    "rolls-over": (clever(OVER), "A pick pink"),
    "rolls-not-over": (clever(THROWN), "B pick pink"),
    "already-picked": (clever(OVER + "B pass"), "B pick pink"),
    "passive-due": (clever(OVER, "ABC"), "next"),
    "die-not-rolled": (clever(f"{THROWN}; A pick pink; {roll('.1111.')}"), "A pick white as pink half"),
    "tray-first": (clever(OVER), "B pick yellow"),
    "pass-not-stuck": (clever(THROWN, rules={"pass": "stuck"}), "A pass"),
    "place-due": (clever(SOLO, "A"), "A pick pink"),
    "place-not-due": (clever(THROWN, "A"), "place tray=white,blue,pink fields=yellow,turquoise,brown"),
    "place-die-missing": (clever(SOLO, "A"), "place tray=white,white,yellow fields=blue,brown,pink"),
    "place-tray-higher": (clever(SOLO, "A"), "place tray=white,yellow,blue fields=turquoise,brown,pink"),
    "bonus-waiting": (clever(waiting=("any", "pink")), THROWN),
    "no-bonus": (clever(), "A bonus pink 1"),
    "reroll-not-active": (clever(THROWN), "B reroll"),
    "no-reroll": (clever(f"{THROWN}; A reroll; {THROWN}"), "A reroll"),
    "no-extra": (clever(OVER), "A extra pink"),
    "extra-too-early": (clever(OVER, extra=Track(1)), "B extra pink"),
    "extra-die-used": (clever(OVER + "A extra pink", extra=Track(2)), "A extra pink half"),
    "no-joker": (clever(THROWN), "A pick pink joker 3"),
    "joker-same-number": (clever(THROWN, joker_slots=(4,)), "A pick pink joker 4"),
    "joker-wrong-number": (clever(THROWN, joker_slots=(3, 4)), "A pick pink joker 6"),
    "yellow-wrong-row": (clever(THROWN), "A pick yellow row 2"),
    "yellow-not-grey": (clever(OVER), "B pick white as yellow row 1"),
    "yellow-cell-taken": (clever(THROWN, yellow=Yellow(frozenset({(1, 6)}))), "A pick yellow"),
    "turquoise-column-full": (
        clever(THROWN, turquoise=Turquoise(frozenset((row, 4) for row in range(1, 6)))),
        "A pick turquoise",
    ),
    "turquoise-cell-taken": (
        clever(THROWN, turquoise=Turquoise(frozenset({(1, 4)}))),
        "A pick turquoise rows 1",
    ),
    "turquoise-too-many": (clever(THROWN), "A pick turquoise rows 1 2"),
    "turquoise-bonus-once": (clever(waiting=("any",)), "A bonus turquoise 1 rows 1 2"),
    "blue-wrong-number": (clever(THROWN), "A pick blue"),
    "blue-closed": (clever(THROWN, blue=Blue((7,) * 6)), "A pick blue left"),
    "blue-seven-never": (clever(rules={"blue-seven": "never"}, waiting=("any",)), "A bonus blue 7 right"),
    "blue-seven-twice": (clever(rules={"blue-seven": "after-other"}, waiting=("any",)), "A bonus blue 7"),
    "brown-no-cell": (clever(THROWN, brown=Brown((9,))), "A pick brown"),
    "brown-wrong-number": (clever(THROWN, brown=Brown((9,))), "A pick brown cell 10"),
    "brown-cell-taken": (clever(THROWN, brown=Brown((2,))), "A pick brown cell 2"),
    "brown-cell-passed": (clever(THROWN, brown=Brown((3,))), "A pick brown cell 2"),
    "pink-first-half": (clever(THROWN), "A pick pink times"),
    "pink-full": (clever(THROWN, pink=Pink((1,) * 12)), "A pick pink half"),
    "sheet-on-paper": (clever(f"A paper sheet; {THROWN}"), "A pick pink"),
    "sheet-not-on-paper": (clever(THROWN), "A paper pick pink"),
    "paper-score-impossible": (
        clever("A paper sheet"),
        "A paper score yellow=31 turquoise=0 blue=0 brown=0 pink=0 foxes=0",
    ),
    "paper-turn-not-due": (clever("B paper sheet"), f"B paper turn {LYING} pink=4 tray"),
    "table-in-the-past": (clever(OVER + "B pass; next"), "A table round 1 throw 1"),
    "table-die-missing": (clever(), f"A table round 1 over {LYING}"),
    "table-fields": (clever(), f"A table round 1 over {LYING} pink=4 field 1"),
    "table-loose-dice": (clever(), f"A table round 1 over {LYING} pink=4"),
    "deal-due": (beverbende(), "A draw discard 1"),
    "knock-due": (beverbende(PLAYED), "start 1"),
    "last-turn-due": (beverbende(PLAYED + "A knock"), "A reveal 5 1 1 1"),
    "reveal-due": (beverbende(KNOCKED), "A draw discard 1"),
    "replace-due": (beverbende(REVEALED, rules=REPLACE), "start 1"),
    "not-your-turn": (beverbende(PLAYED), "A draw discard 1"),
    "draw-due": (beverbende(PLAYED + "B draw trek2x"), "B take 1 out 1"),
    "take-action-card": (beverbende("start ruil", rules={"take-action": "no"}), "A take 1 out 1"),
    "card-known": (beverbende(KNOCKED), "A reveal 4 1 1 1"),
    "too-many-copies": (beverbende(KNOCKED), "B reveal 5 5 5 5"),
    "ruil-own-row": (beverbende(PLAYED), "B draw ruil 1 B 2"),
    "already-knocked": (beverbende(PLAYED + "A knock; B draw discard 1", "ABC"), "B knock"),
    "knock-not-after-turn": (beverbende(PLAYED), "B knock"),
    "knock-before-lap": (beverbende(PLAYED, rules={"knock": "after-lap"}), "A knock"),
    "already-revealed": (beverbende(KNOCKED + "B reveal 2 2 2 2"), "B reveal 2 2 2 2"),
    "replace-not-played": (beverbende(REVEALED), "A replace 2 3"),
    "total-due": (beverbende("A paper round 7"), "start 1"),
    "total-given": (beverbende("A paper round 7"), "A paper round 8"),
    "replace-number": (beverbende(REVEALED, rules=REPLACE), "A replace 1 3"),
}

PLAYED_CASES = {reason: (*case, IllegalMove) for reason, case in ILLEGAL.items()} | {
    "where-missing": (clever(THROWN), "A pick brown", AmbiguousMove),
    "face-unseen": (beverbende(), beverbende().options()[0], MalformedLine),
}


def refusal_of(reason):
    if reason in MALFORMED:
        with pytest.raises(MalformedTranscript) as caught:
            replay(MALFORMED[reason])
        return caught.value.refusal
    game, move, kind = PLAYED_CASES[reason]
    with pytest.raises(kind) as caught:
        game.play(move)
    return caught.value


@pytest.mark.parametrize("reason", [*MALFORMED, *PLAYED_CASES])
def test_reason(reason):
    refusal = refusal_of(reason)
    assert refusal.reason == reason
    assert len({render(refusal.message, language) for language in LANGUAGES}) == len(LANGUAGES)


def test_every_reason_of_the_rules_has_a_case_and_every_reason_is_in_the_manual():
    def reasons_in(paths):
        text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
        return set(re.findall(r"^refusal-(\S+) =", text, re.MULTILINE))

    of_the_rules = [path for path in catalogue_files("en") if path.parents[1].name in ("engine", *GAMES)]
    manual = (Path(__file__).parents[2] / "docs/reference/notation.md").read_text(encoding="utf-8")
    only_in_play = set(re.findall(r"`(\S+)`", manual.partition("| Only during play")[2]))
    assert reasons_in(of_the_rules) - only_in_play == {*MALFORMED, *PLAYED_CASES}
    reasons = reasons_in(catalogue_files("en"))
    assert {reason for reason in reasons if f"`{reason}`" not in manual} == set()


@pytest.mark.parametrize(
    ("reason", "language", "sentence"),
    [
        ("brown-cell-passed", "en", "Brown cell 2 lies left of your last cross; a 5 fits cell 8."),
        ("brown-wrong-number", "nl", "Bruin vakje 10 vraagt een 1; een 5 past niet meer in bruin."),
        ("blue-wrong-number", "de", "5 passt nicht in Blau; dort brauchst du 6, 7 oder 8."),
        ("passive-due", "fr", "B et C doivent d’abord choisir chacun un dé du plateau, ou passer."),
        ("number-out-of-range", "en", "Expected a number from 2 to 12 here, not 1."),
        ("word-unexpected", "en", 'Expected "A", "roll", "place" or "next" here, not "B".'),
    ],
)
def test_a_sentence_says_what_would_work(reason, language, sentence):
    assert render(refusal_of(reason).message, language) == sentence
