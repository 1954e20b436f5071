"""The network in PyTorch, and one step of proximal policy optimisation on it."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ohhell.engine.kernels.compiled import Floats, Ints
from ohhell.engine.network.features import INPUTS, OUTPUTS, VALUE
from ohhell.engine.network.forward_pass import FIRST, SECOND, THIRD
from ohhell.engine.network.selfplay import Experience, first_layer, first_layer_gradient

CLIP = 0.2
VALUE_WEIGHT = 1.0


class Learner(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.randn(INPUTS, FIRST) * 0.08)
        self.second = nn.Parameter(torch.randn(FIRST, SECOND) * (2 / FIRST) ** 0.5)
        self.second_bias = nn.Parameter(torch.zeros(SECOND))
        self.third = nn.Parameter(torch.randn(SECOND, THIRD) * (2 / SECOND) ** 0.5)
        self.third_bias = nn.Parameter(torch.zeros(THIRD))
        self.last = nn.Parameter(torch.randn(OUTPUTS, THIRD) * 0.005)
        self.last_bias = nn.Parameter(torch.zeros(OUTPUTS))

    def weights(self) -> dict[str, Floats]:
        return {name: each.detach().numpy() for name, each in self.named_parameters()}

    def forward(self, sums: Tensor) -> Tensor:
        """The outputs, from the sums of the first layer."""
        hidden = torch.addmm(self.second_bias, sums.relu(), self.second).relu_()
        hidden = torch.addmm(self.third_bias, hidden, self.third).relu_()
        return torch.addmm(self.last_bias, hidden, self.last.T)

    def find_gradient(
        self, seen: Experience, rows: Ints, entropy_weight: float
    ) -> dict[str, float]:
        """Set the gradient for these decisions, and report how the network did on them."""

        def column(values: Any) -> Tensor:
            return torch.from_numpy(values[rows])

        # The first layer is sparse, so the engine's kernels do it several times faster.
        sums = torch.zeros(len(rows), FIRST)
        first_layer(self.first.detach().numpy(), seen, rows, sums.numpy())
        outputs = self(sums.requires_grad_())
        log_chances = (outputs + column(seen.barred)).log_softmax(1)
        ratio = log_chances.gather(1, column(seen.chosen)[:, None])[:, 0].exp() / column(
            seen.chance
        )
        advantage = column(seen.advantage)
        advantage = (advantage - advantage.mean()) / advantage.std()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        # Taking exp() of the barred outputs as they are would be slow: they underflow.
        entropy = -(log_chances.clamp(min=-30).exp() * log_chances.clamp(min=-30)).sum(1).mean()
        error = nn.functional.smooth_l1_loss(outputs[:, VALUE], column(seen.target), beta=2.0) * 4

        self.zero_grad()
        (VALUE_WEIGHT * error - gain - entropy_weight * entropy).backward()
        assert sums.grad is not None
        gradient = np.zeros((INPUTS, FIRST), np.float32)
        first_layer_gradient(sums.grad.numpy(), seen, rows, gradient)
        self.first.grad = torch.from_numpy(gradient)
        return {"entropy": entropy.item(), "value_error": error.item()}
