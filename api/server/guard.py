"""What every request passes before routing. Any web site can make a browser call localhost."""

import re
from collections.abc import Callable, Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .refusal import FORBIDDEN, TOO_LARGE, Refusal

MESSAGE_BYTES = 64_000
"""The limit of a JSON body or a WebSocket message: many times the largest that makes sense."""
LAN_HOSTS = "tableref.lan-hosts"
"""The key under which the phones' listener leaves its hosts in a scope. A scope without it is loopback's."""

_LOOPBACK = r"(?:localhost|127\.0\.0\.1|\[::1\])(:[0-9]{1,5})?"
_SAFETY_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    # An <img> on a foreign page sends no Origin; this keeps it from showing the camera.
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Refuses a foreign `Host` or `Origin`, and a body above its path's limit in bytes.

    All else must also pass `door`, which raises a `Refusal`.
    """

    def __init__(self, app: ASGIApp, limits: Mapping[str, int], door: Callable[[Scope], None]) -> None:
        self._app = app
        self._limits = limits
        self._door = door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, send)
        elif self._turned_away(scope):
            await send({"type": "websocket.close"})  # before the handshake, this is a 403
        else:
            await self._app(scope, receive, send)

    def _turned_away(self, scope: Scope) -> Response | None:
        headers, lan_hosts = Headers(scope=scope), scope.get(LAN_HOSTS)
        host, origins = ",".join(headers.getlist("host")), headers.getlist("origin")
        if lan_hosts is None:
            if not _is_loopback(host, origins):
                return _foreign()
        elif host not in lan_hosts or origins not in ([], [f"https://{host}"]):
            return _foreign()
        elif scope["scheme"] not in ("https", "wss"):
            return RedirectResponse(f"https://{host}/", 303)
        try:
            self._door(scope)
        except Refusal as refusal:
            return refusal.response()
        return None

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = self._limits.get(scope["path"], MESSAGE_BYTES)
        too_large = Refusal(TOO_LARGE, "too-large", f"the limit is {limit / 10**6:g} MB")
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY_HEADERS)
            await send(message)

        stated = Headers(scope=scope).get("content-length", "")
        fits = not stated.isdecimal() or float(stated) <= limit
        answer = self._turned_away(scope) or (self._app if fits else too_large.response())
        await answer(scope, receive_within_limit, send_safely)


def _foreign() -> Response:
    return Refusal(FORBIDDEN, "foreign", "only this server's own pages may call").response()


def _is_loopback(host: str, origins: list[str]) -> bool:
    own = re.fullmatch(_LOOPBACK, host, re.IGNORECASE)
    if not own or not origins:
        return bool(own)
    origin = re.fullmatch(f"http://{_LOOPBACK}", ",".join(origins), re.IGNORECASE)
    return origin is not None and origin[1] == own[1]
