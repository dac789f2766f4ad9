"""Cards drawn in the manner of each publisher, in many types and inks, and a camera with glare and curl.

They follow descriptions of the real cards. None is a copy of one.
"""

import io
import re
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import pypdfium2
import reportlab
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from pressbox.output.print import card as own
from pressbox.output.print.documents import printout
from pressbox.output.print.pages import MARKER, Pages
from pressbox_rules.formats.rosters import carded
from pressbox_rules.table.cards import Card
from tests import printed

for _name in ("Vera", "VeraBd"):
    pdfmetrics.registerFont(
        ttfonts.TTFont(_name, Path(reportlab.__file__).with_name("fonts") / f"{_name}.ttf")
    )
DPI = 300
SHADES = {"green": "#9fd89a", "yellow": "#f5e882", "blue": "#9cc4ee", "red": "#f09a94"}
PLACES = {"c": "catcher", "1b": "firstbase", "2b": "secondbase", "3b": "thirdbase", "ss": "shortstop"}
PLACES |= {"lf": "leftfield", "cf": "centerfield", "rf": "rightfield", "p": "pitcher"}
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a grid of nine


@dataclass(frozen=True)
class Style:
    font: str = "Helvetica"
    bold: str = "Helvetica-Bold"
    ink: str = "#111111"
    paper: str = "#fbfaf4"
    size: float = 6.7
    other_layout: bool = False


STYLES = (
    Style(),
    Style("Times-Roman", "Times-Bold", "#1c2f8c", "#f3ead0", 7.2, other_layout=True),
    Style("Courier-Bold", "Courier-Bold", "#8c1c1c", "#ffffff", 6.2),
    Style("Vera", "VeraBd", "#20402a", "#e2ecf5", 6.0, other_layout=True),
    Style("Helvetica-Oblique", "Helvetica-BoldOblique", "#444444", "#f5e6b8", 6.7, other_layout=True),
)


class Pen:
    """Draws in millimetres from a card's top left corner. `cells` gathers what the card says."""

    def __init__(self, canvas, style, card):
        self.canvas, self.style, self.card, self.cells = canvas, style, card, {}
        self.leading = 1.2 * style.size / mm

    def text(self, words, x, y, bold=False, scale=1, anchor=""):
        self.canvas.setFillColor(self.style.ink)
        self.canvas.setFont(self.style.bold if bold else self.style.font, self.style.size * scale)
        getattr(self.canvas, f"draw{anchor}String")(x * mm, -y * mm, words)

    def block(self, x, y, width, height, colour=None):
        self.canvas.setFillColor(colour or self.style.ink)
        self.canvas.rect(x * mm, -y * mm, width * mm, -height * mm, stroke=0, fill=1)

    def cell(self, key):
        text = self.card.cells.get(key, "")
        self.cells |= {key: text} if text not in ("", "none", "not on the card") else {}
        return self.cells.get(key, "")

    def wrapped(self, words, width):
        return simpleSplit(words, self.style.font, self.style.size, width * mm)


def _strat_lines(pen, text):
    """A range has a line of its own."""
    parts = re.split(r" ?(?<![(\d])(\d+(?:-\d+)?)(?![b\d]) ?", text.replace("GROUNDBALL", "GROUND- BALL"))
    return [line for part in parts for line in pen.wrapped(part, 15.5)]


def _strat(pen, ruleset, player, team):
    other = pen.style.other_layout
    pen.text(player.name.upper(), 33 if other else 3, 6, True, 1.45, "Centred" if other else "")
    gloves = [(at, pen.cell(f"fielding {at}")) for at in (one.short.lower() for one in player.positions)]
    for row, (at, glove) in enumerate([one for one in gloves if one[1]][:3]):
        pen.text(f"{PLACES[at]}-{glove}", 3, 10 + row * pen.leading)
    pen.cells = {key: pen.cells[key] for key in list(pen.cells)[:3]}
    if not player.is_pitcher:
        pen.text(f"stealing-{pen.cell('stealing')}", 63, 10, anchor="Right")
        pen.text(f"running {pen.cell('running')}", 63, 10 + pen.leading, anchor="Right")
    pen.text(team.upper(), 33, 19.5, True, anchor="Centred")
    pen.block(2, 20.5, 62, 0.25)
    for lane, column in enumerate((4, 5, 6) if player.is_pitcher else (1, 2, 3)):
        x, y = 2.5 + 21 * lane, 28
        pen.text(str(column), x + 10, 24.3, True, 1.3, "Centred")
        if lane and not other:
            pen.block(x - 0.6, 20.5, 0.2, 73)
        rows = {row: _strat_lines(pen, pen.cell(f"column {column} {row}")) for row in range(2, 13)}
        leading = min(pen.leading, 66 / sum(map(len, rows.values())))
        scale = leading / pen.leading
        for row, lines in rows.items():
            pen.text(f"{row}-", x if other else x + 4, y, True, scale, "" if other else "Right")
            for line in lines:
                if other and line[0].isdigit():
                    pen.text(line, x + 19, y, scale=scale, anchor="Right")
                else:
                    pen.text(line, x + 4.1, y, line[:3].isupper(), scale)
                y += leading
    pen.block(2, 93.5, 62, 0.25)
    pen.text(
        f"1971 {'PITCHING' if player.is_pitcher else 'BATTING'} RECORD", 33, 96.5, True, anchor="Centred"
    )
    for at, (heading, figure) in enumerate(
        {"AVG": ".281", "AB": "512", "2B": "21", "3B": "3", "HR": "2"}.items()
    ):
        pen.text(heading, 9 + 12 * at, 99.5, scale=0.85, anchor="Centred")
        pen.text(figure, 9 + 12 * at, 102.3, scale=0.9, anchor="Centred")


def _statis_pro(pen, ruleset, player, team):
    pen.text(player.name, 30, 7, True, 1.6, "Centred")
    pen.text(f"1971 {team}", 30, 11.5, anchor="Centred")
    if player.is_pitcher:
        ratings = {"PB": "pb", "SR": "sr", "RR": "rr"}
        face, labels = "pitch", ["1Bf", "1B7", "1B8", "1B9", "BK", "K", "W", "PB", "WP", "Out"]
        if pen.card.cells.get("pitch wp", "9") < pen.card.cells.get("pitch cd-c", ""):
            labels[7:9] = ["WP", "CD-C"]
    else:
        ratings = {"OBR": "obr", "SP": "stl", "Sac": "sac"}
        face, labels = (
            "bat",
            ["1Bf", "1B7", "1B8", "1B9", "2B7", "2B8", "2B9", "3B8", "HR", "Deep", "K", "W", "HPB", "Out"],
        )
        at = player.positions[0].short
        pen.text(f"{at} {pen.cell(f'cd {at.lower()}')} {pen.cell(f'e {at.lower()}')}", 4, 16, scale=1.15)
        pen.text(f"Cht: {pen.cell('cht')}", 4, 84, scale=1.15)
    pen.text(
        "   ".join(f"{label}: {text}" for label, key in ratings.items() if (text := pen.cell(key))),
        4,
        20.5,
        scale=1.15,
    )
    each = 7 if pen.style.other_layout else 14
    for row, label in enumerate(labels):
        x, y = 4 + 28 * (row // each), 26 + 3.9 * (row % each)
        pen.text(f"{label}:", x, y, True, 1.15)
        key = {"HPB": "hbp", "PB": "cd-c"}.get(label, label.lower())
        pen.text(pen.cell(f"{face} {key}"), x + 11, y, scale=1.15)


def _classics(pen, ruleset, player, team):
    face, words = "pitch" if player.is_pitcher else "bat", ruleset.cell_forms["bat 3"].words
    pen.text(player.name, 25.5, 6, True, 1.5, "Centred")
    pen.text(f"1971 {team}", 25.5, 10, anchor="Centred")
    for row in range(3, 19):
        text, y = pen.cell(f"{face} {row}"), 2 + 4.1 * row
        pen.block(2, y, 31, 3.9, SHADES[next(word.tone for word in words if word.text == text)])
        pen.text(str(row), 6.5, y + 2.9, True, 1.15, "Right")
        pen.text(text.upper() if pen.style.other_layout else text, 9, y + 2.9, scale=1.15)
    for row, words in enumerate(
        ("ERA 3.12", "IP 210") if player.is_pitcher else ("AVG .281", "AB 512", "HR 12")
    ):
        pen.text(words, *((37, 17.2 + 8.2 * row) if pen.style.other_layout else (3 + 16 * row, 85)))


def _championship(pen, ruleset, player, team):
    pen.text(player.name.upper(), 4, 6.5, True, 1.7)
    pen.text(team, 4, 10.5)
    pen.text(f"S = {pen.cell('speed')}    P = {pen.cell('power')}", 86, 6.5, True, 1.2, "Right")
    pen.text("1983 BATTING RECORD", 86, 10.5, anchor="Right")
    for at, key in enumerate(ruleset.printed[0].grids[0].rows):
        x, y = 2 + 29 * (at // 7), 14.5 + 6.8 * (at % 7)
        for die, face in enumerate(map(int, key[4:].split("-"))):
            pen.block(x + 3.7 * die, y, 3.3, 3.3)
            for pip in map(int, PIPS[face]):
                pen.block(
                    x + 3.7 * die + 0.45 + 0.9 * (pip % 3), y + 0.45 + 0.9 * (pip // 3), 0.6, 0.6, "white"
                )
        for number, line in enumerate(pen.wrapped(pen.cell(key), 20)):
            pen.text(line, x + 8, y + 2.3 + number * pen.leading)


DESIGNS = {
    "strat-o-matic": (_strat, 66, 104),
    "statis-pro": (_statis_pro, 60, 88),
    "baseball-classics": (_classics, 51, 89),
    "championship-baseball": (_championship, 89, 64),
}


def drawn_pdf(ruleset, players, style=STYLES[0], team="Mill Road", across=1, design=None):
    """A page of those players' cards, each given with its Card, and the cells that each one shows."""
    design, width, height = design or DESIGNS[ruleset.id]
    file, down, shown = io.BytesIO(), -(-len(players) // across), []
    canvas = Canvas(file, (across * width * mm, down * height * mm))
    for at, (player, card) in enumerate(players):
        canvas.saveState()
        canvas.translate(at % across * width * mm, (down - at // across) * height * mm)
        pen = Pen(canvas, style, card)
        pen.block(0, 0, width, height, style.paper)
        design(pen, ruleset, player, team)
        shown.append(pen.cells)
        canvas.restoreState()
    canvas.save()
    return file.getvalue(), shown


def rendered(pdf, page=0, dpi=DPI):
    return pypdfium2.PdfDocument(pdf)[page].render(scale=dpi / 72).to_numpy()[..., :3].copy()


def draw(ruleset, player, card, style=STYLES[0], team="Mill Road", dpi=printed.DPI):
    """The card's picture, at the size that `printed.lay` takes, and the cells that it shows."""
    pdf, (cells,) = drawn_pdf(ruleset, [(player, card)], style, team)
    return rendered(pdf, dpi=dpi), cells


def own_cards(ruleset, club, advanced=False):
    """Pressbox's printed cards with their markers covered: each one's player, picture and cells."""
    pdf, places, scale = (
        printout(["advanced" if advanced else "cards"], ruleset, [club], {}, "letter").pdf,
        Pages("letter", ""),
        DPI / 72,
    )
    cutouts, sheets = places.cutouts(own.WIDE if ruleset.paper.wide else own.NARROW, own.HEIGHT, ""), {}
    for player, card in sorted(carded(club), key=lambda pair: pair[0].is_pitcher):
        for face in (
            one for one in ruleset.card_faces(player, card or Card()) if bool(one.banner) == advanced
        ):
            place = next(cutouts)
            if places.count not in sheets:
                sheets = {places.count: rendered(pdf, places.count - 1)}
            left, top, right, bottom = (
                round(at * scale) for at in (place.x, place.y, place.right, place.bottom)
            )
            picture = sheets[places.count][top:bottom, left:right].copy()
            inset, side = round(own.MARKER_INSET * scale) - 3, round(MARKER * scale) + 6
            picture[inset : inset + side, -inset - side : -inset] = 255
            yield (
                player,
                picture,
                {one.key: card.cells[one.key] for one in face.entries if one.key and one.text},
            )


def photographed(paper, chance, per_mm=9.6, glare=0.0, curl=0.0, blur=0.08, spread=1.0):
    """Paper drawn at DPI, on felt, any way up. `curl` and `blur` are in mm. A `glare` of 1 burns out.

    `spread` widens the glare, which is otherwise a spot.
    """
    paper = cv2.resize(
        paper, None, fx=per_mm * 25.4 / DPI, fy=per_mm * 25.4 / DPI, interpolation=cv2.INTER_AREA
    )
    height, width = paper.shape[:2]
    side = round(1.15 * np.hypot(height, width))
    y, x = np.mgrid[:side, :side].astype(np.float32) - side / 2
    turn, lean = chance.uniform(0, 2 * np.pi), [chance.uniform(-0.1, 0.1) / side for _ in range(2)]
    depth = 1 + lean[0] * x + lean[1] * y
    u, v = (x * np.cos(turn) + y * np.sin(turn)) / depth, (y * np.cos(turn) - x * np.sin(turn)) / depth
    bend = curl * per_mm * chance.choice((-1, 1))
    u, v = u + bend * ((2 * v / height) ** 2 - 0.5), v + bend / 2 * ((2 * u / width) ** 2 - 0.5)
    maps = (u + width / 2).astype(np.float32), (v + height / 2).astype(np.float32)
    scene = cv2.remap(paper, *maps, cv2.INTER_LINEAR, borderValue=(50, 80, 35)).astype(np.float32)
    lit = (0.08 * 255 + 0.9 * scene) * (chance.uniform(0.6, 0.8) + 0.15 * x / side)[..., None]
    spot = chance.uniform(-0.35, 0.35) * width, chance.uniform(-0.3, 0.35) * height
    shine = np.exp(-((u - spot[0]) ** 2 + (v - spot[1]) ** 2) / (spread * chance.uniform(4, 9) * per_mm) ** 2)
    lit = cv2.GaussianBlur(lit + 220 * glare * shine[..., None].astype(np.float32), (0, 0), blur * per_mm)
    noise = np.random.default_rng(chance.getrandbits(32)).standard_normal((side, side, 1), np.float32)
    noisy = np.clip(lit + 3 * noise, 0, 255).astype(np.uint8)
    return cv2.imdecode(cv2.imencode(".jpg", noisy, (cv2.IMWRITE_JPEG_QUALITY, 85))[1], cv2.IMREAD_COLOR)
