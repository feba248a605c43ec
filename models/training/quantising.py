"""Makes the 8-bit copies of the networks, which read video. Photos are read by the networks themselves."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from onnxruntime.quantization import CalibrationDataReader, CalibrationMethod, QuantType, quantize_static
from onnxslim import slim

from ...datasets.dice_photos import load_picture, training_photos
from ...vision.cards.detector import WEIGHTS as CARD_DETECTOR
from ...vision.dice.crops import CROP_PIXELS, JUDGE_PIXELS
from ...vision.dice.finder import DETECTOR_FILE, JUDGE_FILE, READER_FILE
from ...vision.network import MODELS, Array, as_planes, quick_copy
from .card_tiles import write_tiles
from .dice_crops import STORED_PIXELS, real_crops, write_simulated_crops
from .dice_tiles import write_real_tiles, write_simulated_tiles
from .onnx_file import halve, publish

# Training pictures, from which the range of each layer is measured. A third of those of dice are real.
SEED, TILES, CROPS, BATCH = 7000, 96, 288, 16
# In percent. Cutting off the rest of a layer's values leaves finer steps for these.
WITHIN_RANGE = 99.999
QUANTISED = ("Add", "Concat", "Conv", "MaxPool", "Relu", "Resize", "Split")
READER_STAGES = ("/reader/fine", "/reader/middle", "/reader/coarse")


def quantise_all(data: Path) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        work, photos = Path(temporary), training_photos(data)
        write_simulated_tiles(data, work / "dice", SEED, TILES * 2 // 3)
        write_real_tiles(photos, work / "dice", SEED, TILES // 3)
        write_tiles(data, work / "cards", SEED, TILES)
        for file, tiles in ((MODELS / DETECTOR_FILE, work / "dice"), (CARD_DETECTOR, work / "cards")):
            planes = np.vstack([as_planes(load_picture(each)) for each in sorted(tiles.glob("images/*"))])
            _quantise_detector(file, planes, work)

        write_simulated_crops(data, work / "crops.npy", SEED, CROPS * 2 // 3)
        real = np.random.default_rng(SEED).choice(real_crops(photos)["picture"], CROPS // 3, replace=False)
        crops = np.vstack([np.load(work / "crops.npy")["picture"], real])[:CROPS]
        for name, pixels in ((READER_FILE, CROP_PIXELS), (JUDGE_FILE, JUDGE_PIXELS)):
            rim = (STORED_PIXELS - pixels) // 2
            _quantise_reader(MODELS / name, crops[:, rim:-rim, rim:-rim], work)


def _quantise_detector(file: Path, planes: Array, work: Path) -> None:
    """The last convolutions and the sums that turn them into boxes need all their precision."""
    model = slim(onnx.load(file))
    head = max((node.name.split("/")[1] for node in model.graph.node), key=lambda name: int(name[6:]))
    nodes = [
        node
        for node in model.graph.node
        if f"/{head}/" not in node.name or "/conv/" in node.name or "/act/" in node.name
    ]
    quantised = _quantised(model, nodes, planes, work)
    _take_bytes(quantised.graph)
    _save(quantised, file, work)


def _quantise_reader(file: Path, crops: Array, work: Path) -> None:
    """The first convolution is no quicker in 8 bits, and faint pips would be rounded away before it."""
    model = slim(onnx.load(file))
    stages = [node for node in model.graph.node if node.name.startswith(READER_STAGES)]
    second = [at for at, node in enumerate(stages) if node.op_type == "Conv"][1]
    _save(_quantised(model, stages[second:], crops, work), file, work)


class _Batches(CalibrationDataReader):
    def __init__(self, name: str, pictures: Array) -> None:
        starts = range(0, len(pictures), BATCH)
        self._batches: Iterator[dict[str, Array]] = ({name: pictures[at : at + BATCH]} for at in starts)

    def get_next(self) -> dict[str, Array]:
        return next(self._batches, {})


def _quantised(
    model: onnx.ModelProto, nodes: list[onnx.NodeProto], pictures: Array, work: Path
) -> onnx.ModelProto:
    onnx.save(model, work / "float.onnx")
    quantize_static(
        work / "float.onnx",
        work / "quantised.onnx",
        _Batches(model.graph.input[0].name, pictures),
        nodes_to_quantize=[node.name for node in nodes if node.op_type in QUANTISED],
        activation_type=QuantType.QUInt8,
        per_channel=True,
        # Weights of 7 bits, since with 8 the sums overflow on an x86 processor without VNNI.
        reduce_range=True,
        calibrate_method=CalibrationMethod.Percentile,
        extra_options={"CalibPercentile": WITHIN_RANGE},
    )
    return onnx.load(work / "quantised.onnx")


def _take_bytes(graph: onnx.GraphProto) -> None:
    """Lets a detector take an RGB picture's bytes as they are, and not as floats to be rounded again."""
    (given,) = graph.input
    (rounding,) = (node for node in graph.node if given.name in node.input)
    for each in graph.initializer:
        if each.name == rounding.input[1]:
            each.CopyFrom(onnx.numpy_helper.from_array(np.array(1 / 255, np.float32), each.name))
    rounding.CopyFrom(onnx.helper.make_node("Transpose", [given.name], rounding.output, perm=(0, 3, 1, 2)))
    given.CopyFrom(onnx.helper.make_tensor_value_info(given.name, onnx.TensorProto.UINT8, ("n", "h", "w", 3)))


def _save(model: onnx.ModelProto, original: Path, work: Path) -> None:
    onnx.save(model, work / "quick.onnx")
    publish(work / "quick.onnx", quick_copy(original), keep_metadata=("license",))
    halve(quick_copy(original))
