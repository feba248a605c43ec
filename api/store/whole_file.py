"""Writes a file at one stroke, so that a failure leaves the old one whole."""

import errno
import os
import stat
import tempfile
from pathlib import Path


def replace_file(target: Path, content: bytes, mode: int | None = None) -> None:
    """Writes one of our own files, and makes its folder. It has `mode` from the start. Raises `OSError`."""
    target.parent.mkdir(parents=True, exist_ok=True)
    _swap_in(target, content, mode)


def write_users_file(target: Path, content: bytes, overwrite: bool) -> None:
    """Writes a file that the user named. An old one keeps its permissions, and a link stays a link.

    Raises `OSError`: `FileExistsError` if it is there and may not be overwritten.
    """
    if not target.exists():
        _swap_in(target.resolve(), content, None)
    elif not overwrite:
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
    elif not target.is_file():
        target.write_bytes(content)  # a pipe or a device holds nothing to lose, and must stay what it is
    elif not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(target))
    else:
        _swap_in(target.resolve(), content, stat.S_IMODE(target.stat().st_mode))


def _swap_in(target: Path, content: bytes, mode: int | None) -> None:
    # Nobody else can enter a temporary folder, so the file is never open to more people than `mode` allows.
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch) / "partial"
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            partial.chmod(mode)
        partial.replace(target)
