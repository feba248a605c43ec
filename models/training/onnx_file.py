"""Readies an exported network for the package."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx

SMALLEST_HALVED = 1000  # weights; biases and the like are not worth any rounding


def publish(exported: Path, target: Path, keep_metadata: Sequence[str] = ()) -> None:
    """Copy a network without the paths and dates that exporters leave in it."""
    model = onnx.load(exported)
    kept = {entry.key: entry.value for entry in model.metadata_props if entry.key in keep_metadata}
    onnx.helper.set_model_props(model, kept)
    onnx.helper.strip_doc_string(model)
    del model.graph.value_info[:]  # the runtime works out these shapes itself
    partial = target.with_suffix(".partial")
    partial.write_bytes(model.SerializeToString())
    partial.replace(target)


def halve(file: Path) -> None:
    """Store the large weights as 16-bit floats. The runtime widens them once, as it loads the file."""
    model = onnx.load(file)
    graph = model.graph
    for stored in graph.initializer:
        weights, name = onnx.numpy_helper.to_array(stored), stored.name
        if weights.dtype == np.float32 and weights.size >= SMALLEST_HALVED:
            stored.CopyFrom(onnx.numpy_helper.from_array(weights.astype(np.float16), f"{name}.half"))
            widen = onnx.helper.make_node("Cast", [stored.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)
    onnx.save(model, file)
