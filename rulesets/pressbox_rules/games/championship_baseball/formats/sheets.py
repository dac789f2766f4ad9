"""Championship Baseball cards in tables, and the keys that spell a line of a dice key."""

from pressbox_rules.games.championship_baseball.rules.actions import FIELDERS
from pressbox_rules.games.championship_baseball.rules.cards import KEY_CELLS, POWER, SPEED
from pressbox_rules.table.parts.sheet_form import Pad, SheetForm, bare

LINE_PAD = Pad(
    (
        ("OUT", "FLY", "GB", "LD", "POP", "FOUL", "INFIELD"),
        tuple(FIELDERS),
        ("SINGLE", "DOUBLE", "TRIPLE", "RA1", "RA2", "DP"),
        ("STRIKEOUT", "WALK", "HOME RUN", "HBP"),
        ("GB TH INF SINGLE", "TEX LEAGUE SINGLE", "SAC FLY OR WALK", "SAC BUNT OR WALK"),
    ),
    "OUT GB 3RD DP",
)
# A roll's heading may give its two dice in either order.
DICE = {key: bare(key.removeprefix("key ")) for key in KEY_CELLS}
ROLLS: dict[str, tuple[str, ...]] = {
    prefix + order: (key,)
    for key, dice in DICE.items()
    for prefix in ("", "roll", "dice")
    for order in (dice, dice[::-1])
}


class Sheets(SheetForm):
    wholes = (KEY_CELLS,)
    aliases = ROLLS | dict.fromkeys(("s", "spd"), (SPEED,)) | dict.fromkeys(("p", "pwr", "pow"), (POWER,))

    def pad(self, key: str) -> Pad | None:
        return LINE_PAD if key in KEY_CELLS else None


SHEETS = Sheets()
