"""Readies an exported network for the package."""

from collections.abc import Sequence
from pathlib import Path

import onnx


def publish(exported: Path, target: Path, keep_metadata: Sequence[str] = ()) -> None:
    """Copy a network without the paths and dates that exporters leave in it."""
    model = onnx.load(exported)
    kept = {entry.key: entry.value for entry in model.metadata_props if entry.key in keep_metadata}
    onnx.helper.set_model_props(model, kept)
    onnx.helper.strip_doc_string(model)
    partial = target.with_suffix(".partial")
    partial.write_bytes(model.SerializeToString())
    partial.replace(target)
