"""The sheet reader's network: a few convolutions, and three outputs that share them."""

import math
from pathlib import Path

import torch
from torch import Tensor, nn

from ....vision.sheets.reader import CROP_PIXELS, FILLED, TENS
from ..onnx_file import halve, publish

OUTPUTS = {"cross": FILLED + 1, "tens": FILLED + TENS, "units": 10}
LAYERS = ((32, 2), (48, 2), (48, 1), (80, 2), (80, 1), (96, 2))
"""Each convolution's channels and stride."""
FEATURES = 160
LEAST_CONTRAST = 4  # grey levels; keeps a flat crop's noise from being blown up


class SheetNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        before, side = 3, CROP_PIXELS
        for channels, stride in LAYERS:
            kernel = 4 if before == 3 else 3
            convolution = nn.Conv2d(before, channels, kernel, stride, 1, bias=False)
            layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
            before, side = channels, math.ceil(side / stride)
        layers += [nn.Flatten(), nn.Linear(before * side**2, FEATURES, bias=False), nn.BatchNorm1d(FEATURES)]
        self.body = nn.Sequential(*layers, nn.ReLU())
        self.heads = nn.ModuleList(nn.Linear(FEATURES, classes) for classes in OUTPUTS.values())

    def forward(self, crops: Tensor) -> list[Tensor]:
        """Takes BGR bytes, and gives each output's logits. The light's level and colour are taken out."""
        planes = crops.permute(0, 3, 1, 2).float()
        planes = planes - planes.mean((2, 3), keepdim=True)
        features = self.body(planes / (planes.abs().mean((1, 2, 3), keepdim=True) + LEAST_CONTRAST))
        return [head(features).float() for head in self.heads]


class _WithChances(nn.Module):
    def __init__(self, network: SheetNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, crops: Tensor) -> list[Tensor]:
        return [logits.softmax(1) for logits in self.network(crops)]


def export(network: SheetNetwork, target: Path) -> None:
    exported = target.with_suffix(".exported")
    torch.onnx.export(
        _WithChances(network).eval(),
        (torch.zeros(2, CROP_PIXELS, CROP_PIXELS, 3, dtype=torch.uint8),),
        exported,
        input_names=["crops"],
        output_names=list(OUTPUTS),
        dynamic_axes={name: {0: "cells"} for name in ("crops", *OUTPUTS)},
        opset_version=17,
        dynamo=False,
    )
    halve(exported)
    publish(exported, target)
    exported.unlink()
