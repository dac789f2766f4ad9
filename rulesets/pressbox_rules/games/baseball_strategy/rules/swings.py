"""From a swing and a pitch to a play: the Offense chart, then the Defense chart or the Long Belt table."""

from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.choices import choose_play
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms, defence
from pressbox_rules.games.baseball_strategy.rules.chart_forms import D6, HARD_HIT
from pressbox_rules.games.baseball_strategy.rules.options import SUPERSTARS
from pressbox_rules.games.baseball_strategy.rules.wordings import plays_for
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

NEWS = {HARD_HIT: "Hit hard", chart_forms.LONG_BELT: "Long belt"}
MEANINGS = {
    HARD_HIT: "a hard-hit ball (house)",
    chart_forms.LONG_BELT: "a long belt (rulebook)",
    chart_forms.PASSED_BALL: "a passed ball: two balls, even with no one on (rulebook)",
}


def offense_result(state: State, table: Table, swing: int, pitch: str) -> str:
    """Routine of Play, step 4, with what Superstars changes."""
    batter, pitcher = state.batter, state.pitcher
    result = table.look_up("offense", pitch, chart_forms.SWING_ROWS[swing - 1])
    if SUPERSTARS not in table.rules:
        return result
    if result == HARD_HIT and cards.is_superstar(cards.read(table, state.batting, batter, "average").text):
        table.why.append(f"{batter.surname} is a superstar: 1 becomes 3 (rulebook)")
        return "3"
    at_issue = result == "10" and pitch == "C" and pitcher.is_pitcher
    if at_issue and cards.read(table, state.fielding, pitcher, "superstar").text == "Yes":
        table.why.append(f"{pitcher.surname} is a superstar: 10 becomes 2 (rulebook)")
        return "2"
    return result


def play(state: State, table: Table, result: str) -> Play | None:
    """Routine of Play, step 5: what the Offense chart's result comes to. None is no result."""
    if result == chart_forms.NO_RESULT:
        return None
    if table.explaining and result in MEANINGS:
        table.why.append(f"Result {result} is {MEANINGS[result]}")
    if result == chart_forms.PASSED_BALL and not state.occupied:  # The Offense Table, paragraph 6
        return Play(Event.NO_PLAY)
    table.news = NEWS.get(result) or f"Result {result}"
    if result == HARD_HIT:  # The Defense Table, paragraph 2
        (die,) = table.roll(f"{state.batter.surname} hits it hard. A 1 reaches the outfield", (D6,))
        result = "1 to the outfield" if die == 1 else result
    wording = (
        _long_belt(state, table) if result == chart_forms.LONG_BELT else _defense_chart(state, table, result)
    )
    options = plays_for(wording, state.bases, state.outs)
    if wording in options:
        return options[wording]
    table.news = "Ground ball"
    text = f"{state.batter.surname} hits a grounder. Where is the out?"
    picked = choose_play(state, table, state.fielding, text, options)
    if state.outs < 2 and not all(map(state.is_forced, state.occupied)):
        table.why.append("What a runner who is not forced does here (house)")
    return picked


def _long_belt(state: State, table: Table) -> str:
    """How to Read the Batter's Card, paragraph 4."""
    batter = state.batter
    if batter.is_pitcher:
        power = cards.PITCHERS_POWER
        table.why.append(f"A pitcher's power: {power:+} (rulebook)")
    else:
        power = int(cards.cited(table, state.batting, batter, "power"))
    (die,) = table.roll(f"A long belt by {batter.surname}, power {power:+}. Low is best", (D6,))
    row = chart_forms.BELT_ROWS[max(0, min(die + power, len(chart_forms.BELT_ROWS) - 1))]
    return table.look_up("long-belt", chart_forms.park(state), row)


def _defense_chart(state: State, table: Table, row: str) -> str:
    """The Defense Table, paragraphs 2 and 3. No one is asked for a rating that would make no difference."""
    chart = table.charts["defense"]
    unread = table.printed_charts and not all(
        table.peek("defense", one, row) for one in chart_forms.QUALITIES
    )
    if unread or _columns_differ(chart, row, state.bases, state.outs):
        quality = defence.quality(state, table, chart_forms.uncited(table, "defense", "section", row).text)
    elif table.explaining:
        quality = defence.known_quality(state, table, chart.cell("section", row).text)
    else:  # Every column gives the same play, and no one reads which was cited.
        quality = chart_forms.AVERAGE
    return table.look_up("defense", quality, row)


@remembered
def _columns_differ(chart: Chart, row: str, bases: str, outs: int) -> bool:
    wordings = [chart.cell(quality, row).text for quality in chart_forms.QUALITIES]
    return len({tuple(plays_for(wording, bases, outs).values()) for wording in wordings}) > 1
