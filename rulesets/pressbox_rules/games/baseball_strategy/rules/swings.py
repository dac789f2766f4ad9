"""From a swing and a pitch to a play: the Offense chart, then the Defense chart or the Long Belt table."""

from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.choices import choose_play
from pressbox_rules.games.baseball_strategy.rules import cards, defence
from pressbox_rules.games.baseball_strategy.rules.charts import (
    D6,
    LONG_BELT,
    NO_RESULT,
    PASSED_BALL,
    QUALITIES,
    SWING_ROWS,
    belt_row,
)
from pressbox_rules.games.baseball_strategy.rules.field import Field
from pressbox_rules.games.baseball_strategy.rules.options import SUPERSTARS
from pressbox_rules.games.baseball_strategy.rules.outcomes import only_play, plays_for
from pressbox_rules.table.table import Table


def play(state: State, table: Table, field: Field, swing: int, pitch: str) -> Play | None:
    """Routine of Play, steps 4 and 5. None is no result."""
    result = table.look_up("offense", pitch, SWING_ROWS[swing - 1])
    if result == NO_RESULT:
        return None
    if result == PASSED_BALL and not state.occupied:  # The Offense Table, paragraph 6: no catcher to consult
        return Play(Event.NO_PLAY)
    if result in ("1", "10") and SUPERSTARS in table.rules:
        result = _for_superstars(state, table, result, pitch)
    if result == "1":  # The Defense Table, paragraph 2
        (die,) = table.roll(f"{state.batter.surname} hits it hard. A 1 reaches the outfield", (D6,))
        result = "1 to the outfield" if die == 1 else result
    if result == LONG_BELT:
        wording = _long_belt(state, table, field.park)
    else:
        wording = field.wordings.get(result) or _defense_chart(state, table, result)
    if only := only_play(wording, state.bases, state.outs):
        return only
    text = f"{state.batter.surname} hits a grounder. Where is the out?"
    return choose_play(state, table, state.fielding, text, plays_for(wording, state))


def _for_superstars(state: State, table: Table, result: str, pitch: str) -> str:
    batter, pitcher = state.batter, state.pitcher
    if result == "1" and cards.is_superstar(cards.text(table, state.batting, batter, "average")):
        table.why.append(f"{batter.surname} is a superstar: 1 becomes 3 (rulebook)")
        return "3"
    at_issue = (result, pitch) == ("10", "C") and pitcher.is_pitcher
    if at_issue and cards.text(table, state.fielding, pitcher, "superstar") == "Yes":
        table.why.append(f"{pitcher.surname} is a superstar: 10 becomes 2 (rulebook)")
        return "2"
    return result


def _long_belt(state: State, table: Table, park: str) -> str:
    """How to Read the Batter's Card, paragraph 4."""
    batter = state.batter
    if batter.is_pitcher:
        power = cards.PITCHERS_POWER
        table.why.append(f"A pitcher's power: {power:+} (rulebook)")
    else:
        power = int(cards.cited(table, state.batting, batter, "power"))
    (die,) = table.roll(f"A long belt by {batter.surname}, power {power:+}. Low is best", (D6,))
    return table.look_up("long-belt", park, belt_row(die + power))


def _defense_chart(state: State, table: Table, row: str) -> str:
    """The Defense Table, paragraphs 2 and 3."""
    unit = table.charts["defense"].cells["section", row].text
    if _alike_for_any_defence(state, table, row):
        return table.look_up("defense", defence.known_quality(state, table, unit), row)
    section = table.peek("defense", "section", row)
    unit = section.text if section else table.look_up("defense", "section", row)
    return table.look_up("defense", defence.quality(state, table, unit), row)


def _alike_for_any_defence(state: State, table: Table, row: str) -> bool:
    """Then no one need be asked for a fielding rating."""
    cells = [table.peek("defense", quality, row) for quality in QUALITIES]
    wordings = {cell.text for cell in cells if cell}
    return all(cells) and len({tuple(plays_for(wording, state).values()) for wording in wordings}) == 1
