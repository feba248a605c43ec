"""Opens and runs the ONNX files."""

import importlib
import os
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

MODELS = Path(__file__).resolve().parent.parent / "models"
YOLO_STRIDE = 32
YOLO_PADDING = (114, 114, 114)  # the grey that Ultralytics pads with in training
BOARD_NAME = Path("/proc/device-tree/model")
PI_THREADS = 3  # of its four cores; the camera and the page keep one


def _silent_runtime() -> Any:
    """onnxruntime, without the reports to its maker that its official builds start to send on import."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    runtime: Any = importlib.import_module("onnxruntime")
    runtime.disable_telemetry_events()  # older builds for Windows ignore the variable
    return runtime


_RUNTIME = _silent_runtime()


@cache
def _fewest_threads() -> int:
    """One core of a laptop keeps up with a game, and one of a Raspberry Pi does not."""
    try:
        return PI_THREADS if BOARD_NAME.read_bytes().startswith(b"Raspberry Pi") else 1
    except OSError:
        return 1


def quick_copy(file: Path) -> Path:
    """A network in 8 bits, for video. It differs from the original about as two frames of a webcam do."""
    return file.with_suffix(".int8.onnx")


class Network:
    def __init__(self, file: Path, threads: int = 1) -> None:
        options = _RUNTIME.SessionOptions()
        options.intra_op_num_threads = max(threads, _fewest_threads())
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or idle threads burn CPU
        options.enable_cpu_mem_arena = False  # so that all networks and pictures share the heap
        options.enable_mem_pattern = False  # or it keeps a plan and a block for each size of input
        self._session = _RUNTIME.InferenceSession(file, options, providers=["CPUExecutionProvider"])
        self._input: str = self._session.get_inputs()[0].name
        self.takes_bytes: bool = self._session.get_inputs()[0].type == "tensor(uint8)"
        self._outputs: list[str] = [output.name for output in self._session.get_outputs()]

    def run(self, batch: Array) -> dict[str, Array]:
        return dict(zip(self._outputs, self._session.run(None, {self._input: batch}), strict=True))


def shrink(picture: Array, longest: int) -> Array:
    """The picture with its longer side at `longest` pixels."""
    # Exact halving is many times faster than any other ratio, and does not alias.
    while max(picture.shape[:2]) >= 2 * longest and min(picture.shape[:2]) >= 2:
        even = picture[: picture.shape[0] // 2 * 2, : picture.shape[1] // 2 * 2]
        picture = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    ratio = longest / max(picture.shape[:2])
    size = (max(round(picture.shape[1] * ratio), 1), max(round(picture.shape[0] * ratio), 1))
    return picture if ratio == 1 else cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)


def run_yolo(network: Network, picture: Array) -> Array:
    """One row for each place looked at: centre x, centre y, width, height, score, and any keypoints."""
    below, beside = (-side % YOLO_STRIDE for side in picture.shape[:2])
    padded = cv2.copyMakeBorder(picture, 0, below, 0, beside, cv2.BORDER_CONSTANT, value=YOLO_PADDING)
    batch = cv2.cvtColor(padded, cv2.COLOR_BGR2RGB)[None] if network.takes_bytes else as_planes(padded)
    return network.run(batch)["output0"][0].T


def as_planes(picture: Array) -> Array:
    """A BGR picture as Ultralytics' own export takes it."""
    return np.multiply(np.stack(cv2.split(picture)[::-1])[None], np.float32(1 / 255), dtype=np.float32)
