"""What the headings of a table of cards mean."""

from collections.abc import Sequence

from pressbox_rules.table.caches import remembered
from pressbox_rules.table.parts.sheet_form import bare
from pressbox_rules.table.ruleset import Ruleset

# Each title as Pressbox writes it, and the other headings that it reads as that.
ABOUT_THE_PLAYER = {
    "Name": "player playername cardname fullname batter hitter pitcher battername pitchername",
    "First name": "first",
    "Last name": "last surname",
    "Number": "cardnumber cardno cardnum no num card cardid",
    "Year": "season yr",
    "Id": "playerid",
    "Short": "shortname",
    "Bats": "bat b battinghand",
    "Throws": "throw hand throwinghand",
    "Positions": "position pos",
    "Type": "kind cardtype",
    "Team": "teamname tm club",
    "Team id": "",
    "Team short": "",
    "Order": "battingorder lineup",
    "Plays": "",
    "Starts": "",
    "Rotation": "",
    "Origin": "",
    "Owned cells": "",
    "House cells": "",
    "More cells": "",
}
TITLES = {
    name: title for title, others in ABOUT_THE_PLAYER.items() for name in (bare(title), *others.split())
}
NAMING = ("Name", "Last name", "Number")
CELL = "card "  # before a cell whose key is one of the headings above


def heading_of(key: str) -> str:
    return CELL + key if bare(key) in TITLES else key


@remembered
def _keys_by_heading(ruleset: Ruleset) -> dict[str, tuple[str]]:
    return {bare(name): (key,) for key in ruleset.cell_forms for name in (key, CELL + key)}


class Headings:
    """A heading says something about the player, such as Bats, or stands for one of this game's cells."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.form = ruleset, ruleset.sheets
        self._keys = _keys_by_heading(ruleset)

    def title(self, heading: str) -> str | None:
        """Its title in ABOUT_THE_PLAYER, or None."""
        return "Number" if heading == "#" else TITLES.get(bare(heading))

    def names_the_card(self, heading: str) -> bool:
        return self.title(heading) in NAMING

    def cells(self, heading: str, pitching: bool = False) -> Sequence[str]:
        """The keys that it may stand for. `{}` in one is the player's first position."""
        name = bare(heading)
        if "%" in heading:  # K% is a statistic, and not the card's K
            return ()
        special = self.form.pitchers_aliases.get(name) if pitching else None
        return special or self.form.aliases.get(name) or self._keys.get(name, ())

    def is_cell(self, heading: str) -> bool:
        known = self.cells(heading) or self.cells(heading, True) or bare(heading) in self.form.compound
        return bool(known) and not self.title(heading)

    def give_results(self, headings: Sequence[str]) -> bool:
        return self.form.gives_results(
            {key for one in headings for key in self.cells(one) or self.cells(one, True)}
        )

    def knows(self, heading: str) -> bool:
        return bool(self.title(heading)) or self.is_cell(heading)
