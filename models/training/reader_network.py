"""The reader and the judge: from a crop to presence, value, colour, and maps of top face and pips."""

from collections.abc import Sequence
from typing import NamedTuple

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from ...engine.table import DIE_COLOURS
from ...vision.dice.crops import CROP_PIXELS, JUDGE_PIXELS, MAP_STRIDE

PRETRAINED = "resnet18.a1_in1k"
CENTRE_PIXELS = 40
FLAT_CROP = 0.04  # added to a crop's contrast, so that an empty one's noise is not blown up


class Logits(NamedTuple):
    presence: Tensor
    held: Tensor
    hidden: Tensor
    values: Tensor
    colours: Tensor
    parts: Tensor


def _convolution(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False), nn.BatchNorm2d(outputs)
    )


def _halving(inputs: int, outputs: int, size: int = 3) -> nn.Sequential:
    return nn.Sequential(_convolution(inputs, outputs, size, 2), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(
            _convolution(width, width), nn.ReLU(inplace=True), _convolution(width, width)
        )

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.branch(features))


class Reader(nn.Module):
    """The network that reads one die from a crop.

    The maps teach far more from a crop than its value does, and show the product where the die is.
    """

    def __init__(self, pixels: int, stages: Sequence[nn.Module], widths: Sequence[int]) -> None:
        """The three stages have strides of 4, 8 and 16."""
        super().__init__()
        self.pixels = pixels
        self.fine, self.middle, self.coarse = stages
        self.to_maps = nn.ModuleList(nn.Conv2d(width, 24, 1) for width in widths)
        self.parts = nn.Conv2d(24, 3, 3, padding=1)
        self.summary = nn.Sequential(
            _convolution(widths[-1], 48, 1),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(48 * (pixels // 16) ** 2, 128),
            nn.BatchNorm1d(128),
            nn.ReLU(),
        )
        self.verdicts = nn.Linear(128, 9)
        self.tints = nn.Sequential(nn.Linear(12, 64), nn.BatchNorm1d(64), nn.ReLU())
        self.colours = nn.Sequential(nn.Linear(128 + 64, 64), nn.ReLU(), nn.Linear(64, len(DIE_COLOURS)))

    def forward(self, crops: Tensor) -> Logits:
        """`crops` are BGR, 0 to 1."""
        rim = (self.pixels - CENTRE_PIXELS) // 2
        centre = crops[:, :, rim:-rim, rim:-rim]
        level = centre.mean((1, 2, 3), keepdim=True)
        contrast = (centre - level).abs().mean((1, 2, 3), keepdim=True) + FLAT_CROP
        fine = self.fine((crops - level) / contrast)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        merged = self.to_maps[1](middle) + functional.interpolate(self.to_maps[2](coarse), scale_factor=2.0)
        merged = self.to_maps[0](fine) + functional.interpolate(merged, scale_factor=2.0)
        parts = self.parts(functional.relu(merged))
        summary = self.summary(coarse)
        verdicts = self.verdicts(summary)
        colours = self.colours(
            torch.cat([summary, self.tints(_tints(crops, parts.detach().float().sigmoid()))], 1)
        )
        return Logits(verdicts[:, 0], verdicts[:, 1], verdicts[:, 2], verdicts[:, 3:], colours, parts)


def quick_reader() -> Reader:
    fine = nn.Sequential(_halving(3, 24, 4), _halving(24, 40), Residual(40))
    middle = nn.Sequential(_halving(40, 64), Residual(64), Residual(64))
    coarse = nn.Sequential(_halving(64, 112), Residual(112))
    return Reader(CROP_PIXELS, (fine, middle, coarse), (40, 64, 112))


def judge(pretrained: bool = True) -> Reader:
    """Most of an ImageNet ResNet-18. Its first stage stays as real photos made it, which also saves time."""
    resnet = timm.create_model(PRETRAINED, pretrained=pretrained)
    resnet.conv1.weight.data = resnet.conv1.weight.data.flip(1)  # it learned from RGB
    fine = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1)
    fine.requires_grad_(False)
    return Reader(JUDGE_PIXELS, (fine, resnet.layer2, resnet.layer3), (64, 128, 256))


def _tints(crops: Tensor, parts: Tensor) -> Tensor:
    """Log colours of the top face, all the plastic, the pips and the table around."""
    small = functional.avg_pool2d(crops, MAP_STRIDE)
    top, pips, plastic = parts[:, 0:1], parts[:, 1:2], parts[:, 2:3]
    masks = ((top * plastic) ** 3, plastic**3, pips**3, (1 - top) * (1 - plastic))
    means = [(small * mask).sum((2, 3)) / (mask.sum((2, 3)) + 1e-4) for mask in masks]
    return (torch.cat(means, 1) + 0.04).log()


class ExportedReader(nn.Module):
    """Takes crops as OpenCV holds them, and gives the outputs that `vision.dice.reader` names."""

    def __init__(self, reader: nn.Module) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        logits = self.reader(crops.float().permute(0, 3, 1, 2) / 255)
        return (*logits[:-1], logits.parts.sigmoid())
