"""Strat-O-Matic's advanced side, made up and drawn in the publisher's manner. None is a copy of a card."""

import re
from functools import partial

from reportlab.lib.units import mm

from pressbox.output.pen import font_for
from pressbox_rules.baseball.teams import OUTFIELD
from pressbox_rules.games.strat_o_matic.formats.short_forms import as_printed
from pressbox_rules.games.strat_o_matic.rules.cards import (
    BATTING,
    CELL_FORMS,
    HANDS,
    PITCHING,
    ROWS,
    cell_key,
)
from pressbox_rules.games.strat_o_matic.rules.cell_marks import read_marked
from pressbox_rules.games.strat_o_matic.rules.rating_forms import ADVANCED
from pressbox_rules.table.cards import Card

ONLINE = str.maketrans("Ω◆▼△●", "$#>^@")
LANE = 25  # mm


def with_advanced_side(player, card, chance):
    """His basic results in another order for each hand, with marks as often as real cards have them."""
    columns, cells = PITCHING if player.is_pitcher else BATTING, {}
    for hand in HANDS:
        places = [(column, row) for column in columns for row in ROWS]
        texts = [card.cells[cell_key(*place)] for place in chance.sample(places, len(places))]
        split = f"SI* 1-{(top := chance.randint(2, 18))} lo (ss) {top + 1}-20"
        texts[:5] = [
            "# fly (lf) B?",
            "# HR 1-16 fly (rf) B 17-20",
            "> SINGLE (cf)",
            "> gb (3b) A",
            f"^ gb (p) A {split}",
        ]
        if player.is_pitcher:
            texts[5:8] = ["strikeout @", "fly (cf) B @", "N-HR 1-4 DO 5-20"]
        else:
            texts[5:8] = ["$ SINGLE*", "$ popout (1b)", "gb (ss) A+"]
        chance.shuffle(texts)
        cells |= {cell_key(*place, hand): text for place, text in zip(places, texts, strict=True)}
    power = chance.choice("NW")
    cells |= {"bunting": chance.choice("ABCD"), "power vs left": power, "power vs right": power}
    for at in player.positions:
        cells[f"errors {at.short.lower()}"] = str(chance.randint(0, 44))
        if at in OUTFIELD or at.short == "C":
            cells["outfield arm" if at in OUTFIELD else "catcher arm"] = str(chance.randint(-4, 3))
    if player.is_pitcher:
        cells |= {"hold": str(chance.randint(-4, 6)), "hitting card": str(chance.randint(1, 8))}
    else:
        lead = chance.choice(["*8-10/11,12 (19-14)", "*3/- (20-6)", "2,4/7 (15-9)", "-/- (13-5)"])
        cells |= {"lead": lead, "hit and run": chance.choice("BCD"), "power vs left": chance.choice("NW")}
    made = {key: CELL_FORMS[key].parse(text) for key, text in cells.items() if key in CELL_FORMS}
    return Card(
        {key: text for key, text in card.cells.items() if not key.startswith("vs ") and key not in ADVANCED}
        | made
    )


def _ratings(pen, player):
    """Three lines on the left and three on the right."""
    cell = pen.cell
    if player.is_pitcher:
        cell("power vs left")
        hitting = f"#{cell('hitting card')}{cell('power vs right')}{player.bats or 'R'}"
        return (
            [f"e{cell('errors p')}  {hitting}  pitcher-{cell('fielding p')}  starter({cell('pow')})"],
            [
                f"bk- {cell('balk')}  wp- {cell('wild pitch')}",
                f"hold {cell('hold')}",
                f"bunting-{cell('bunting')}",
            ],
        )
    gloves = []
    for at in (one for one in player.positions[:3] if f"fielding {one.short.lower()}" in pen.card.cells):
        name, arm = at.short.lower(), "outfield arm" if at in OUTFIELD else f"{at.words} arm"
        throws = f"({cell(arm)})" if arm not in pen.cells and cell(arm) else ""
        gloves.append(f"{name}-{cell(f'fielding {name}')}{throws} e{cell(f'errors {name}')}")
    return (
        ["/ ".join(gloves), f"stealing- ({cell('stealing')})  {cell('lead')}"],
        [f"bunting-{cell('bunting')}", f"hit & run-{cell('hit and run')}", f"running {cell('running')}"],
    )


def _sign(pen, sign, x, y, anchor=""):
    pen.canvas.setFont(font_for("◆", False), pen.style.size * 0.95)
    getattr(pen.canvas, f"draw{anchor}String")(x * mm, -y * mm, sign)


def _row(pen, row, text, x, y, online):
    """Gives where the next begins. The marks stand in a gutter, or close before the number."""
    label, words = as_printed(row, read_marked(text))
    signs, dot = label.rstrip(" 0123456789"), words.endswith("●")
    width = partial(pen.canvas.stringWidth, fontName=pen.style.bold, fontSize=pen.style.size)
    if online:
        pen.text(f"{(signs + '●' * dot).translate(ONLINE)}{row}-", x + 6.5, y, True, anchor="Right")
    else:
        pen.text(f"{row}-", x + 6.5, y, True, anchor="Right")
        _sign(pen, signs, x + 6.1 - width("12-" if pen.style.other_layout else f"{row}-") / mm, y, "Right")
    parts = re.split(r" / | ?(?<![(\d])(\d+(?:-\d+)?)(?![b\d]) ?", words.rstrip(" ●"))
    for number, line in enumerate(line for part in filter(None, parts) for line in pen.wrapped(part, 17.5)):
        pen.text(line, x + 6.7 + 3 * line[0].isdigit(), y, line[:2].isupper())
        if dot and not number and not online:
            _sign(pen, "●", x + 7.4 + width(line) / mm, y)
        y += pen.leading
    return y


def _side(pen, ruleset, player, team, stacked=False, online=False, banners=HANDS):
    right = (3 if stacked else 6) * LANE + 2
    pen.text(player.name.upper(), 3, 6, True, 1.45)
    pen.text(f"{team.upper()} 1971", right, 6, anchor="Right")
    for lines, x, anchor in zip(_ratings(pen, player), (3, right), ("", "Right"), strict=True):
        for row, line in enumerate(lines):
            pen.text(line, x, 10 + row * 1.1 * pen.leading, anchor=anchor)
    for half, hand in enumerate(HANDS):
        left, top = (2, 20 + 84 * half) if stacked else (2 + 3 * LANE * half, 20)
        whom = f"{'LEFT' if hand == 'L' else 'RIGHT'}-HAND {'BATTERS' if player.is_pitcher else 'PITCHERS'}"
        if hand in banners:
            pen.text(f"{(28, 72)[half]}% AGAINST {whom}", left + 3, top + 2, True)
        if not player.is_pitcher:
            power = pen.cell("power vs left" if hand == "L" else "power vs right")
            pen.text(f"Power-{power}", left + 3 * LANE - 3, top + 2, anchor="Right")
        pen.block(left, top + 3, 3 * LANE, 0.25)
        for lane, column in enumerate(PITCHING if player.is_pitcher else BATTING):
            x, y = left + LANE * lane, top + 10.5
            pen.text(str(column), x + LANE / 2, top + 6.8, True, 1.3, "Centred")
            if not pen.style.other_layout:
                pen.block(x - 0.5, top + 3, 0.2, 76)
            for row in ROWS:
                y = _row(pen, row, pen.cell(cell_key(column, row, hand)), x, y, online)


def design(stacked=False, **more):
    """For `drawn_cards.drawn_pdf`: the two grids side by side, or one over the other."""
    size = (3 * LANE + 5, 190) if stacked else (6 * LANE + 5, 124)
    return partial(_side, stacked=stacked, **more), *size
