"""The rest that an outing costs: Pitching Rotation, Playoffs and Sore Arms."""

from pressbox_rules.season.ledger import RESTING, OpenLedger
from pressbox_rules.season.rest import pitchers_used
from pressbox_rules.table.parts.carry import Fixture, PlayedGame

STARTERS_REST, MOST_REST = 3, 6  # games
PLAYOFF_RELIEF = 1  # games less in the playoffs, so that a starter goes every third


def rest_needed(started: bool, outs: int, unrested: bool, playoff: bool) -> int:
    """Paragraphs 1 and 3. Part of an inning does not count. House: a sore arm doubles the playoff rest."""
    usual = STARTERS_REST if started else min(outs // 3 - 1, STARTERS_REST)
    rest = max(usual - PLAYOFF_RELIEF if playoff else usual, 0)
    return min(max(2 * rest, 1), MOST_REST) if unrested else rest


def resting(ledger: OpenLedger, fixture: Fixture) -> dict[str, int]:
    """The games that each must still miss."""
    relief = PLAYOFF_RELIEF if fixture.playoff else 0
    return {one: left - relief for one, left in ledger.games_left(RESTING).items() if left > relief}


def mark_boxes(ledger: OpenLedger, fixture: Fixture, game: PlayedGame) -> None:
    unrested = resting(ledger, fixture)
    for line, started in pitchers_used(game):
        player = line.player.id
        rest = rest_needed(started, line.outs, player in unrested, fixture.playoff)
        relief = PLAYOFF_RELIEF if fixture.playoff else 0  # which `resting` takes off again
        ledger.lay_off(RESTING, player, rest + relief)
        if player in unrested:
            ledger.tell(player, "pitched on a sore arm, and needs longer to rest")
