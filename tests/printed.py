"""Real printed pages as a tray camera sees them. Needs pdftoppm, from Poppler."""

import math
import shutil
import subprocess
from functools import cache
from unittest import SkipTest  # not pytest's, as screenshots are also drawn where there is no pytest

import cv2
import numpy as np

from pressbox.output.print import card, pages
from pressbox.output.print.documents import printout
from pressbox.output.print.marker_codes import PIECES, Code
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.cards import Card

DPI = 200
PER_MM = DPI / 25.4


def rasterise(pdf, last=99, dpi=DPI):
    if not shutil.which("pdftoppm"):
        raise SkipTest("needs pdftoppm, from Poppler")
    command = ["pdftoppm", "-r", str(dpi), "-l", str(last), "-"]
    data = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    first = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    size = len(b"P6\n%d %d\n255\n" % first.shape[1::-1]) + first.size
    starts = range(0, len(data), size)
    return [cv2.imdecode(np.frombuffer(data, np.uint8, size, start), cv2.IMREAD_COLOR) for start in starts]


def cut_out(sheets, width=card.NARROW, height=card.HEIGHT, paper="letter"):
    """Along the cut marks, in reading order."""
    places, scale = pages.Pages(paper, ""), DPI / 72
    for place in places.cutouts(width, height, ""):
        if places.count > len(sheets):
            return
        left, top, right, bottom = (round(at * scale) for at in (place.x, place.y, place.right, place.bottom))
        yield sheets[places.count - 1][top:bottom, left:right]


def printed_cards(ruleset, club, last_page=99):
    """Each card's player, code and picture, and the pages."""
    wide = ruleset.paper.wide
    sheets = rasterise(printout(["cards"], ruleset, [club], {}, "letter").pdf, last_page)
    players = [
        player
        for player in sorted(club.team.players, key=lambda player: player.is_pitcher)
        for face in ruleset.card_faces(player, club.cards.get(player.id, Card()))
        if not face.banner
    ]
    pictures = cut_out(sheets, card.WIDE if wide else card.NARROW)
    cards = [
        (player, Code.of(ruleset.id, club.team.id, player.id, wide).number, picture)
        for player, picture in zip(players, pictures, strict=False)
    ]
    return cards, sheets


@cache
def printed_pieces(ruleset_id):
    """Each piece's picture, by name."""
    ruleset = find_ruleset(ruleset_id)
    names = [piece.name for piece in ruleset.paper.pieces for _ in range(piece.copies)]
    sheets = rasterise(printout(["pieces"], ruleset, [], {}, "letter").pdf)
    return dict(zip(names, cut_out(sheets), strict=False))


def piece_code(ruleset_id, name):
    return Code.of(ruleset_id, PIECES, name).number


def lay(scene, paper, middle=(0.5, 0.5), across=220, turn=0, tilt=0, towards=0):
    """The paper on a scene that is `across` millimetres wide, leaning by `tilt` degrees."""
    height, width = scene.shape[:2]
    scale = width / across / PER_MM
    if scale < 0.7:
        paper = cv2.resize(paper, None, None, scale / 0.7, scale / 0.7, cv2.INTER_AREA)
        scale = 0.7
    high, wide = paper.shape[:2]
    corners = np.array([(0, 0), (wide, 0), (wide, high), (0, high)], np.float32)
    points = np.c_[(corners - (wide / 2, high / 2)) * scale, np.zeros(4)]
    axis = np.array([math.cos(math.radians(towards)), math.sin(math.radians(towards)), 0])
    for rotation in (np.array([0, 0, math.radians(turn)]), axis * math.radians(tilt)):
        points = points @ cv2.Rodrigues(rotation)[0].T
    seen = points[:, :2] / (1 + points[:, 2:] / (1.1 * width)) + (middle[0] * width, middle[1] * height)
    warp = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    laid = cv2.convertScaleAbs(paper, alpha=0.86, beta=18)  # neither paper nor toner is perfect
    return cv2.warpPerspective(laid, warp, (width, height), scene.copy(), borderMode=cv2.BORDER_TRANSPARENT)


def spoil(picture, chance, blur=(0.5, 1.6), light=(0.25, 1.0)):
    """Out of focus, dim and unevenly lit, noisy and compressed. `blur` is in pixels of a frame 1280 wide."""
    height, width = picture.shape[:2]
    picture = cv2.GaussianBlur(picture, (0, 0), max(0.5, chance.uniform(*blur) * width / 1280))
    level, tint = chance.uniform(*light), [chance.uniform(0.8, 1) for _ in range(3)]
    lamp = np.array([[[level * chance.uniform(0.6, 1)] for _ in range(3)] for _ in range(3)]) * tint
    lit = cv2.multiply(picture, cv2.resize(lamp.astype(np.float32), (width, height)), dtype=cv2.CV_32F)
    noise = np.random.default_rng(chance.getrandbits(32)).standard_normal((height, width, 1), np.float32)
    noisy = np.clip(lit + noise * chance.uniform(1, 5), 0, 255).astype(np.uint8)
    return cv2.imdecode(cv2.imencode(".jpg", noisy, (cv2.IMWRITE_JPEG_QUALITY, 80))[1], cv2.IMREAD_COLOR)


def any_floor(chance, size):
    """Felt or wood of any colour, or a white table."""
    colour = [235] * 3 if chance.random() < 0.15 else [chance.uniform(20, 190) for _ in range(3)]
    grain = np.random.default_rng(chance.getrandbits(32)).normal(colour, 6, (60, 80, 3))
    return cv2.resize(grain.clip(0, 255).astype(np.uint8), size)


def any_view(paper, chance, size=(1280, 960), across=(160, 400), most_tilt=35, **spoiling):
    middle = chance.uniform(0.44, 0.56), chance.uniform(0.46, 0.54)
    pose = (
        chance.uniform(*across),
        chance.uniform(0, 360),
        chance.uniform(0, most_tilt),
        chance.uniform(0, 360),
    )
    return spoil(lay(any_floor(chance, size), paper, middle, *pose), chance, **spoiling)
