"""What a session can see."""

from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from ...vision.watcher import WatcherState

State: TypeAlias = "WatcherState | Literal['camera-lost', 'camera-frozen', 'no-camera', 'ended']"
TROUBLES = ("camera-lost", "camera-frozen", "camera-covered", "too-dark", "too-blurred")
