"""All saved games through the API, and the players' records."""

from tableref.api.store.record import GameStore
from tableref.engine.games import new_game

from ..phoning import refusal, start_game, tell
from ..saved_games import save_played, save_round

ROUND = ["Ann draw discard 2", "Ann knock", "Bas draw discard 3", "Ann reveal 9 9 9 9", "Bas reveal 0 0 0 6"]


def get(client, path):
    return client.get(f"/api/{path}").raise_for_status().json()


def test_a_finished_game_is_listed_reviewed_exported_and_deleted_while_another_goes_on(client):
    over = save_round({"Jan Willem": 12, "Bas": 7})
    begun = save_played("clever", ["Ann"], moves=3).id
    playing = start_game(client, "clever")["game_id"]
    assert [each["id"] for each in get(client, "games")] == [begun]
    assert [(each["id"], each["resumable"]) for each in get(client, "games?all=true")] == [
        (begun, True),
        (over, False),
    ]
    review = get(client, f"games/{over}/review")
    assert review["timeline"][-1]["scores"] == {"Jan-Willem": 12, "Bas": 7}
    assert "Jan Willem" in review["moves"][0]["text"]
    assert refusal(client.get(f"/api/games/{begun}/review")) == (409, "not-finished")
    assert client.get(f"/api/games/{over}/export").text == GameStore().open(over).export()

    assert client.delete(f"/api/games/{over}").json()["game_id"] == playing
    assert GameStore().ids() == [begun]
    client.put("/api/language", json={"language": "nl"})
    gone = client.delete(f"/api/games/{over}")
    assert (*refusal(gone), gone.json()["text"]) == (404, "no-such-game", f"Er is geen spel {over}.")


def test_deleting_the_current_game_ends_it_so_that_it_is_not_saved_again(client):
    start_game(client, "beverbende", mode="scores")
    tell(client, "12")
    state = client.delete(f"/api/games/{get(client, 'state')['record_id']}").json()
    assert (state["chosen"], state["record_id"], get(client, "announcements")) == (False, None, [])
    assert refusal(client.post("/api/commands", json={"line": "7"})) == (409, "not-watching")
    assert GameStore().ids() == []


def test_the_records_count_wins_and_know_which_way_a_score_is_best(client):
    save_round({"ann": 20, "Bas": 5})
    save_round({"Ann": 9, "Bas": 9})
    save_round({"Ann": 0, "Bas": 30}, lesson=True)
    save_round({"Ann": 11, "Coach": 3}, mode="screen", robots={"Coach": "easy"})
    solos = [save_played("clever", ["Ann"], seed).summary.totals["Ann"] for seed in (1, 2)]
    save_played("clever", ["Ann", "Bas"], moves=9)
    assert solos[0] != solos[1]
    assert [tuple(each.values()) for each in get(client, "records")] == [
        ("beverbende", "Bas", 2, 2, 5),
        ("beverbende", "Ann", 3, 1, 9),
        ("clever", "Ann", 2, 0, max(solos)),
    ]


def test_a_review_uses_no_private_look_where_several_people_played_and_a_phone_gets_none(client, join):
    opening = new_game("beverbende", ["Ann", "Bas"], {"rounds": "1", "starter": "any"})
    game_id = GameStore().create(opening, ["start 1", "Ann sees 1 9", *ROUND], {"mode": "entry"}).id
    review = get(client, f"games/{game_id}/review")
    assert list(review["decisions"]) == ["Bas"]
    assert [move["line"] for move in review["moves"]] == ["start 1", *ROUND]
    phone = join()
    for path in ("records", f"games/{game_id}/review", f"games/{game_id}/export"):
        assert refusal(phone.get(f"/api/{path}")) == (403, "table-only")
