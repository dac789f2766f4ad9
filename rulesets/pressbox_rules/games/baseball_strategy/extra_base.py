"""Taking the Extra Base: after a hit, each fast runner and the batter may try for one more."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.expectancy import stakes, wins_a_run, worth_after
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HIT_BASES, HOME, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy import cards
from pressbox_rules.games.baseball_strategy.charts import D6, SAFE
from pressbox_rules.games.baseball_strategy.options import EXTRA_BASE
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table

WORTH_A_TRY = 0.02  # runs


def tries(state: State, table: Table, play: Play) -> Play:
    if EXTRA_BASE not in table.rules or play.event not in HIT_BASES:
        return play
    tried: set[int] = set()
    while going := _next_to_try(state, table, play, tried):
        start, end = going
        runner = state.player_on(start)
        speed = cards.cited(table, state.batting, runner, "speed")
        (die,) = table.roll(f"{runner.surname} tries for {BASE_NAMES[end]}", (D6,))
        safe = table.look_up("extra-base", speed, die) == SAFE
        play = running.with_extra_base(play, start, out=not safe)
        # Behind a throw at another runner he has only taken the base, not stretched his hit (rule 9.06(b)).
        if start == BATTER and safe and not tried:
            play = replace(play, event=plays.HITS[end])
        tried.add(start)
    return play


def _next_to_try(state: State, table: Table, play: Play, tried: set[int]) -> tuple[int, int] | None:
    """The base he began on and the one he tries for."""
    ends, going = running.standing(state, play), []
    needed = state.runs_to_win
    if state.outs + play.outs >= 3 or (needed is not None and play.runs >= needed):
        return None
    for start, end in ends.items():
        if start not in tried and end + 1 not in ends.values():
            speed = cards.text(table, state.batting, state.player_on(start), "speed")
            going += [(start, end + 1, speed)] * (speed != cards.SLOW)
    if not going:
        return None
    options = [f"{state.player_on(start).surname} tries for {BASE_NAMES[end]}" for start, end, _ in going]
    details = [
        percent(chart_chance(table, "extra-base", speed, (D6,), SAFE.__eq__)) if table.explaining else ""
        for _, _, speed in going
    ]
    hit = play.event.value.capitalize()
    text = (
        "Anyone else for an extra base?"
        if tried
        else f"{hit} by {state.batter.surname}. Try for an extra base?"
    )

    def best() -> int:
        margin = WORTH_A_TRY * wins_a_run(stakes(state), state.bases, state.outs)
        worths = [worth_after(state, play) + margin]
        worths += [_worth_of_trying(state, table, play, start, speed) for start, _, speed in going]
        return worths.index(max(worths))

    taken = table.choose(state.batting, text, ["Hold", *options], ["", *details], advice=best)
    return going[taken - 1][:2] if taken else None


def _worth_of_trying(state: State, table: Table, play: Play, start: int, speed: str) -> float:
    chart = table.charts["extra-base"]
    chance = [chart.cells[speed, row].text for row in chart.form.rows].count(SAFE) / len(chart.form.rows)
    safe = worth_after(state, running.with_extra_base(play, start))
    return chance * safe + (1 - chance) * worth_after(state, running.with_extra_base(play, start, out=True))


def out_at_home(play: Play) -> bool:
    return any(
        move.out and move.end == HOME and not move.force for move in play.moves if play.event in HIT_BASES
    )
