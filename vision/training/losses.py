"""What each net is scored on. Each returns its terms by name; they are summed."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

from pressbox_vision.patches import GLYPHS, MARKS, SHAPES, TURNED

Terms = dict[str, Tensor]


def finder(outputs: tuple[Tensor, ...], targets: list[Tensor]) -> Terms:
    near, counted, boxes, weight = targets
    cells = outputs[0].flatten(2).transpose(1, 2)
    logit = cells[..., 0] - 3  # most cells are empty; starting there saves time
    misses = binary_cross_entropy_with_logits(logit, near, reduction="none") * counted
    misses = misses * (weight + 1 - near) * (0.25 + (logit.sigmoid() - near).abs().detach())
    errors = smooth_l1_loss(cells[..., 1:], boxes, reduction="none", beta=0.1)
    errors = errors[..., :2].sum(2) * weight * 0.6 + errors[..., 2:].sum(2) * 1.5
    total = weight.sum() + 1
    return {"found": misses.sum() / total, "box": (errors * weight).sum() / total}


def pose(outputs: tuple[Tensor, ...], targets: list[Tensor]) -> Terms:
    heat, faces, known, shape, box = targets
    cells, whole = outputs[0].flatten(2).transpose(1, 2), outputs[1]
    cube, other = (shape == SHAPES.index(name) for name in ("cube", "other"))
    misses = binary_cross_entropy_with_logits(cells[..., 0], heat, reduction="none").mean(1)
    # Faces that are nearly edge-on are seldom the top one.
    weight = heat * (1.15 - faces[..., 3:5].square().sum(2)) * (1 - 0.8 * other[:, None])
    weight = weight / (heat.sum(1, keepdim=True) + 1) / len(heat)
    errors = smooth_l1_loss(cells[..., 1:], faces, reduction="none", beta=0.05)
    turn = torch.where(cube[:, None], errors[..., 7:].sum(2), errors[..., 5:7].sum(2)) * ~other[:, None]
    box_errors = smooth_l1_loss(whole[:, len(SHAPES) :], box, reduction="none", beta=0.03).sum(1)
    return {
        "heat": 5 * (misses * known).mean(),
        "place": 2.5 * (errors[..., :3].sum(2) * weight).sum(),
        "normal": 5 * (errors[..., 3:5].sum(2) * weight).sum(),
        "turn": 2 * (turn * weight).sum(),
        "shape": 1.5 * cross_entropy(whole[:, : len(SHAPES)], shape.long(), label_smoothing=0.003),
        "box": 1.5 * (box_errors * (shape > 0) * (0.3 + 0.7 * known)).mean(),
    }


def glyph(outputs: tuple[Tensor, ...], targets: list[Tensor]) -> Terms:
    answers, corners, worn = targets
    barred = torch.full((5, GLYPHS), -30.0)
    for count, marks in MARKS.items():
        barred[count, [*marks, TURNED[count]]] = 0
    misses = cross_entropy(outputs[0] + barred[corners.long()], answers.long(), reduction="none")
    # Disguised numerals are far commoner here than in life, so they teach the wear output alone.
    terms = {"glyph": (misses * (1 - worn)).mean()}
    if len(outputs) > 1:
        terms["wear"] = 2 * binary_cross_entropy_with_logits(outputs[1][:, 0], worn)
    return terms
