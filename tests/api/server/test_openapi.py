"""Schemathesis calls every route of /openapi.json, with fitting and with unfitting input."""

import os

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tableref.api.server.phones.door import WITH_TOKEN
from tableref.api.server.phones.secret_files import secret_path

from ..phoning import start_game, tell
from ..serving import PATIENCE

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("TABLEREF_TEST_EXAMPLES", "3"))
"""For each route, and each kind of input."""
SLOW = {"/api/demo/cards": 1}
OPENINGS = {"clever": "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3", "beverbende": "start 5"}


def operations(table):
    schema = schemathesis.openapi.from_dict(table.get("/openapi.json").json())
    return [found.ok() for found in schema.get_all_operations()]


def call_with_any_input(operation, device, **options):
    takes_input = "requestBody" in operation.definition.raw or "parameters" in operation.definition.raw
    kinds = list(GenerationMode) if takes_input else [GenerationMode.POSITIVE]
    with requests.Session() as line:
        line.trust_env = False

        @hypothesis.settings(
            max_examples=SLOW.get(operation.path, EXAMPLES * len(kinds)),
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(hypothesis.strategies.one_of(*map(operation.as_strategy, kinds)))
        def call(case):
            answer = case.call(base_url=str(device.base_url), session=line, timeout=PATIENCE, **options)
            case.validate_response(answer, checks=[not_a_server_error])

        call()


def keep_playing(table, game):
    """A route is tried in the middle of a game, whatever the last route did."""
    if table.get("/api/state").json()["players"] != ["Ann", "Bob"]:
        start_game(table, game)
        tell(table, OPENINGS[game])


def test_no_call_from_the_table_screen_gives_a_server_error(client, caplog):
    for operation in operations(client):
        if not operation.path.startswith("/api/phone/"):
            keep_playing(client, "clever")
            call_with_any_input(operation, client)
    assert "Traceback" not in caplog.text


def test_no_call_from_a_phone_gives_a_server_error(client, join, caplog):
    keep_playing(client, "beverbende")
    phone = join("Ann")
    token = {"Authorization": phone.headers["Authorization"]}
    for operation in operations(client):
        if WITH_TOKEN.fullmatch(operation.label) or operation.path == "/api/join":
            call_with_any_input(operation, phone, headers=token, verify=str(secret_path("127.0.0.1.pem")))
    assert "Traceback" not in caplog.text
