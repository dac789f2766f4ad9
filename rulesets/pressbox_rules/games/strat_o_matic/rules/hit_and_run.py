"""The hit and run, from a house chart, by the batter's grade."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, THIRD, Ball, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import leads, ratings, steals
from pressbox_rules.games.strat_o_matic.rules.cell_text import Result
from pressbox_rules.games.strat_o_matic.rules.chart_forms import GRADES
from pressbox_rules.games.strat_o_matic.rules.dice import D6, two_d6
from pressbox_rules.games.strat_o_matic.rules.results import play_for
from pressbox_rules.games.strat_o_matic.rules.switches import HIT_AND_RUN
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table

KEY = "hit and run"
AS_ON_A_CARD = {
    "single": "SINGLE**",
    "batter out": "groundball C",
    "popout": "popout",
    "strikeout": "strikeout",
}


def offered(state: State, table: Table, infield_in: bool, play_behind: bool) -> list[Call]:
    has_room = FIRST in state.occupied and state.bases != "123"
    if HIT_AND_RUN not in table.rules or state.outs == 2 or not has_room:
        return []
    return [Call("hit-and-run", "Hit and run", state.batting, _odds(state, table, infield_in, play_behind))]


def hit_and_run(state: State, table: Table, infield_in: bool, play_behind: bool) -> Play:
    grade = ratings.rating(table, state.batting, state.batter, KEY)
    held = leads.can_be_held(state) and not play_behind and leads.Runner(state, table, FIRST).has_star
    if infield_in or held:
        table.why.append(
            f"A grade better, with {'the infield in' if infield_in else 'the runner held'} (house)"
        )
    row = two_d6(table, f"{state.batter.surname} tries the hit and run")
    text = table.look_up("hit-and-run", _column(grade, infield_in or held), row)
    if text == "miss":
        table.news = "Swing and a miss"
        return steals.steal(state, table, *(base for base in state.occupied if base != THIRD))
    if text == "double play":
        return plays.batter_out(Ball.LINE, Move(FIRST, FIRST, out=True))
    return play_for(state, table, Result(AS_ON_A_CARD[text]), infield_in)


def _column(grade: str, better: bool) -> str:
    """The chart has no E, which some cards print: that is a D."""
    rank = "ABCDE".index(grade) - better
    return GRADES[min(max(rank, 0), len(GRADES) - 1)]


def likely_column(state: State, table: Table, infield_in: bool = False, play_behind: bool = False) -> str:
    """For odds and advice. A grade that has not been read out is taken to be the usual one."""
    held = not play_behind and bool(leads.play_behind_call(state, table))
    return _column(ratings.guess(table, state.batting, state.batter, KEY), infield_in or held)


def _odds(state: State, table: Table, infield_in: bool, play_behind: bool) -> str:
    if not ratings.is_known(table, state.batting, state.batter, KEY):
        return ""
    column = likely_column(state, table, infield_in, play_behind)
    return percent(chart_chance(table, "hit-and-run", column, (D6, D6), "single".__eq__), "a hit")
