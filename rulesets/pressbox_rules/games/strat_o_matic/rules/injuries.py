"""Injuries and ejections. The injury chart is rolled on a turn of its own, once the play has been seen."""

from pressbox_rules.baseball.facts import Fact, Mark, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.strat_o_matic.rules import marks
from pressbox_rules.games.strat_o_matic.rules.chart_forms import REST_OF_GAME, SHAKEN
from pressbox_rules.games.strat_o_matic.rules.dice import d20
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

LEAVES, MAY_STAY = "leaves", "may stay"


def hurt(side: Side, player: Player) -> Mark:
    """A card's `plus injury`: the chart says whether he plays on."""
    return marks.put(marks.HURT, side, player, MAY_STAY)


def injure(side: Side, player: Player) -> list[Mark]:
    """The booklet's injuries always end his game."""
    return [marks.put(marks.HURT, side, player, LEAVES), must_leave(side, player, "is injured")]


def eject(side: Side, player: Player) -> list[Mark]:
    return [marks.put(marks.EJECTED, side, player), must_leave(side, player, "is ejected")]


def diagnosis(state: State, table: Table) -> list[Fact]:
    """The injury roll that is due, if one is."""
    for key, fate in state.marks.items():
        if not key.startswith(f"{marks.HURT} "):
            continue
        _, number, who = key.split(" ", 2)
        side = Side(int(number))
        player = state.team(side).player(who)
        layoff = table.look_up("injuries", "layoff", d20(table, f"How badly is {player.surname} hurt?"))
        if layoff == SHAKEN and fate == MAY_STAY:
            return [Mark(key, ""), announce("Shaken up", f"{player.surname} plays on.")]
        games = 0 if layoff in (SHAKEN, REST_OF_GAME) else int(layoff.split()[0])
        missed = f"{REST_OF_GAME} and {layoff}" if games else REST_OF_GAME
        leaving = [must_leave(side, player, "is injured")] if fate == MAY_STAY else []
        news = announce("Injury", f"{player.surname} misses the {missed}.")
        return [Mark(key, ""), marks.put(marks.INJURED, side, player, games), *leaving, news]
    return []


def objection(state: State, table: Table, change: Substitution) -> str | None:
    """A brawl can eject a man who has not yet played."""
    player = state.team(change.side).player(change.player)
    return f"{player.name} has been ejected." if marks.of(state, marks.EJECTED, change.side, player) else None
