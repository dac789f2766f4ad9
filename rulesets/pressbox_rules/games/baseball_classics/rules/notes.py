"""The bookkeeping shown beside the field."""

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import (
    crowd,
    fatigue,
    fielding,
    ledger,
    orders,
    roles,
    weather,
)
from pressbox_rules.games.baseball_classics.rules.cards import RELIEVER, in_innings
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE, PLAY_ACTION, ROLES, TEAM_FIELDING
from pressbox_rules.table.table import Table

MOST_LINES, WIDTH = 3, 34
TIREDNESS = {fatigue.TIRING: "tiring", fatigue.TIRED: "tired", fatigue.SPENT: "spent"}


def notes(state: State, table: Table) -> list[str]:
    """Most pressing first. Short ones share a line, and what does not fit is left out."""
    lines: list[str] = []
    for note in (*_count(state), *_pitcher(state, table), *_warnings(state, table), *_routine(state, table)):
        roomy = next((at for at, line in enumerate(lines) if len(f"{line}; {note}") <= WIDTH), None)
        if len(lines) < MOST_LINES and (roomy is None or roomy < len(lines) - 1):
            lines.append(note)
        elif roomy is not None:
            lines[roomy] += f"; {note}"
    return lines


def _count(state: State) -> list[str]:
    count = orders.count(state)
    tallies = {"Strikes": count.strikes, "Pitchouts": count.pitchouts, "Pickoffs": count.pickoffs}
    return [f"{name} {number}" for name, number in tallies.items() if number]


def _pitcher(state: State, table: Table) -> list[str]:
    if FATIGUE not in table.rules:
        return []
    stint, ipg = ledger.stint(state, table), fatigue.known_ipg(state, table)
    if ipg is None:
        return [f"Pitched {in_innings(stint.outs)}"]
    note = f"Pitched {in_innings(stint.outs)} of {in_innings(max(ipg - stint.slips, 0))}"
    stage = fatigue.stage(stint, ipg)
    return [f"{note}, {TIREDNESS[stage]}" if stage else note]


def _warnings(state: State, table: Table) -> list[str]:
    warned = PLAY_ACTION in table.rules and ledger.of(state, table).benches_warned
    rain = f"Rain delays {weather.delays(state)}" if weather.delays(state) else "Dark skies"
    return (
        ["Benches warned"] * warned
        + [rain] * weather.threatens(state)
        + ["Loud crowd"] * crowd.is_loud(state, table)
    )


def _routine(state: State, table: Table) -> list[str]:
    found = []
    if TEAM_FIELDING in table.rules and (points := fielding.known_points(state, table)):
        found.append(f"Fielding {points} {fielding.known_colour(state, table) or ''}".strip())
    if ROLES in table.rules:
        stint = ledger.stint(state, table)
        role = table.card(state.fielding, state.pitcher).cells.get("role")
        if stint.started and role == RELIEVER:
            found.append("A reliever may not start")
        rest = table.charts["rest"].cell(*roles.rest_place(role, stint.started, stint.outs))
        found.append(f"Will rest {rest.text}")
    return found
