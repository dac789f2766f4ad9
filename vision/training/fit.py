"""The training loop."""

import time
from collections import defaultdict
from collections.abc import Callable

import torch
from torch import Tensor, nn

from training.batches import Batch
from training.losses import Terms


def _orthogonal(matrix: Tensor) -> Tensor:
    """The Newton-Schulz step of Keller Jordan's Muon. torch's own works in bfloat16, slow on most CPUs."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def fit(
    net: nn.Module,
    batch: Callable[[], Batch],
    loss: Callable[[tuple[Tensor, ...], list[Tensor]], Terms],
    steps: int,
    rate: float,
) -> None:
    """Muon for the hidden layers and Adam for the rest, at a rate that falls to nothing."""
    net.train().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    hidden = {
        p: torch.zeros_like(p) for name, p in net.named_parameters() if p.ndim > 1 and "head" not in name
    }
    adam = torch.optim.AdamW(
        [p for p in net.parameters() if p not in hidden], betas=(0.9, 0.98), weight_decay=0.01
    )
    sums: dict[str, float] = defaultdict(float)
    started, report = time.monotonic(), max(steps // 20, 1)
    for step in range(1, steps + 1):
        now = rate * min(step / 100, 1, (1.003 - step / steps) / 0.8)
        inputs, *targets = (torch.from_numpy(array).float() for array in batch())
        terms = loss(net(inputs.contiguous(memory_format=torch.channels_last)), targets)
        net.zero_grad()
        torch.stack(list(terms.values())).sum().backward()  # type: ignore[no-untyped-call]
        adam.param_groups[0]["lr"] = now * 0.25
        adam.step()
        with torch.no_grad():
            for weights, momentum in hidden.items():
                assert weights.grad is not None
                momentum.lerp_(weights.grad, 0.1)
                update = _orthogonal(weights.grad.lerp(momentum, 0.9).flatten(1))
                weights.mul_(1 - now * 0.03).sub_(update.view_as(weights), alpha=now)
        for name, term in terms.items():
            sums[name] += term.item() / report
        if step % report == 0:
            means = " ".join(f"{name} {mean:.3f}" for name, mean in sums.items())
            took = time.monotonic() - started
            print(f"{type(net).__name__} {step}/{steps} {took:.0f} s: {means}", flush=True)
            sums.clear()
