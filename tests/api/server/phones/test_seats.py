from concurrent.futures import ThreadPoolExecutor

import pytest

from ...phoning import photo_of, refusal, start_game, stranger, switch_on, tell, token_for
from ...serving import eventually, serving


def sit(phone, seat):
    return phone.put("/api/phone/seat", json={"seat": seat})


def reasons(device):
    return [call.get("reason") for call in device.get("/api/announcements").json()]


def test_a_held_seat_stays_until_the_table_screen_releases_it(client, join):
    start_game(client, "beverbende")
    first, second = join("Ann"), join()
    assert refusal(sit(second, "Ann")) == (409, "seat-held")
    client.delete("/api/phones/1/seat").raise_for_status()
    assert sit(second, "Ann").json()["seat"] == "Ann"
    assert refusal(first.get("/api/state")) == (409, "no-seat")
    assert first.get("/api/phone/news").json()["state"] is None
    assert reasons(client)[-3:] == ["seat-taken", "seat-released", "seat-taken"]


@pytest.mark.parametrize(("game", "status"), [("clever", 200), ("beverbende", 409)])
def test_a_phone_changes_seats_only_in_a_game_without_secrets(client, join, game, status):
    start_game(client, game)
    assert sit(join("Ann"), "Bob").status_code == status


def test_only_a_persons_seat_can_be_taken(client, join):
    start_game(client, "beverbende", mode="screen", robots={"Bob": "easy"})
    phone = join()
    assert {refusal(sit(phone, seat)) for seat in ("Bob", "Cas", "")} == {(422, "no-such-seat")}


def test_a_seat_lasts_into_the_next_game_unless_a_robot_has_it(client, join):
    start_game(client, "clever")
    phone = join("Ann")
    start_game(client, "beverbende", ["Cas", "Ann"])
    assert phone.get("/api/phone").json()["seat"] == "Ann"
    start_game(client, "beverbende", mode="screen", robots={"Ann": "easy"})
    assert phone.get("/api/phone/news").json()["state"] is None


def test_a_phone_keeps_its_seat_and_catches_up_after_a_restart():
    with serving() as table:
        start_game(table, "beverbende")
        token = token_for(table)
        with stranger(switch_on(table)[0], token) as phone:
            sit(phone, "Bob")
            cursor = phone.get("/api/phone/news").json()["cursor"]
    with serving() as table, stranger(switch_on(table)[0], token) as phone:
        start_game(table, "beverbende")
        news = phone.get("/api/phone/news", params={"since": cursor}).json()
    assert (news["phone"]["seat"], news["past"]) == ("Bob", True)


def test_news_waits_for_a_change_and_gives_each_announcement_once(client, join):
    start_game(client, "beverbende")
    phone = join("Bob")
    first = phone.get("/api/phone/news").json()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(phone.get, "/api/phone/news", params={"since": first["cursor"]})
        tell(client, "start 5")
        second = waiting.result().json()
    if not second["announcements"]:
        # The state may change a moment before the move is announced.
        second = phone.get("/api/phone/news", params={"since": second["cursor"]}).json()
    assert (first["past"], second["past"]) == (True, False)
    assert second["announcements"][0]["line"] == "start 5"


def test_two_devices_that_answer_one_question_make_one_move(client, join):
    start_game(client, "beverbende")
    phone = join("Ann")
    for line in ("start 5", "Ann draw discard 3"):
        tell(client, line)
    (knock,) = (asked for asked in phone.get("/api/state").json()["questions"] if asked["topic"] == "knock")
    answer = {"question": knock["id"], "number": 8}
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda device: device.post("/api/answers", json=answer), (client, phone)))
    assert sorted(each.status_code for each in answers) == [200, 409]
    assert client.get("/api/export").text.count("Ann knock") == 1


def test_a_table_without_a_picture_takes_the_first_phone_that_offers(client, join):
    phone = join()
    assert phone.put("/api/phone/camera", json={"on": True}).json()["camera"] == "in-use"
    assert phone.post("/api/phone/frames", content=photo_of("back")).status_code == 204
    eventually(lambda: client.get("/api/picture").status_code == 200)


def test_only_the_table_screen_replaces_a_working_camera_and_the_game_goes_on(client, camera, join):
    start_game(client, "clever", mode="camera", source="camera:0")
    phone, other = join("Ann"), join()
    assert phone.put("/api/phone/camera", json={"on": True}).json()["camera"] == "offered"
    assert refusal(phone.post("/api/phone/frames", content=photo_of("back"))) == (409, "not-pushed")
    state = client.put("/api/source", json={"source": "phone:1"}).json()
    assert (state["source"]["kind"], state["players"]) == ("phone", ["Ann", "Bob"])
    assert phone.post("/api/phone/frames", content=photo_of("back")).status_code == 204
    assert refusal(other.post("/api/phone/frames", content=photo_of("back"))) == (409, "not-pushed")
