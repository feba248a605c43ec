import re

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tableref.api.server.phones.join_code import MOST_WRONG_EACH

from ...phoning import events, refusal, start_game, stranger, switch_on, token_for
from ...serving import PATIENCE

OPEN = {"GET /api/health", "GET /api/join", "POST /api/join"}


def operations(client):
    paths = client.get("/openapi.json").json()["paths"]
    return [(method.upper(), re.sub(r"\{\w+\}", "1", path)) for path in paths for method in paths[path]]


@pytest.mark.parametrize("token", [None, "made-up"])
def test_without_a_token_there_is_only_joining_and_health(client, token):
    address, _ = switch_on(client)
    others = ["/openapi.json", "/web/index.html", "/web/main.js", "/web/phone/main.js", "/no-such-route"]
    with stranger(address, token) as phone:
        routes = [*operations(client), *(("GET", path) for path in others)]
        served = {" ".join(route) for route in routes if phone.request(*route).status_code != 401}
        assert "join.js" in phone.get("/").text
    assert served == OPEN
    with pytest.raises(InvalidStatus):
        events(address, token=token)


def test_a_token_opens_only_what_a_player_needs(client, join):
    def table_only(answer):
        return answer.status_code == 403 and answer.json()["reason"] == "table-only"

    phone = join()
    allowed = {" ".join(route) for route in operations(client) if not table_only(phone.request(*route))}
    assert {route for route in allowed - OPEN if " /api/phone/" not in route} == {
        *(f"GET /api/{name}" for name in ("phone", "state", "words/1")),
        *(f"GET /api/{name}" for name in ("keys", "sheet", "terms", "history", "hints", "review")),
        *(f"POST /api/{name}" for name in ("commands", "keys", "answers", "taps")),
        *("PUT /api/aid", "POST /api/paper/answers", "PUT /api/paper/cells"),
    }


def test_the_table_screen_is_no_phone(client):
    assert refusal(client.get("/api/phone/news")) == (403, "phone-only")


def test_a_foreign_origin_or_host_is_refused_even_with_a_token(client):
    address, token = switch_on(client)[0], token_for(client)
    origins = ("https://example.org", "null", f"http://{address}", f"https://{address}0")
    hosts = ("example.org", address.replace("127.0.0.1", "localhost"))
    with stranger(address, token) as phone:
        for headers in (*({"Origin": each} for each in origins), *({"Host": each} for each in hosts)):
            for path in ("/", "/api/health", "/api/phone", "/api/no-such-route"):
                assert refusal(phone.get(path, headers=headers)) == (403, "foreign"), (headers, path)
        assert phone.get("/api/phone", headers={"Origin": f"https://{address}"}).status_code == 200
    for foreign in ({"origin": origins[0]}, {"host": hosts[0]}):
        with pytest.raises(InvalidStatus, match="403"):
            events(address, token=token, **foreign)


def test_guesses_at_the_code_are_limited(client):
    address, code = switch_on(client)
    with stranger(address) as phone:
        for _ in range(MOST_WRONG_EACH):
            assert refusal(phone.post("/api/join", json={"code": "x"})) == (403, "wrong-code")
        answer = phone.post("/api/join", json={"code": code})
    assert refusal(answer) == (429, "too-many-guesses")
    assert 0 < int(answer.headers["Retry-After"]) <= 60


def test_the_token_comes_as_a_cookie_that_no_script_reads(client):
    address, code = switch_on(client)
    with stranger(address) as phone:
        cookie = phone.post("/api/join", json={"code": code}).headers["Set-Cookie"]
        assert phone.get("/api/phone").status_code == 200
    assert {"HttpOnly", "Secure", "SameSite=lax"} <= set(cookie.split("; "))


def test_a_removed_phone_loses_its_token_its_stream_and_the_code(client):
    (address, code), token = switch_on(client), token_for(client)
    with events(address, token=token) as stream, stranger(address, token) as phone:
        assert client.delete("/api/phones/1").json()["phones"] == []
        with pytest.raises(ConnectionClosed):
            while True:
                stream.recv(PATIENCE)
        assert refusal(phone.get("/api/phone")) == (401, "not-joined")
        assert refusal(phone.post("/api/join", json={"code": code})) == (403, "wrong-code")


def test_a_request_from_this_machine_with_a_token_is_that_phone(client):
    start_game(client, "beverbende", mode="screen")
    code = switch_on(client)[1]
    with httpx.Client(base_url=client.base_url, trust_env=False, follow_redirects=True) as second:
        assert "join.js" in second.get("/join").text
        token = second.post("/api/join", json={"code": code}).json()["token"]
        assert "phone/main.js" in second.get("/join").text
        second.put("/api/phone/seat", json={"seat": "Bob"}).raise_for_status()
        bearer = {"Authorization": f"Bearer {token}"}
        assert client.get("/api/phone", headers=bearer).json()["seat"] == "Bob"
        assert refusal(second.get("/api/phones")) == (403, "table-only")

        client.delete("/api/phones/1")
        assert refusal(second.get("/api/state")) == (401, "not-joined")
        assert refusal(client.get("/api/state", headers=bearer)) == (401, "not-joined")
        assert "/web/main.js" in second.get("/").text and second.get("/api/phones").status_code == 200
