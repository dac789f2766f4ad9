"""The bookkeeping shown beside the field."""

from collections.abc import Iterator

from pressbox_rules.baseball.narration import in_innings
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import at_bat, fatigue, fielding, play_action, roles
from pressbox_rules.games.baseball_classics.rules.cards import RELIEVER
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE, PLAY_ACTION, ROLES, TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.orders import current_count
from pressbox_rules.table.table import Table

MOST_LINES, WIDTH = 3, 34


def notes(state: State, table: Table) -> list[str]:
    """A short note joins the last line, or any line once there can be no more. The rest are left out."""
    lines: list[str] = []
    for note in most_pressing_first(state, table):
        roomy = next((at for at, line in enumerate(lines) if len(f"{line}; {note}") <= WIDTH), None)
        if len(lines) < MOST_LINES and (roomy is None or roomy < len(lines) - 1):
            lines.append(note)
        elif roomy is not None:
            lines[roomy] += f"; {note}"
    return lines


def most_pressing_first(state: State, table: Table, innings: bool = True) -> Iterator[str]:
    count = current_count(state)
    tallies = {"Strikes": count.strikes, "Pitchouts": count.pitchouts, "Pickoffs": count.pickoffs}
    yield from (f"{name} {number}" for name, number in tallies.items() if number)
    if innings and FATIGUE in table.rules:
        yield _innings_pitched(state, table)
    if PLAY_ACTION in table.rules and play_action.benches_warned(state, table):
        yield "Benches warned"
    if play_action.rain_threatens(state):
        delays = play_action.rain_delays(state)
        yield f"Rain delays {delays}" if delays else "Dark skies"
    if at_bat.crowd_is_loud(state, table):
        yield "Loud crowd"
    if TEAM_FIELDING in table.rules and (points := fielding.known_points(state, table)):
        yield f"Fielding {points} {fielding.known_colour(state, table) or ''}".strip()
    if ROLES in table.rules:
        stint, role = table.stint(state), table.card(state.fielding, state.pitcher).cells.get("role")
        if stint.started and role == RELIEVER:
            yield "A reliever may not start"
        rest = table.charts["rest"].cell(*roles.rest_place(role, stint.started, stint.outs))
        yield f"Will rest {rest.text}"


def _innings_pitched(state: State, table: Table) -> str:
    stint, ipg = table.stint(state), fatigue.known_ipg(state, table)
    if ipg is None:
        return f"Pitched {in_innings(stint.outs)}"
    note = f"Pitched {in_innings(stint.outs)} of {in_innings(max(fatigue.outs_allowed(stint, ipg), 0))}"
    stage = fatigue.stage(stint, ipg)
    return note if stage == fatigue.FRESH else f"{note}, {stage}"
