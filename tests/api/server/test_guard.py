import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

FOREIGN = [
    {"Origin": "https://example.org"},
    {"Origin": "null"},
    {"Origin": "http://localhost:1"},
    {"Origin": "http://127.0.0.1.example.org"},
    {"Host": "example.org"},
    {"Host": "localhost.example.org"},
]


def test_a_foreign_origin_or_host_is_refused_before_routing(client):
    for headers in FOREIGN:
        for path in ("/", "/api/health", "/api/no-such-route"):
            assert client.get(path, headers=headers).status_code == 403, (headers, path)
        assert client.put("/api/language", json={"language": "nl"}, headers=headers).status_code == 403
    assert client.get("/api/state").json()["language"] == "en"


def test_the_own_page_is_served_under_each_loopback_name(client):
    for name in ("localhost", "127.0.0.1", "[::1]"):
        host = f"{name}:{client.base_url.port}"
        assert client.get("/", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize(("host", "origin"), [("127.0.0.1", "https://example.org"), ("example.org", None)])
def test_a_foreign_websocket_is_refused(client, host, origin):
    port = client.base_url.port
    with socket.create_connection(("127.0.0.1", port)) as line, pytest.raises(InvalidStatus) as refusal:
        connect(f"ws://{host}:{port}/api/events", sock=line, origin=origin)
    assert refusal.value.response.status_code == 403


def test_a_foreign_page_cannot_embed_the_camera_or_the_page(client):
    headers = client.get("/").headers
    assert headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


def test_a_body_over_the_limit_is_refused_with_or_without_a_stated_length(client):
    body = b'{"line": "' + b" " * 70_000 + b'"}'
    for content in (body, iter([body[:40_000], body[40_000:]])):
        answer = client.post("/api/commands", content=content, headers={"Content-Type": "application/json"})
        assert (answer.status_code, answer.json()["reason"]) == (413, "too-large")


def test_a_huge_upload_is_refused_before_it_is_sent(client):
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as line:
        line.sendall(b"POST /api/video HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000000\r\n\r\n")
        assert line.recv(100).startswith(b"HTTP/1.1 413")
