"""Plays Pig through the session and the HTTP API. The lists of games are read once, so it runs apart."""

from tableref.api import games as api_games
from tableref.engine import games

from .api import pig as pig_in_the_api
from .engine import pig

games.register(pig)
api_games.register(pig_in_the_api)


def through_the_session():
    from tableref.api.session import Session, Settings, UnusableSetting, settings_of
    from tableref.api.store.record import GameStore

    def said(*lines):
        return [" ".join(each.text for each in session.command(line)) for line in lines][-1]

    session = Session(None, Settings("pig", ("Ann", "Bas"), mode="entry"), lambda _: None, store=GameStore())
    assert said("1", "6") == "Ann throws 6. Throw or hold? 1: throw. 2: hold."
    assert said("throws 3", "undo").startswith("Taken back: Ann throws 3.")
    assert said("stake") == "6 at stake."
    assert said("hint") == "This game does not have that."
    record = GameStore().open()
    session = Session(None, settings_of(record), lambda _: None, store=GameStore(), record=record)
    assert "Bas's turn" in said("2")
    for lacking in ({"mode": "camera"}, {"mode": "screen", "lesson": True}):
        try:
            Settings("pig", ("Ann", "Bas"), **lacking)
        except UnusableSetting:
            continue
        raise AssertionError(f"{lacking} is offered")


def through_the_api():
    from ..api.serving import serving

    with serving() as client:
        resumed = client.post("/api/resume", json={"id": 1})
        assert resumed.is_success, resumed.text
        for line in ("throws 6", "throws 6"):
            client.post("/api/commands", json={"line": line})
        assert client.get("/api/state").json()["pig"] == {"at_stake": 12}
        assert "Bas wins" in " ".join(
            each["text"] for each in client.post("/api/taps", json={"target": "x"}).json()
        )
        print(client.get("/api/export").text, end="")


through_the_session()
through_the_api()
