"""Muon, an optimiser that gets far in a short training run."""

from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.93
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # the published quintic, which orthogonalises in five steps
NARROWEST = 16  # output layers and the like are too narrow to gain, and get AdamW
BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # pyright: ignore[reportPrivateUsage]
"""Nearly twice as fast where the CPU has it, and far slower where it is emulated."""


class Muon(torch.optim.AdamW):
    """Orthogonalised momentum for weight matrices, AdamW for the rest.

    PyTorch's own Muon takes no convolutions. The one in timm always computes in bfloat16, which makes its
    step about twelve times as slow on a CPU that lacks it.
    """

    def __init__(self, model: nn.Module, rate: float, decay: float) -> None:
        learned = [weights for weights in model.parameters() if weights.requires_grad]
        groups: list[dict[str, Any]] = [
            {"params": [weights for weights in learned if _is_matrix(weights)], "weight_decay": decay},
            {"params": [weights for weights in learned if not _is_matrix(weights)], "weight_decay": 0},
        ]
        super().__init__(groups, lr=rate, betas=(0.9, 0.98), foreach=True)

    def step(self, closure: Any = None) -> Any:
        with torch.no_grad(), torch.autocast("cpu", enabled=BFLOAT16):
            self._step_matrices()
        return super().step(closure)

    def _step_matrices(self) -> None:
        matrices = self.param_groups[0]
        for weights in matrices["params"]:
            if weights.grad is None:
                continue
            velocity = self.state[weights].setdefault("velocity", torch.zeros_like(weights))
            velocity.mul_(MOMENTUM).add_(weights.grad)
            update = _orthogonal(weights.grad.add(velocity, alpha=MOMENTUM).flatten(1))
            weights.mul_(1 - matrices["lr"] * matrices["weight_decay"])
            # Scaled to the size of an AdamW step, so that one rate serves both.
            weights.add_(update.view(weights.shape), alpha=-matrices["lr"] * 0.2 * max(update.shape) ** 0.5)
            weights.grad = None  # so that AdamW passes it over


def _is_matrix(weights: Tensor) -> bool:
    return weights.ndim > 1 and min(weights.shape[:2]) >= NARROWEST


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T.contiguous()
    first, third, fifth = NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = first * matrix + (third * gram + fifth * gram @ gram) @ matrix
    return matrix
