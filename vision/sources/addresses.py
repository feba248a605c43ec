"""Tells a stream's address from a file's name, and names a stream without giving away its password."""

import os
import re

_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+]+://")
# What is left of an address after a slip in its scheme: `rtsp:/host`, `user:password@host`, `host/?pwd=1`.
_MISTYPED = re.compile(r"://|^\s*\w{2,}:/|^[^/\\]+:[^\\]*@|\?.*=|^\d+(\.\d+){3}[:/]")
# An `@` after the host may end a password that holds a slash, and then nothing is known to be the host.
_HOST = re.compile(r"\w+://(?:[^/?#]*@)?((?:[\w.-]+|\[[0-9a-fA-F:.]+\])(?::\d+)?)(?:[/?#][^@]*)?")


def is_address(name: str) -> bool:
    """Whether a source's name is meant as a stream's address, well formed or not."""
    return bool(_SCHEME.match(name) or (_MISTYPED.search(name) and not os.path.exists(name)))


def stream_name(address: str) -> str:
    """Only the scheme, host and port: cameras also take their password in the path or the query."""
    if host := _HOST.fullmatch(address):
        return address[: address.index("//") + 2] + host[1]
    scheme = _SCHEME.match(address)
    return f"{scheme[0]}…" if scheme else "--source"
