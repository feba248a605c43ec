"""What every request passes before routing. Any web site can make a browser call localhost."""

import re
from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .refusal import FORBIDDEN, TOO_LARGE, Refusal

MESSAGE_BYTES = 64_000
"""The limit of a JSON body or a WebSocket message: many times the largest that makes sense."""

_LOOPBACK = r"(?:localhost|127\.0\.0\.1|\[::1\])(:[0-9]{1,5})?"
_SAFETY_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    # An <img> on a foreign page sends no Origin; this keeps it from showing the camera.
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Refuses a foreign `Host` or `Origin`, and a body above its path's limit in bytes."""

    def __init__(self, app: ASGIApp, limits: Mapping[str, int]) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, send)
        elif _is_own(Headers(scope=scope)):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})  # before the handshake, this is a 403

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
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

        stated = headers.get("content-length", "")
        if not _is_own(headers):
            answer = Refusal(FORBIDDEN, "foreign", "only this machine's own page may call").response()
        elif stated.isdecimal() and float(stated) > limit:
            answer = too_large.response()
        else:
            answer = self._app
        await answer(scope, receive_within_limit, send_safely)


def _is_own(headers: Headers) -> bool:
    host = re.fullmatch(_LOOPBACK, ",".join(headers.getlist("host")), re.IGNORECASE)
    if not host or "origin" not in headers:
        return bool(host)
    origin = re.fullmatch(f"http://{_LOOPBACK}", ",".join(headers.getlist("origin")), re.IGNORECASE)
    return origin is not None and origin[1] == host[1]
