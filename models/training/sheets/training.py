"""Trains the sheet reader on simulated crops."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ....vision.sheets.reader import CROP_PIXELS, READER_FILE
from ..muon import BFLOAT16, Muon
from .examples import NOT_ASKED, Examples
from .network import SheetNetwork, export

CROPS_A_FILE = 10_000
FILES = 60
STEPS = 16_000
BATCH = 256
RATE = 4e-3
WEIGHT_DECAY = 0.1
WARM_UP = 50  # steps
CHECKPOINT_STEPS = 250
EASY_LOSS, EASY_ODDS = 0.01, 0.2
"""Most crops soon teach nothing. They are then drawn less often, and weigh that much more."""
WARP = 0.8  # pixels by which the parts of a crop are moved, so that a hard one is not learned by heart


def train_sheet_reader(data: Path, work: Path, effort: float) -> None:
    crops, labels = _drawn(Examples(data, work / "sheets"), max(round(FILES * effort), 1))
    steps, checkpoint = round(STEPS * effort), work / "sheets" / f"reader-{effort}.pt"
    torch.manual_seed(0)
    network = SheetNetwork().to(memory_format=torch.channels_last)
    optimiser, done = Muon(network, RATE, WEIGHT_DECAY), 0
    odds = torch.where(labels[:, -1] == NOT_ASKED, EASY_ODDS, 1)  # at first, all but the numbers
    if checkpoint.exists():
        weights, momenta, odds, done = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(momenta)
    losses: list[float] = []
    for step in range(done + 1, steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = RATE * min(step / WARM_UP, 1 - (step - 1) / steps)
        chosen = torch.multinomial(odds, BATCH, replacement=True)
        with torch.autocast("cpu", enabled=BFLOAT16):
            outputs = network(_varied(crops[chosen]))
        asked = zip(outputs, labels[chosen].T, strict=True)
        each_loss = torch.stack([functional.cross_entropy(*each, reduction="none") for each in asked]).sum(0)
        loss = (each_loss / odds[chosen]).mean() * odds.mean()
        odds[chosen] = torch.where(each_loss < EASY_LOSS, EASY_ODDS, 1)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            torch.save(
                (network.state_dict(), optimiser.state_dict(), odds, step), checkpoint.with_suffix(".partial")
            )
            checkpoint.with_suffix(".partial").replace(checkpoint)
            print(
                f"step {step} of {steps}: loss {np.mean(losses):.4f}, {time.process_time():.0f} s", flush=True
            )
            losses.clear()
    export(network, READER_FILE)


def _drawn(examples: Examples, files: int) -> tuple[Tensor, Tensor]:
    crops = np.empty((files, CROPS_A_FILE, CROP_PIXELS, CROP_PIXELS, 3), np.uint8)
    labels = np.empty((files, CROPS_A_FILE, 3), np.int64)
    for number in range(files):
        crops[number], labels[number] = examples.batch(number, CROPS_A_FILE)
    return torch.from_numpy(crops).flatten(0, 1), torch.from_numpy(labels).flatten(0, 1)


def _varied(crops: Tensor) -> Tensor:
    """Warps and tints a batch, since each crop is seen several times."""
    knots = functional.affine_grid(torch.eye(2, 3)[None], [1, 1, 4, 4], align_corners=True)
    knots = knots + torch.randn(len(crops), 4, 4, 2) * WARP * 2 / CROP_PIXELS
    places = functional.interpolate(knots.permute(0, 3, 1, 2), CROP_PIXELS, None, "bilinear", True)
    warped = functional.grid_sample(
        crops.permute(0, 3, 1, 2).float(), places.permute(0, 2, 3, 1), "bilinear", "border", True
    )
    return (warped * (1 + 0.1 * torch.randn(len(crops), 3, 1, 1))).permute(0, 2, 3, 1).contiguous()
