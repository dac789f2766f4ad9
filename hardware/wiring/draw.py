"""Draw the wiring diagrams from the pins that the software uses. Needs `pip install schemdraw`.

Run from the top of the checkout: python -m hardware.wiring.draw
"""

from pathlib import Path

import schemdraw
from schemdraw import elements

from hardware.wiring.wires import CONSOLE, TRIGGER_TOWER, Wire

PICTURES = Path(__file__).parents[2] / "docs/hardware"
COLUMN = 10.5
POWERED = ("buzzer", "strip", "beam")  # these are tall, and go in the second column
HEIGHTS = {"button": 1.7, "lamp": 1.7, "buzzer": 5.2, "strip": 5.2, "beam": 4.4}


def draw_wire(sheet: schemdraw.Drawing, wire: Wire, x: float, y: float, supply: str) -> None:
    if wire.circuit in POWERED:
        y -= 1.6  # room for the supply above
    sheet.add(elements.Dot(open=True).at((x, y)).label(wire.caption, loc="left"))
    if wire.circuit == "button":
        sheet.add(elements.Button().right(4))
    elif wire.circuit == "lamp":
        sheet.add(elements.Resistor().right(2).label("330 Ω"))
        sheet.add(elements.LED().right(2))
    elif wire.circuit == "beam":
        sheet.add(elements.Line().right(1.5).label("signal"))
        sheet.add(elements.Rect((0, -0.5), (1.8, 0.5)).label("receiver", loc="center", ofst=(-0.1, -0.2)))
        sheet.add(
            elements.Rect((0, -0.5), (1.8, 0.5))
            .at((x + 4.7, y))
            .label("emitter", loc="center", ofst=(-0.1, -0.2))
        )
        sheet.add(elements.Arrow().at((x + 4.7, y)).left(1.4).linestyle(":"))
        sheet.add(elements.Vdd().right().at((x + 2.4, y + 0.5)).label("3V3 (pin 36)", ofst=0.2))
        sheet.add(elements.Vdd().right().at((x + 5.6, y + 0.5)).label(supply, ofst=0.2))
        sheet.add(elements.Ground().right().at((x + 2.4, y - 0.5)))
        sheet.here = (x + 5.6, y - 0.5)
    else:
        draw_switched_load(sheet, wire, supply)
    sheet.add(elements.Ground().right())


def draw_switched_load(sheet: schemdraw.Drawing, wire: Wire, supply: str) -> None:
    """A pin cannot feed a buzzer or a strip, so it drives a MOSFET that does."""
    gate = sheet.add(elements.Resistor().right(2).label("330 Ω")).end
    sheet.add(elements.Dot())
    sheet.add(elements.Resistor().down(1.6).label("10 kΩ"))
    sheet.add(elements.Ground().right())
    sheet.add(elements.Line().at(gate).right(0.6))
    mosfet = sheet.add(elements.NFet().right().reverse().anchor("gate").label("IRLZ44N", loc="right"))
    load = elements.LED().reverse() if wire.circuit == "strip" else elements.RBox()
    name = "5 V LED strip" if wire.circuit == "strip" else "active buzzer"
    sheet.add(load.at(mosfet.drain).up(1.1).label(name, loc="bottom", ofst=0.3))
    sheet.add(elements.Vdd().right().label(supply, ofst=0.2))
    sheet.move_from(mosfet.source)


def draw_board(name: str, title: str, wires: list[Wire], supply: str) -> None:
    with schemdraw.Drawing(canvas="svg", file=str(PICTURES / f"{name}.svg"), show=False) as sheet:
        sheet.config(fontsize=12, inches_per_unit=0.45, bgcolor="white", margin=0.7, lw=1.5)
        sheet.add(elements.Label().at((-5.7, 1.6)).label(title, halign="left", fontsize=15))
        tops = [0.0, 0.0]
        for wire in wires:
            column = int(wire.circuit in POWERED)
            draw_wire(sheet, wire, column * COLUMN, tops[column], supply)
            tops[column] -= HEIGHTS[wire.circuit]


if __name__ == "__main__":
    draw_board(
        "console-wiring", "Console: Raspberry Pi. Ground is pin 6, 9, 14 or 39.", CONSOLE, "5 V (pin 2)"
    )
    draw_board(
        "tower-wiring", "Trigger tower: Pico. Ground is pin 3, 8, 18 or 38.", TRIGGER_TOWER, "VBUS (pin 40)"
    )
