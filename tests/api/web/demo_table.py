"""Plays against the demo table as someone who only listens and presses keys."""

import json

from playwright.sync_api import expect
from websockets.sync.client import connect

from ..browsing import WITH_A_WEBCAM, hears, tab_to
from ..serving import PATIENCE


def kept(monkeypatch, demo, maker):
    """What a game's demo makes with this maker, which knows what was really played."""
    made, make = [], getattr(demo, maker)

    def keeping(*arguments, **options):
        made.append(make(*arguments, **options))
        return made[-1]

    monkeypatch.setattr(demo, maker, keeping)
    return made


def choose_the_demo(page, client, game, players):
    page.add_init_script("localStorage['tableref.1.pause-picture'] = true")
    page.add_init_script(WITH_A_WEBCAM)
    page.goto(str(client.base_url))
    expect(page.get_by_role("radio", name="Clever Cubed")).to_be_focused()
    page.keyboard.press({"Clever Cubed": "1", "Beverbende": "2"}[game])
    hears(page, game)
    if game == "Beverbende":
        tab_to(page, page.get_by_role("radio", name="Just keep the score"))
        page.keyboard.press("ArrowDown")
        hears(page, "With a camera")
    tab_to(page, page.get_by_role("radio", name="This browser’s camera"))
    page.keyboard.press("ArrowDown")
    hears(page, "Demo")
    for number, name in enumerate(players, 1):
        tab_to(page, page.get_by_label(f"Player {number}", exact=True))
        page.keyboard.type(name)


def play_to_the_end(page, client, choose):
    """Answers each question once it has been read out. Gives all that was announced, and the standing."""
    answered, readings = set(), {}
    with connect(str(client.base_url.copy_with(scheme="ws", path="/api/events")), proxy=None) as events:
        while True:
            message = json.loads(events.recv(PATIENCE))
            if message["type"] == "announcement":
                assert message["kind"] != "foul", message["text"]
                readings[message.get("question", {}).get("id")] = message["text"]
            elif message["standing"] and message["standing"]["finished"]:
                return client.get("/api/announcements").json(), message["standing"]
            elif message["asking"] and (question := message["questions"][0])["id"] not in answered:
                assert message["problem"] is None
                answered.add(question["id"])
                hears(page, readings.get(question["id"], ""))
                number = str(choose(question))
                longer = any(str(each["number"])[:-1] == number for each in question["answers"])
                for key in (*number, *["Enter"] * longer):
                    with page.expect_response("**/api/keys"):
                        page.keyboard.press(key)


def assert_all_was_spoken(page, calls):
    """In order. The stand-in voice is never behind, so nothing has gone stale."""
    calls = [call for call in calls if not call.get("silent")]
    hears(page, calls[-1]["text"])
    spoken = iter(page.evaluate("spoken"))
    assert [call["text"] for call in calls if call["text"] not in spoken] == []
