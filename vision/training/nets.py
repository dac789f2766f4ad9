"""The three nets. Their outputs are decoded in pressbox_vision's finder, pose and glyph modules."""

import onnx
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from pressbox_vision.patches import GLYPHS, SHAPES


def _conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _up(features: Tensor) -> Tensor:
    doubled: Tensor = interpolate(features, scale_factor=2.0)
    return doubled


class Finder(nn.Module):
    """For each 8x8 cell: is a die's middle near, the way to it, and its log width and height."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_conv(3, 16, 2, 4), _conv(16, 24, 2), _conv(24, 32, 2), _conv(32, 32))
        self.coarse = nn.Sequential(_conv(32, 56, 2), _conv(56, 56), _conv(56, 32, kernel=1))
        self.merge = _conv(32, 32)
        self.head = nn.Conv2d(32, 5, 1)

    def forward(self, pictures: Tensor) -> tuple[Tensor]:
        fine = self.fine(pictures)
        return (self.head(self.merge(fine + _up(self.coarse(fine)))),)


class Pose(nn.Module):
    """For each 4x4 cell, the face under it; for the whole crop, the die's shape and box."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_conv(3, 16, 2, 4), _conv(16, 40, 2), _conv(40, 40))
        self.middle = nn.Sequential(_conv(40, 64, 2), _conv(64, 64))
        self.coarse = nn.Sequential(_conv(64, 96, 2), _conv(96, 96))
        self.whole = _conv(96, 128, kernel=1)
        self.down_coarse = _conv(96, 64, kernel=1)
        self.down_middle = nn.Sequential(_conv(64, 72), _conv(72, 40, kernel=1))
        self.merge = nn.Sequential(_conv(40, 40), _conv(40, 64, kernel=1))
        self.head = nn.Conv2d(64, 10, 1)
        self.head_whole = nn.Linear(128 * 9, len(SHAPES) + 4)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.fine(crops)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        middle = self.down_middle(middle + _up(self.down_coarse(coarse)))
        return self.head(self.merge(fine + _up(middle))), self.head_whole(self.whole(coarse).flatten(1) / 4)


class Glyph(nn.Module):
    """Names a straightened face."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            *(
                _conv(3, 24, 2, 4),
                _conv(24, 32),
                _conv(32, 56, 2),
                _conv(56, 56),
                _conv(56, 96, 2),
                _conv(96, 96),
            ),
            *(nn.Flatten(), nn.Linear(96 * 16, 128, bias=False), nn.BatchNorm1d(128), nn.ReLU()),
        )
        self.head = nn.Linear(128, GLYPHS)

    def forward(self, patches: Tensor) -> tuple[Tensor, ...]:
        return (self.head(self.features(patches)),)


class WornGlyph(Glyph):
    """Also gives the log odds that the numeral is what is left of another."""

    def __init__(self) -> None:
        super().__init__()
        self.head_wear = nn.Linear(128, 1)

    def forward(self, patches: Tensor) -> tuple[Tensor, ...]:
        features = self.features(patches)
        # Few numerals are worn, so the odds start low. Scaling them up makes them quicker to learn.
        return self.head(features), self.head_wear(features) * 3 - 3


def restore(net: nn.Module, path: str, sample: Tensor) -> None:
    """Undo `export`, which folds each batch norm into its convolution. `sample` is a typical batch."""
    graph = onnx.load(path).graph
    saved = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    net.eval().load_state_dict(saved, strict=False)  # the layers that were not folded keep their names
    for node in graph.node:  # in the order in which they run
        if node.op_type == "MatMul":
            net.get_submodule(node.name.split("/")[-2]).load_state_dict({"weight": saved[node.input[1]].T})
        elif node.op_type == "Conv" and "head" not in node.name:
            convolution, norm, _ = net.get_submodule(node.name.split("/")[-2].removesuffix(".0")).children()
            weight, bias = (saved[name] for name in node.input[1:])
            scale = weight.flatten(1).norm(dim=1) / 1.5 + 1e-9  # so that every filter learns at one pace
            convolution.load_state_dict({"weight": weight / scale[:, None, None, None]})
            seen: list[Tensor] = []
            with torch.no_grad(), norm.register_forward_pre_hook(lambda _, x, to=seen: to.extend(x)):
                net(sample)
            variance, mean = torch.var_mean(seen[0], (0, 2, 3))
            unfolded = {"weight": (variance + 1e-5).sqrt() * scale, "bias": bias + mean * scale}
            norm.load_state_dict(unfolded | {"running_mean": mean, "running_var": variance})


def export(net: nn.Module, side: int, path: str) -> None:
    example = torch.zeros(1, 3, side, side)
    net.eval()
    outputs = [f"out{i}" for i in range(len(net(example)))]
    axes = {0: "batch", 2: "height", 3: "width"} if isinstance(net, Finder) else {0: "batch"}
    torch.onnx.export(
        net,
        (example,),
        path,
        input_names=["in"],
        output_names=outputs,
        dynamic_axes={"in": axes},
        dynamo=False,  # with opset 17, one file that OpenCV 4 and 5 both load
        opset_version=17,
    )
