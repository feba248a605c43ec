"""Finds the encoding of text that a user saved or piped in."""

import chardet

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Ctrl-C, Ctrl-D, Backspace, the end mark of DOS and Escape. In a short text chardet takes them for binary.
_KEYS_AS_SPACES = bytes.maketrans(b"\x03\x04\x08\x1a\x1b", b"     ")


def encoding_of(data: bytes) -> str | None:
    """The name of a Python codec, or None if this is not text."""
    return chardet.detect(
        data.translate(_KEYS_AS_SPACES),
        max_bytes=len(data) + 1,
        include_encodings=ENCODINGS,
        compat_names=False,
    )["encoding"]
