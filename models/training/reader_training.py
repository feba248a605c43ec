"""Trains the dice reader, and exports it."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import trange

from .dice_crops import NO_DIE
from .muon import BFLOAT16, Muon
from .onnx_file import halve, publish
from .reader_batches import Batch, CropStore
from .reader_network import ExportedReader, Logits, Reader, quick_reader

WARM_UP_STEPS = 60
CHECKPOINT_STEPS = 200
PART_WEIGHTS = torch.tensor([2.0, 12.0, 2.0])  # pips are few pixels, and matter most
LABEL_NOISE = 0.01  # keeps a wrong label from pulling without limit


def train_reader(reader: Reader, store: CropStore, checkpoint: Path, steps: int, rate: float) -> None:
    """Train `reader` in place, going on from the checkpoint if there is one."""
    reader.to(memory_format=torch.channels_last).train()
    optimiser, done = Muon(reader, rate, decay=0.05), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        reader.load_state_dict(saved["reader"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    progress, recent = trange(done, steps, desc="reader", mininterval=20), np.zeros(5)
    for step in progress:
        for group in optimiser.param_groups:
            group["lr"] = rate * min((step + 1) / WARM_UP_STEPS, 1, 0.01 + 1.4 * (1 - step / steps))
        batch = store.batch(np.random.default_rng([steps, step]), reader.pixels)
        with torch.autocast("cpu", enabled=BFLOAT16):
            logits = reader(batch.crops)
        losses = _losses(Logits(*(each.float() for each in logits)), batch)
        optimiser.zero_grad()
        losses.sum().backward()
        optimiser.step()
        recent += (losses.detach().numpy() - recent) / min(step - done + 1, 100)
        progress.set_postfix_str(f"presence, value, colour, state, maps {recent.round(3)}", refresh=False)
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
            state = {"reader": reader.state_dict(), "optimiser": optimiser.state_dict(), "step": step + 1}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)


def load_reader(checkpoint: Path) -> Reader:
    reader = quick_reader()
    reader.load_state_dict(torch.load(checkpoint)["reader"])
    return reader


def export_reader(reader: Reader, target: Path) -> None:
    exported = target.with_suffix(".exported")
    torch.onnx.export(
        ExportedReader(reader).eval(),
        (torch.zeros(2, reader.pixels, reader.pixels, 3, dtype=torch.uint8),),
        exported,
        input_names=["crops"],
        output_names=list(Logits._fields),
        dynamic_axes={name: {0: "dice"} for name in ("crops", *Logits._fields)},
        opset_version=17,
        dynamo=False,
    )
    publish(exported, target)
    halve(target)
    exported.unlink()


def _losses(logits: Logits, batch: Batch) -> Tensor:
    binary = functional.binary_cross_entropy_with_logits
    simulated = batch.simulated.float()
    values = (batch.value - 1).clamp(min=-1)
    state = binary(logits.held, batch.held.float(), simulated) * 0.3
    state = state + binary(logits.hidden, batch.hidden.float(), simulated) * 0.5
    maps = binary(logits.parts, batch.parts, reduction="none").mean((2, 3)) @ PART_WEIGHTS
    return torch.stack(
        [
            binary(logits.presence, (batch.value != NO_DIE).float()),
            functional.cross_entropy(logits.values, values, ignore_index=-1, label_smoothing=LABEL_NOISE),
            functional.cross_entropy(logits.colours, batch.colour, ignore_index=-1) * 0.4,
            state,
            (maps * simulated).mean(),
        ]
    )
