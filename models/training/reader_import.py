"""Turns a shipped reader or judge back into a network that can be trained on."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .reader_network import Reader

# Normalising makes a filter's scale free. This one is what training ends with, so that its rates fit.
FILTER_SCALE = 0.06


def load_shipped(reader: Reader, file: Path, crops: Tensor) -> None:
    """Give `reader` the weights of an ONNX file. `crops` are a sample of what it will be trained on.

    The export folded each batch norm into its convolution. They are pulled apart again so that the
    network still computes the same, with the statistics of the sample.
    """
    graph = onnx.load(file).graph
    stored = {
        each.name.removesuffix(".half"): torch.tensor(onnx.numpy_helper.to_array(each)).float()
        for each in graph.initializer
    }
    named = {name.removeprefix("reader."): weights for name, weights in stored.items()}
    reader.load_state_dict(named, strict=False)
    folded = [n.input[1:] for n in graph.node if n.op_type == "Conv" and not n.input[1].startswith("reader.")]
    convolutions = [each for each in reader.modules() if isinstance(each, nn.Conv2d) and each.bias is None]
    norms = [each for each in reader.modules() if isinstance(each, nn.BatchNorm2d)]
    hooks = [
        _unfold(convolution, norm, stored[weights], stored[bias])
        for convolution, norm, (weights, bias) in zip(convolutions, norms, folded, strict=True)
    ]
    with torch.no_grad():
        reader.eval()(crops)
    for hook in hooks:
        hook.remove()


def _unfold(
    convolution: nn.Conv2d, norm: nn.BatchNorm2d, weights: Tensor, bias: Tensor
) -> torch.utils.hooks.RemovableHandle:
    """The norm is set when the sample reaches it."""
    scale = weights.square().mean((1, 2, 3)).sqrt().clamp(min=1e-8) / FILTER_SCALE
    convolution.weight.data = weights / scale[:, None, None, None]

    def calibrate(_: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        norm.running_mean, norm.running_var = mean, variance
        norm.weight.data, norm.bias.data = scale * (variance + norm.eps).sqrt(), bias + scale * mean

    return norm.register_forward_pre_hook(calibrate)
