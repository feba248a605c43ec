"""Games without a camera, lessons and speech, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from ..browsing import assert_accessible, button, hears, open_game, press

pytestmark = pytest.mark.slow

ROLL = "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3"
NOTED_TONES = """
window.tones = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(audio, options) { super(audio, options); tones.push(options.type); }
};
"""
NOTED_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def question(client):
    return client.get("/api/state").json()["questions"][0]


def say(client, line):
    return client.post("/api/commands", json={"line": line}).raise_for_status().json()


def cell(page, name):
    return page.locator(f".cell[data-key='{name}']")


@pytest.fixture
def clever(page, client):
    page.add_init_script(NOTED_TONES + NOTED_LOCKS)
    open_game(page, client, game="clever", mode="entry", players=["Ann", "Bo"])
    return page


def test_a_throw_is_entered_and_a_lit_cell_is_tapped(clever, client):
    expect(clever.locator(".answer.face .die")).to_have_count(6)
    assert_accessible(clever)
    clever.keyboard.type("451353")
    expect(clever.locator(".loose .piece")).to_contain_text(["white 4", "yellow 5", "turquoise 1"])
    expect(clever.locator(".yellow [data-open]")).to_have_text(["4", "5"])
    assert_accessible(clever)

    cell(clever, "yellow 2 5").click()
    expect(clever.locator("#reply")).to_contain_text("roll 2")
    cell(clever, "pink 1").click()
    expect(clever.locator("#questions .answer")).to_contain_text(["White 4", "Pink 3"])
    cell(clever, "yellow 1 5").click()
    expect(cell(clever, "yellow 1 5")).to_have_accessible_name(
        "Row 1, number 5, grey, crossed, a turquoise bonus"
    )
    expect(clever.locator(".seat b")).to_have_text(["2", "0"])
    expect(clever.locator(".zone.tray .piece")).to_have_count(4)
    clever.keyboard.press("ArrowDown")
    hears(clever, "Row 2, number 5")
    clever.keyboard.press("u")
    expect(clever.locator(".cell.crossed")).to_have_count(0)


def test_hints_terms_and_keys_are_on_request(clever, client):
    say(client, ROLL)
    hints = [hint["text"] for hint in client.get("/api/hints").json()]
    clever.keyboard.press("h")
    hears(clever, hints[0])
    clever.get_by_text("The next best moves").click()
    expect(clever.locator("#reply li")).to_have_text(hints[1:5])
    clever.get_by_text("Ask the referee").click()
    for name, content in (("Words and symbols", "Fox"), ("Keys", "A hint")):
        press(clever, name)
        expect(clever.get_by_role("dialog")).to_contain_text(content)
        assert_accessible(clever)
        clever.keyboard.press("Escape")
    for inquiry in clever.locator("#inquiries .commands button").all()[:-2]:
        with clever.expect_response("**/api/commands") as answer:
            inquiry.click()
        reasons = [call.get("reason") for call in answer.value.json()]
        assert reasons and "unknown-command" not in reasons, inquiry.inner_text()


def test_stale_sentences_are_dropped_and_sounds_and_rate_follow_the_game(clever, client):
    clever.keyboard.press("Shift+A")
    hears(clever, "camera")
    clever.evaluate("spoken.length = 0; slow = true")
    called, *_, asked = [call["text"] for call in say(client, ROLL)]
    hears(clever, called)
    say(client, "faster")
    told = say(client, "Ann pick yellow row 1")[0]
    picked = told["text"]
    expect(clever.locator("#calls")).to_contain_text(told["shown"])
    clever.evaluate("slow = false; utterance.onend()")
    hears(clever, picked)
    assert asked not in clever.evaluate("spoken")
    assert clever.evaluate("utterance.rate") == 1.25
    assert list(dict.fromkeys(clever.evaluate("tones"))) == ["square", "sine"]


def test_a_screen_reader_gets_the_calls_and_single_keys_can_be_turned_off(clever, client):
    press(clever, "Settings")
    dialog = clever.get_by_role("dialog")
    dialog.get_by_label("Spoken by").select_option("reader")
    dialog.get_by_label("Play with single keys").uncheck()
    clever.keyboard.press("Escape")
    clever.evaluate("spoken.length = 0")
    before = question(client)
    clever.keyboard.press("4")
    press(clever, "Repeat")
    expect(clever.locator("#spoken p").first).to_be_attached()
    assert (clever.evaluate("spoken"), question(client)) == ([], before)

    assert clever.evaluate("locks") == 1
    press(clever, "New game")
    clever.wait_for_function("() => locks === 0")


def test_the_page_fits_400_percent_zoom_and_forced_colours_in_its_longest_words(clever, client):
    say(client, ROLL)
    client.put("/api/language", json={"language": "de"})
    clever.set_viewport_size({"width": 320, "height": 256})
    clever.emulate_media(color_scheme="dark")
    expect(clever.locator(".yellow [data-open]").first).to_have_accessible_name(
        "Reihe 1, Zahl 4, jetzt möglich, Extrawürfel"
    )
    assert clever.evaluate("[document.documentElement, sheet].every(node => node.scrollWidth <= 320)")
    assert_accessible(clever)

    clever.emulate_media(forced_colors="active")
    border = "node => getComputedStyle(node.firstChild).borderTopWidth"
    assert [cell(clever, name).evaluate(border) for name in ("yellow 1 4", "yellow 1 3")] == ["3px", "1px"]
    button(clever, "Neues Spiel").click()
    clever.locator("#rules summary").click()
    assert clever.evaluate("document.documentElement.scrollWidth") <= 320


def test_beverbende_shows_known_cards_and_past_moves_only_with_the_aid(page, client):
    open_game(
        page, client, game="beverbende", mode="screen", players=["Ann", "Bo"], robots={"Bo": "easy"}, seed=1
    )
    row = page.get_by_role("group", name="Ann", exact=True)
    expect(row.locator(".card.back")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("button", name="Discard pile").click()
    expect(row.locator("[data-open]")).to_have_count(4)
    row.get_by_role("button").nth(1).click()
    hears(page, "Ann takes")
    expect(row.locator(".card.back")).to_have_count(4)
    expect(page.locator("#history")).to_be_hidden()

    page.get_by_label("Memory aid for Ann").check()
    expect(row.locator(".card.back")).to_have_count(1)
    expect(page.locator("#history")).to_contain_text("Ann takes")


@pytest.mark.parametrize(
    ("game", "lesson"),
    [
        ("Clever", "Teach me the game"),
        ("Beverbende", "Teach me the game"),
        ("Beverbende", "Lesson for young children"),
    ],
)
def test_a_lesson_is_completed_with_a_mistake_on_the_way(page, client, game, lesson):
    page.goto(str(client.base_url))
    page.get_by_role("radio", name=game).check()
    page.get_by_role("radio", name="On the screen").check()
    button(page, lesson).click()
    expect(page.locator(".call.lesson")).to_be_visible()
    assert_accessible(page)

    taught, tries = [], 0
    while not taught or taught[-1]["reason"] != "lesson-done":
        answers = question(client)["answers"]
        key = answers[tries % len(answers)]["number"]
        with page.expect_response("**/api/keys") as answer:
            page.keyboard.press(str(key))
        said = [call for call in answer.value.json() if call.get("reason", "").startswith("lesson")]
        tries = tries + 1 if any(call["reason"] == "lesson-mistake" for call in said) else 0
        for call in said:
            hears(page, call["text"])
            expect(page.locator(".call.lesson")).to_contain_text(call["text"])
        taught += said
    assert "lesson-mistake" in [call["reason"] for call in taught]
    rules = client.get("/api/state").json()["rules"]
    assert (rules.get("cards") == "3") == ("children" in lesson)
