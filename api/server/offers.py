"""The sources that a page may choose from. It can never name a file or an address of its own."""

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ...vision.sources import (
    Frame,
    PushedSource,
    Source,
    VideoFile,
    is_address,
    list_cameras,
    open_source,
    stream_name,
)
from ..session import Settings
from .schemas import SourceEntry, SourceKind
from .uploads import Upload

PREVIEW_ARRIVALS = 8
"""A webcam's first frames are dark, until it has set its exposure."""

Opened = tuple[Source, Settings]


@dataclass(frozen=True)
class Offer:
    id: str
    kind: SourceKind
    label: str
    """Empty where the page has a word for the kind."""
    open: Callable[[Settings], Opened]
    """Raises `UnusableSource`. The demo changes the settings: it brings its own players."""

    @property
    def entry(self) -> SourceEntry:
        return SourceEntry(id=self.id, kind=self.kind, label=self.label)


def _open_demo(settings: Settings) -> Opened:
    from ..demo import open_demo

    return open_demo(settings)


DEMO = Offer("demo", "demo", "", _open_demo)
BROWSER = Offer("browser", "browser", "", lambda settings: (PushedSource("browser"), settings))


def named(name: str) -> Offer:
    """What `--source` names."""
    if camera := next((offer for offer in cameras() if offer.id == f"camera:{name}"), None):
        return camera
    if is_address(name):
        return replace(_by_name(name, stream_name(name).rpartition("//")[2]), id="given")
    if Path(name).is_file():
        return replace(_by_name(name, Path(name).name), id="given", kind="video")
    return replace(_by_name(name, name), id="given")


def cameras() -> list[Offer]:
    return [_by_name(camera.source, camera.label) for camera in list_cameras()]


def uploaded(video: Upload) -> Offer:
    """The video is kept for as long as the offer is."""
    return Offer("upload", "video", "", lambda settings: (VideoFile(video.path, paced=True), settings))


def first_frame(offer: Offer) -> Frame | None:
    """Opens the source for a moment. Raises `UnusableSource`."""
    source, _ = offer.open(Settings())
    arrivals = source.frames()
    with contextlib.closing(source):
        frames = [each for each in itertools.islice(arrivals, PREVIEW_ARRIVALS) if isinstance(each, Frame)]
    # Reading to the end waits until the camera has been let go.
    for _ in arrivals:
        pass
    return frames[-1] if frames else None


def _by_name(name: str, label: str) -> Offer:
    return Offer(
        f"camera:{name}", "camera", label, lambda settings: (open_source(name, paced=True), settings)
    )
