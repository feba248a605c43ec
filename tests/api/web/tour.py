"""Visits every screen and dialog of the page, in whatever language it has."""

from playwright.sync_api import expect

from ..phoning import start_game, tell
from ..saved_games import save_played, save_round

ROLL = "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3"
FAMILY = ["Annelies", "Sebastiaan", "Cleo", "Dirk"]


def tour(page, client):
    """Yields a name at each stop. The server needs a camera."""
    words = client.get(f"/api/words/{client.get('/api/state').json()['language']}").json()

    def dialog(name, opener):
        opener.click()
        expect(page.locator("dialog[open]").first).to_be_visible()
        yield name
        page.keyboard.press("Escape")

    def named(key):
        return page.get_by_role("button", name=words[key], exact=True).first

    def play(name, game, *lines, shows, **order):
        start_game(client, game, **{"players": FAMILY[:2], "seed": 1, **order})
        for line in lines:
            tell(client, line)
        expect(page.locator(shows).first).to_be_visible()
        yield name

    save_played("clever", FAMILY[:2], moves=9)
    finished = save_played("clever", FAMILY[:1]).id
    save_round(dict(zip(FAMILY, (12, 7, 21, 15), strict=True)))
    page.goto(str(client.base_url))
    for game in ("clever", "beverbende"):
        page.locator(f"[name=game][value={game}]").check()
        page.locator("#rules").evaluate("rules => rules.open = true")
        yield f"setup-{game}"
    for name in ("settings", "phones", "decks", "archive"):
        yield from dialog(name, page.locator(f"#open-{name}"))

    yield from play("check", "clever", mode="camera", source="camera:0", check=True, shows="#check")
    yield from dialog("colours", page.locator("#show-dice"))
    yield from play("clever", "clever", ROLL, shows=".answer .die")
    page.locator("#inquiries summary").click()
    yield "inquiries"
    for key in ("correct-die", "use-camera", "terms", "keys", "moves"):
        yield from dialog(key, named(key))
    page.locator("#inquiries summary").click()
    yield from play("lesson", "clever", mode="screen", lesson=True, shows=".call.lesson")
    yield from play("scores", "beverbende", "12", mode="scores", players=FAMILY, shows=".score-pad")
    yield from play("faces", "beverbende", players=FAMILY, shows=".answer .card")
    yield from play(
        "beverbende", "beverbende", mode="screen", players=FAMILY, shows=".answers:not(:has(.card))"
    )
    client.post("/api/resume", json={"id": finished}).raise_for_status()
    expect(page.locator("#result h3")).to_be_visible()
    yield "result"
    yield from dialog("review", named("review"))
