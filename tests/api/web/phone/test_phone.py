"""Phones and the table screen in a real Chromium, whose camera shows a card in a hand."""

import contextlib
import json
import re

import pytest
from playwright.sync_api import Error, expect

from tableref.api.server.schemas import NextPlayer
from tableref.api.server.stage import Stage

from ...browsing import assert_accessible, button, hears, opened_page, press, tab_to
from ...phoning import photo_of, start_game, switch_on, teach_own_deck, tell
from ...serving import eventually

pytestmark = pytest.mark.slow

FACE, SPOKEN_FACE = "ruil", "Swap"
PHONE = {"viewport": {"width": 390, "height": 844}, "ignore_https_errors": True, "has_touch": True}
UNPLUG = "navigator.mediaDevices.dispatchEvent(new Event('devicechange'))"


@pytest.fixture(scope="module")
def browser(launch_browser, tmp_path_factory):
    film = tmp_path_factory.mktemp("camera") / "card.mjpeg"
    film.write_bytes(photo_of(FACE) * 2)
    fake = ("--use-fake-device-for-media-stream=fps=5", "--use-fake-ui-for-media-stream")
    with launch_browser(*fake, f"--use-file-for-fake-video-capture={film}") as chromium:
        yield chromium


@pytest.fixture
def new_page(browser, client):
    with contextlib.ExitStack() as pages:
        yield lambda **options: pages.enter_context(opened_page(browser, **options))


class Traffic:
    """Everything that a page is sent, with the news taken apart into announcements and states."""

    def __init__(self, page):
        self.received = set()
        self._page, self._open = page, set()
        page.on("request", lambda request: self._open.add(request))
        page.on("requestfailed", lambda request: self._open.discard(request))
        page.on("requestfinished", self._answered)
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))

    def _answered(self, request):
        with contextlib.suppress(Error):  # a page that is being left no longer has its answers
            self._note(request.response().body().decode(errors="replace"))
        self._open.discard(request)

    def _note(self, text):
        if not text.startswith("{"):
            return self.received.add(text)
        message = json.loads(text)
        if "cursor" in message:
            parts = [*message["announcements"], message["phone"], message["state"] or {}]
        else:
            parts = [message]
        return self.received.update(json.dumps(part | {"past": None}) for part in parts)

    def after_a_reload(self, text):
        """All so far, once the page shows this text again and waits for nothing but news."""
        self._open.clear()
        self._page.reload()
        expect(self._page.get_by_text(text).first).to_be_visible()
        self._page.wait_for_function("performance.getEntriesByName(`${origin}/api/keys`).length")
        eventually(self._is_settled)
        return set(self.received)

    def _is_settled(self):
        self._page.wait_for_timeout(1)  # Playwright delivers its events only during a call
        return all(re.search(r"/news\?since=.", request.url) for request in self._open)

    def has(self, text):
        return any(text in each for each in self.received)


def take_seat(phone, name):
    phone.get_by_role("radio", name=name).check()
    press(phone, "Take this seat")
    expect(phone.get_by_role("heading", level=1)).to_have_text(name)


def test_neither_a_second_phone_nor_the_table_screen_learns_the_first_ones_card(client, new_page):
    teach_own_deck()
    start_game(client, "beverbende")
    table, ann, bob = new_page(), new_page(**PHONE), new_page(**PHONE, color_scheme="dark")
    traffic = {page: Traffic(page) for page in (table, ann, bob)}

    table.goto(str(client.base_url))
    press(table, "Phones")
    tab_to(table, table.get_by_role("checkbox", name="Let phones on this network join"))
    table.keyboard.press("Space")
    expect(table.get_by_role("img", name="QR code for joining")).to_be_visible()
    phones = client.get("/api/phones").json()
    invitation, code = phones["invitations"][0], phones["code"]
    press(table, "Read the steps aloud")
    hears(table, "Then enter the code: {} {} {}, {} {} {}.".format(*code))

    ann.goto(invitation["link"])
    take_seat(ann, "Ann")
    bob.goto(f"http://{invitation['address']}")
    bob.get_by_label("The table’s code").fill("no code")
    bob.keyboard.press("Enter")
    expect(bob.get_by_role("alert")).to_contain_text("That is not the code")
    assert_accessible(bob)
    bob.keyboard.type(f"{code}\n")
    expect(bob.get_by_role("radio", name="Ann")).to_be_disabled()
    assert_accessible(bob)
    take_seat(bob, "Bob")
    expect(button(table, "Release seat")).to_have_count(2)
    assert_accessible(table)
    table.keyboard.press("Escape")
    tell(client, "start 5")

    def catch_up():
        return [traffic[page].after_a_reload("On the discard pile: 5") for page in (table, bob)]

    known = catch_up()
    press(ann, "Hear a card")
    expect(button(ann, "Only I heard it")).to_be_disabled()
    press(ann, "Test with this phone’s voice")
    hears(ann, "This is a test.")
    assert_accessible(ann)
    press(ann, "Only I heard it")
    hears(ann, "If only you hear this")
    assert SPOKEN_FACE not in ann.evaluate("spoken")
    press(ann, "Say the card")
    ann.wait_for_function("face => spoken.includes(face)", arg=SPOKEN_FACE)
    blank = ann.get_by_role("dialog", name="Hear a card")
    assert SPOKEN_FACE not in blank.text_content()
    assert blank.bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    assert_accessible(ann)
    press(ann, "Place 1")
    hears(ann, "Noted.")
    press(ann, "Done")
    ann.keyboard.press("h")
    expect(ann.locator("#said")).not_to_contain_text("In place 1")
    hint = ann.locator("#said p").last.text_content()
    assert "The coach" in hint
    assert traffic[ann].has(f'"face": "{FACE}"')
    assert_accessible(ann)

    # All that the others get from here on, they already had before the card was shown.
    assert catch_up() == known
    assert all(traffic[page].has('"line": "start 5"') for page in (table, bob))

    ann.evaluate(UNPLUG)
    expect(ann.get_by_role("alert").first).to_contain_text("Do the earphone check again")
    ann.evaluate("spoken.length = 0")
    ann.keyboard.press(".")
    hears(ann, "For Ann alone.")
    assert len(ann.evaluate("spoken")) == 1
    ann.keyboard.press(".")
    hears(ann, hint)


def test_a_phone_plays_its_sheet_and_films_the_table(client, new_page):
    start_game(client, "clever", ["<b>Ann</b>", "Bob"])
    tell(client, "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3")
    address, code = switch_on(client)
    phone = new_page(**PHONE | {"viewport": {"width": 320, "height": 640}})
    phone.goto(f"https://{address}/#{code}")
    seat = client.get("/api/state").json()["seats"][0]
    take_seat(phone, seat)
    expect(phone.get_by_text("Your turn", exact=True)).to_be_visible()
    expect(phone.get_by_role("toolbar", name="Pink")).to_be_visible()
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    phone.get_by_role("toolbar", name="Pink").locator("[data-open]").click()
    # The question that the tap replaces has such an answer too.
    asked = phone.get_by_role("group").filter(has=button(phone, "Back"))
    asked.get_by_role("button", name="Pink 3").first.click()
    eventually(lambda: "pick pink" in client.get("/api/export").text)

    start_game(client, "dice", [], mode="camera", source="browser")
    press(phone, "Use this phone as the table camera")
    expect(button(phone, "Stop filming")).to_be_visible()
    client.put("/api/source", json={"source": "phone:1"}).raise_for_status()
    expect(phone.get_by_text("This phone films the table.").first).to_be_visible()
    eventually(lambda: client.get("/api/picture").status_code == 200)
    press(phone, "Stop filming")
    assert_accessible(phone)

    client.delete("/api/phones/1").raise_for_status()
    expect(phone.get_by_role("heading", name="Join the table")).to_be_visible()


def test_a_phone_types_the_names_for_a_table_without_a_screen(client, new_page, monkeypatch):
    monkeypatch.setattr(Stage, "line_up", [NextPlayer(name="Player1")])
    phone = new_page(**PHONE)
    address, code = switch_on(client)
    phone.goto(f"https://{address}/#{code}")
    phone.get_by_text("Who plays the next game").click()
    phone.get_by_role("textbox", name="Player 1").fill("Zoë")
    button(phone, "Add a player").click()
    phone.keyboard.type("Bas")
    phone.get_by_role("checkbox", name="Paper sheet").last.check()
    assert_accessible(phone)
    with phone.expect_response("**/phone/players") as saved:
        button(phone, "Save").click()
    assert saved.value.json()["line_up"] == [{"name": "Zoë", "paper": False}, {"name": "Bas", "paper": True}]
