"""A card's cells as its owner knows them: by where they are printed, and not by their keys."""

from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.cards import Card
from pressbox_rules.table.ruleset import Ruleset


def cell_name(ruleset: Ruleset, player: Player, card: Card, key: str) -> str:
    """Where it is printed on the card, as in `batting, 14` or `column 1, 4`."""
    for face in ruleset.card_faces(player, card):
        places = [(column, entry) for column in face.columns for entry in column.entries]
        labels = [entry.label for _, entry in places]
        for column, entry in places:
            if entry.key == key:
                part = f"column {column.title}" if column.title.isdigit() else column.title.lower()
                where = face.title.lower() if labels.count(entry.label) == 1 and not face.banner else part
                return ", ".join(filter(None, (face.banner, where, entry.label)))
        for rating in face.ratings:
            if rating.key == key:
                return rating.label
    return key


def cell_change(ruleset: Ruleset, player: Player, old: Card, new: Card, key: str) -> str:
    """As in `his entry for OBR is A and would be C`."""
    name = cell_name(ruleset, player, new if key in new.cells else old, key)
    return f"his entry for {name} is {old.cells.get(key, 'blank')} and would be {new.cells.get(key, 'blank')}"
