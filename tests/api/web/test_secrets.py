"""Secrets on the table's own page, which two players share."""

from playwright.sync_api import expect

from ..browsing import assert_accessible, button, hears, open_game, tab_to

HOT_SEAT = {"game": "beverbende", "players": ["Ann", "Bas"], "mode": "screen", "seed": 1}
WARNING = "For Ann alone."
FACE_UP = "#drawn .zone .card:not(.back)"


def spoken(page, text):
    return page.evaluate("text => spoken.filter(said => said.includes(text)).length", text)


def test_cards_are_in_view_until_hide_and_spoken_once_after_a_warning(page, client):
    open_game(page, client, **HOT_SEAT)
    page.keyboard.press("1")
    expect(page.locator(FACE_UP)).to_have_count(2)
    expect(page.locator("#calls")).to_contain_text("In place 1")
    hears(page, WARNING)
    assert not spoken(page, "In place")
    assert_accessible(page)

    page.keyboard.press(".")
    hears(page, "In place 4")
    expect(button(page, "Listen")).to_have_count(0)
    page.keyboard.press(".")
    expect(button(page, "Listen")).to_be_visible()
    assert (spoken(page, WARNING), spoken(page, "In place 4")) == (2, 1)

    page.keyboard.press("1")
    expect(page.locator(FACE_UP)).to_have_count(0)
    expect(button(page, "Listen")).to_have_count(0)
    for _ in range(2):
        expect(page.locator("#questions")).to_contain_text("Bas, ready")
        assert "In place" not in page.content()
        page.reload()


def test_a_warning_that_has_not_been_heard_lets_no_secret_out(page, client):
    open_game(page, client, **HOT_SEAT)
    page.evaluate("window.slow = true")
    page.keyboard.press("1")
    for _ in range(3):
        button(page, "Listen").click()
    hears(page, WARNING)
    page.evaluate("window.slow = false; utterance.onerror()")
    button(page, "Listen").click()
    assert not spoken(page, "In place")
    button(page, "Listen").click()
    hears(page, "In place 1")


def test_the_keyboards_place_in_a_private_question_is_not_read_out(page, client):
    open_game(page, client, **HOT_SEAT)
    for line in ("Ann look", "Bas look", "Ann draw"):
        client.post("/api/commands", json={"line": line})
    answer = page.locator("#questions .answer", has_text="Discard")
    tab_to(page, answer)
    assert not spoken(page, "Discard it")
    assert not spoken(page, "Keep")
    button(page, "Hide").click()
    expect(page.locator("#questions")).to_contain_text("This is for Ann alone.")
    assert "you drew" not in page.content()


def test_a_voice_that_needs_the_network_is_never_used(page, client):
    page.add_init_script("speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: false }]")
    open_game(page, client, **HOT_SEAT)
    page.keyboard.press("1")
    expect(page.locator(FACE_UP)).to_have_count(2)
    expect(page.locator("#notices")).to_contain_text("speech-dispatcher")
    assert page.evaluate("spoken") == []


def test_the_way_to_a_voice_is_in_words_when_the_voices_load_before_them(page, client):
    page.add_init_script("speechSynthesis.getVoices = () => []")

    def voices_first(route):
        page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
        route.continue_()

    page.route("**/api/words/*", voices_first)
    open_game(page, client, **HOT_SEAT)
    button(page, "Settings").click()
    expect(page.locator("#settings .advice")).to_contain_text("speech-dispatcher")
