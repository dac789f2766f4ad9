"""Taking the Extra Base: after a hit, each fast runner and the batter may try for one more."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HIT_BASES, HOME, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.chart_forms import D6, SAFE
from pressbox_rules.games.baseball_strategy.rules.options import EXTRA_BASE
from pressbox_rules.games.baseball_strategy.rules.topics import WhoTries
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table


def tries(state: State, table: Table, play: Play) -> Play:
    if play.event not in HIT_BASES or EXTRA_BASE not in table.rules:
        return play
    tried: set[int] = set()
    table.news = play.event.capitalize()
    while going := _next_to_try(state, table, play, tried):
        start, end = going
        runner = state.player_on(start)
        text = f"{table.news}. {runner.surname} tries for {BASE_NAMES[end]}"
        safe = is_safe(table, cards.cited(table, state.batting, runner, "speed"), text)
        play = running.with_extra_base(play, start, not safe)
        # Behind a throw at another runner he has only taken the base, not stretched his hit (rule 9.06(b)).
        if start == BATTER and safe and not tried:
            play = replace(play, event=plays.HITS[end])
        tried.add(start)
        table.news = f"{runner.surname} is {'safe' if safe else 'out'}"
    return play


def is_safe(table: Table, speed: str, text: str = "") -> bool:
    (die,) = table.roll(text, (D6,))
    return table.look_up("extra-base", speed, die) == SAFE


def _next_to_try(state: State, table: Table, play: Play, tried: set[int]) -> tuple[int, int] | None:
    """The base he began on and the one he tries for."""
    if running.ends_the_half(state, play):
        return None
    ends, runners, options = running.standing(state, play), [], ["Hold"]
    for start, end in ends.items():
        if start not in tried and end + 1 not in ends.values():
            runner = state.player_on(start)
            if (speed := cards.read(table, state.batting, runner, "speed").text) != cards.SLOW:
                runners.append((start, speed))
                options.append(f"{runner.surname} tries for {BASE_NAMES[end + 1]}")
    if not runners:
        return None
    text = "Anyone else for an extra base?" if tried else f"{table.news}. Try for an extra base?"
    details = ["", *(_odds(table, speed) for _, speed in runners)] if table.explaining else []
    taken = table.choose(state.batting, text, options, details, table.consult(state, WhoTries(play, runners)))
    if not taken:
        return None
    start, _ = runners[taken - 1]
    return start, ends[start] + 1


def _odds(table: Table, speed: str) -> str:
    return percent(chart_chance(table, "extra-base", speed, (D6,), lambda cell: cell == SAFE))


def out_at_home(play: Play) -> bool:
    tagged_at_home = (move.out and move.end == HOME and not move.force for move in play.moves)
    return play.event in HIT_BASES and any(tagged_at_home)
