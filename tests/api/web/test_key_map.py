"""A game that is on the screen answers its keys, however the key map's request fares."""

from playwright.sync_api import expect

from ..browsing import hears, open_game, opened_page, press
from ..phoning import start_game, switch_on, tell

ROLL = "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3"
SLOW = "await new Promise((resolve) => setTimeout(resolve, 2000))"
FAILING_ONCE = "if (!window.failed) throw (window.failed = new TypeError('Failed to fetch'))"


def hinder_key_map(page, hindrance):
    page.add_init_script(f"""
    const plainFetch = fetch;
    window.fetch = async (path, request) => {{
      if (path === "/api/keys" && request.method === "GET") {hindrance};
      return plainFetch(path, request);
    }};
    """)


def best_hint(client):
    return client.get("/api/hints").json()[0]["text"]


def test_the_first_key_works_when_the_key_map_is_slow(page, client):
    hinder_key_map(page, SLOW)
    open_game(page, client, game="clever", mode="entry", players=["Ann", "Bo"])
    tell(client, ROLL)
    page.keyboard.press("h")
    hears(page, best_hint(client))


def test_a_key_map_that_did_not_arrive_is_asked_for_again(page, client):
    hinder_key_map(page, FAILING_ONCE)
    open_game(page, client, game="clever", mode="entry", players=["Ann", "Bo"])
    assert page.evaluate("'failed' in window")
    tell(client, ROLL)
    expect(page.locator(".yellow [data-open]").first).to_be_visible()
    page.keyboard.press("h")
    hears(page, best_hint(client))


def test_the_first_key_works_on_a_phone_when_the_key_map_is_slow(browser, client):
    start_game(client, "clever")
    tell(client, ROLL)
    address, code = switch_on(client)
    with opened_page(browser, ignore_https_errors=True) as phone:
        hinder_key_map(phone, SLOW)
        phone.goto(f"https://{address}/#{code}")
        phone.get_by_role("radio", name="Ann").check()
        press(phone, "Take this seat")
        expect(phone.get_by_text("Your turn", exact=True)).to_be_visible()
        phone.keyboard.press("h")
        expect(phone.locator("#said")).to_contain_text(best_hint(client))
