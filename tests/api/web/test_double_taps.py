"""A double tap or a held key answers one question, on the page and on a phone."""

import pytest
from playwright.sync_api import expect

from ..browsing import open_game, opened_page, press
from ..phoning import start_game, switch_on


def tap_twice(page, tap):
    """The second comes once the next question is shown, and to the page a tenth of a second later."""
    heading = page.locator(".question h3").first
    first = heading.inner_text()
    tap()
    expect(heading).not_to_have_text(first)
    second = heading.inner_text()
    page.evaluate("window.hasty = true")
    tap()
    page.evaluate("window.hasty = false")
    # Keys are answered in order, so after this one the second tap has had its chance.
    with page.expect_response(lambda response: '"key":"."' in (response.request.post_data or "")):
        page.keyboard.press(".")
    return second


def centre(page):
    answer = page.locator(".answer").nth(3)
    answer.scroll_into_view_if_needed()
    box = answer.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def asked(client):
    return client.get("/api/state").json()["questions"][0]["text"].lower()


@pytest.mark.parametrize("way", ["mouse", "key", "held key"])
def test_on_the_page(page, client, way):
    open_game(page, client, game="clever", mode="entry", players=["Ann", "Bo"])
    tap = {
        "mouse": lambda: page.mouse.click(*centre(page)),
        "key": lambda: page.keyboard.press("4"),
        "held key": lambda: page.keyboard.down("4"),
    }[way]
    second = tap_twice(page, tap)
    assert asked(client) == second.lower()
    page.keyboard.up("4")
    tap()
    expect(page.locator(".question h3").first).not_to_have_text(second)


def test_on_a_phone(browser, client):
    start_game(client, "clever")
    address, code = switch_on(client)
    with opened_page(browser, ignore_https_errors=True, has_touch=True) as phone:
        phone.goto(f"https://{address}/#{code}")
        phone.get_by_role("radio", name="Ann").check()
        press(phone, "Take this seat")
        second = tap_twice(phone, lambda: phone.touchscreen.tap(*centre(phone)))
        assert asked(client) == second.lower()
