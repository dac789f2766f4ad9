"""The batter, the pitcher and his PB. The manager, his advice and the throw all want those of one moment."""

from msgspec import Struct

from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.rules.digest import Digest, digest_of
from pressbox_rules.games.statis_pro.rules.stamina import known_pb
from pressbox_rules.table.cards import Hand
from pressbox_rules.table.table import Table


class Matchup(Struct, frozen=True):
    """As far as it is known with no question put."""

    batter: Digest
    pitcher: Digest
    pb: str | None


_latest: tuple[State, Table, tuple[Hand, Hand], Matchup] | None = None


def matchup(state: State, table: Table) -> Matchup:
    global _latest
    last = _latest
    if last and last[0] is state and last[1] is table and last[2] is table.cards:
        return last[3]
    pitcher = digest_of(table, state.fielding, state.pitcher)
    met = Matchup(digest_of(table, state.batting, state.batter), pitcher, known_pb(state, table, pitcher))
    _latest = state, table, table.cards, met
    return met
