"""Holds an uploaded file on disk, in such a way that it does not outlast the server."""

import contextlib
import tempfile
import weakref
from pathlib import Path
from typing import IO

OPEN_FILES = Path("/proc/self/fd")
"""Where Linux lets a process open its own files again, also those without a name."""
PREFIX = "tableref-upload-"


class Upload:
    """A temporary file, which goes when it is discarded or no longer referred to. Raises `OSError`.

    On Linux it has no name, so it also goes at a kill or a power cut. Elsewhere the video decoder needs
    a name, and `remove_leftovers` clears up after a kill.
    """

    def __init__(self) -> None:
        name = None
        if OPEN_FILES.is_dir():
            self.file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
            self.path = OPEN_FILES / str(self.file.fileno())
        else:
            self.file = tempfile.NamedTemporaryFile(prefix=PREFIX, delete=False)  # noqa: SIM115
            self.path = name = Path(self.file.name)
        self.discard = weakref.finalize(self, _remove, self.file, name)


def remove_leftovers() -> None:
    """Removes the uploads of a server that was killed."""
    for path in Path(tempfile.gettempdir()).glob(f"{PREFIX}*"):
        with contextlib.suppress(OSError):
            path.unlink()


def _remove(file: IO[bytes], name: Path | None) -> None:
    with contextlib.suppress(OSError):  # closing writes, and the disk may be full
        file.close()
    with contextlib.suppress(OSError):  # Windows keeps a file that the decoder still has open
        if name:
            name.unlink()
