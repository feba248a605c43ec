"""What a phone may do. A route that is not listed here is the table screen's alone.

Whoever calls from the network, or from this machine with a token, is taken for a phone.
"""

import re

from starlette.requests import HTTPConnection
from starlette.types import Scope

from ..caller import PHONE
from ..guard import LAN_HOSTS
from ..refusal import FORBIDDEN, NO_TOKEN, Refusal
from .lan import Lan

COOKIE = "tableref-phone"

JOIN_FILES = ("api.js", "dom.js", "icon.svg", "styles/base.css", "phone/join.js", "phone/phone.css")
WITHOUT_TOKEN = {
    "GET /",
    "GET /join",
    "GET /api/health",
    "GET /api/join",
    "POST /api/join",
    *(f"GET /web/{file}" for file in JOIN_FILES),
}
# A phone plays its seat. It does not see the table's picture, start or export a game, change a setting,
# touch a stored file, or learn the code.
WITH_TOKEN = re.compile(
    r"GET /(web/.+|openapi\.json)"
    r"|GET /api/(state|events|words/\w+|keys|sheet|terms|history|hints|review)"
    r"|POST /api/(commands|answers|keys|taps)"
    r"|PUT /api/aid"
    r"|POST /api/paper(/answers)?|PUT /api/paper/cells"
    r"|\w+ /api/phone(/[a-z]+)?"
)


def admit(scope: Scope, lan: Lan) -> None:
    """Leaves the caller's `Phone` in the scope, if it has joined. Raises a `Refusal`."""
    route = f"{scope.get('method', 'GET')} {scope['path']}"
    token = _token(HTTPConnection(scope))
    if not token and LAN_HOSTS not in scope:
        return
    if phone := lan.register.recognise(token) if lan.on else None:
        scope[PHONE] = phone
    if route in WITHOUT_TOKEN:
        return
    if phone is None:
        refusal = Refusal(NO_TOKEN, "not-joined", "join with the table's code first")
        refusal.headers = {"WWW-Authenticate": "Bearer"}
        raise refusal
    if not WITH_TOKEN.fullmatch(route):
        raise Refusal(FORBIDDEN, "table-only", "only the table screen may do this")


def _token(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else connection.cookies.get(COOKIE, "")
