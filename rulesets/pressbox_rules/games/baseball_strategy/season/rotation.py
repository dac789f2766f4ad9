"""The rest that an outing costs: Pitching Rotation, Playoffs and Sore Arms."""

from pressbox_rules.season.layoffs import RESTING, Notes, stints
from pressbox_rules.table.parts.carry import Fixture, Outing

STARTERS_REST, MOST_REST = 3, 6  # games


def rest_needed(started: bool, outs: int, unrested: bool, playoff: bool) -> int:
    """Paragraphs 1 and 3. Part of an inning does not count. House: a sore arm doubles the playoff rest."""
    usual = STARTERS_REST if started else min(outs // 3 - 1, STARTERS_REST)
    rest = max(usual - playoff, 0)
    return min(max(2 * rest, 1), MOST_REST) if unrested else rest


def resting(notes: Notes, fixture: Fixture) -> dict[str, int]:
    """The games that each must still miss. Playoffs take one off, so a starter goes every third game."""
    owed = notes.left(RESTING)
    return {one: left - 1 for one, left in owed.items() if left > 1} if fixture.playoff else owed


def mark_boxes(notes: Notes, fixture: Fixture, outing: Outing) -> None:
    unrested = resting(notes, fixture)
    for line, started in stints(outing):
        player = line.player.id
        rest = rest_needed(started, line.outs, player in unrested, fixture.playoff)
        notes.lay_off(RESTING, player, rest + fixture.playoff)  # which `resting` takes off again
        if player in unrested:
            notes.tell(player, "pitched on a sore arm, and needs longer to rest")
