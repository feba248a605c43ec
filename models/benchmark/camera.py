"""A network camera on this machine's loopback address, which plays JPEGs round and round in real time."""

import contextlib
import itertools
import threading
import time
from collections.abc import Generator, Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .clips import RATE


class Camera:
    """A stand-in for a network camera. It shows a still table until `play` is called."""

    def __init__(self, jpegs: Sequence[bytes], still_frames: int) -> None:
        self._jpegs, self._still_frames = jpegs, still_frames
        self._started: float | None = None

    def play(self) -> float:
        """Starts the clip, and returns the moment, by `time.monotonic`, of its first frame."""
        self._started = time.monotonic()
        return self._started

    @contextlib.contextmanager
    def serving(self) -> Generator[str]:
        """Serves the stream, and gives its address."""
        frames = self._frames

        class Stream(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
                self.end_headers()
                head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n"
                with contextlib.suppress(OSError):
                    for jpeg in frames():
                        self.wfile.write(head % len(jpeg) + jpeg + b"\r\n")

            def log_message(self, format: str, *args: Any) -> None:
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/video"
            finally:
                server.shutdown()

    def _frames(self) -> Generator[bytes]:
        still = itertools.cycle(self._jpegs[: self._still_frames])
        while self._started is None:
            yield next(still)
            time.sleep(1 / RATE)
        while True:
            due = int((time.monotonic() - self._started) * RATE) + 1
            time.sleep(max(self._started + due / RATE - time.monotonic(), 0))
            yield self._jpegs[due % len(self._jpegs)]
