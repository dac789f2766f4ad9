"""Trying for one more base: on a hit or an error (pages 27 to 30), and after a catch (page 17)."""

from functools import partial

from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, HOME, SECOND, Play
from pressbox_rules.baseball.narration import headline
from pressbox_rules.baseball.running import with_extra_base
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.computer import advice
from pressbox_rules.games.baseball_classics.rules import chances, dice, fielding, ratings
from pressbox_rules.games.baseball_classics.rules.cards import GREEN, RED
from pressbox_rules.games.baseball_classics.rules.options import EXTRA_BASES, FIRST_TO_HOME, TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.under_way import so_far
from pressbox_rules.table.table import Table


def tag_up(state: State, table: Table, catch: Play) -> Play:
    """A lead runner on second may try for third."""
    options = ("Hold at second", "Tag up and try for third")
    details = ("", _odds(state, table, catch, ratings.known(state, table, SECOND, "run")))
    text = f"Fly ball caught. Does {state.player_on(SECOND).surname} run?"
    best = partial(advice.sends, state, table, catch, SECOND, None)
    if not table.choose(state.batting, text, options, details, best):
        return catch
    return _race(state, table, catch, SECOND, ratings.read(state, table, SECOND, "run"))


def after_hit(state: State, table: Table, play: Play) -> Play:
    """The lead runner may go on. The batter never leads: he can only follow a throw."""
    if not state.occupied or EXTRA_BASES not in table.rules:
        return play
    lead = next(iter(so_far(state, play).places), BATTER)
    if lead == BATTER or fielding.wins(state, play):
        return play
    return _send_lead(state, table, play, lead, ratings.known(state, table, lead, "run"))


def may_be_a_flyer(state: State, table: Table, fast: tuple[str | None, ...] = (GREEN, None)) -> bool:
    """Whether the runner on first is green in both Steal and Run, for all that is known."""
    return (
        FIRST_TO_HOME in table.rules
        and FIRST in state.occupied
        and all(ratings.known(state, table, FIRST, skill) in fast for skill in ("steal", "run"))
    )


def is_a_flyer(state: State, table: Table) -> bool:
    skills = ("steal", "run")
    return may_be_a_flyer(state, table) and all(ratings.read(state, table, FIRST, s) == GREEN for s in skills)


def after_hit_and_run(state: State, table: Table, single: Play) -> Play:
    """Page 30: such a runner may come all the way round, on the red column."""
    if (
        FIRST in so_far(state, single).places
        and not fielding.wins(state, single)
        and is_a_flyer(state, table)
    ):
        return _send_lead(state, table, single, FIRST, RED)
    return single


def _send_lead(state: State, table: Table, play: Play, start: int, colour: str | None) -> Play:
    if not _goes(state, table, play, start, colour):
        return play
    conceded = with_extra_base(play, start)
    if EXTRA_BASES not in table.rules or fielding.wins(state, conceded):
        return _race(state, table, play, start, colour)
    if _concedes(state, table, play, start, colour):
        return conceded
    return _follow(state, table, _race(state, table, play, start, colour), start, len(play.misplays))


def _concedes(state: State, table: Table, play: Play, start: int, colour: str | None) -> bool:
    options = ("Throw; the others may run", "No throw; the others stay")
    best = partial(advice.concedes, state, table, play, start, colour)
    if not table.explaining:
        return bool(table.choose(state.fielding, "Is there a throw?", options, (), best))
    name, target = state.player_on(start).surname, BASE_NAMES[so_far(state, play).places[start] + 1]
    text = f"{headline(play)}. {name} heads for {target}. Do {state.team(state.fielding).nickname} throw?"
    if conceded := table.choose(state.fielding, text, options, (_odds(state, table, play, colour), ""), best):
        table.why.append(f"No throw: {name} takes the base, the others stay (rulebook)")
    return bool(conceded)


def _follow(state: State, table: Table, play: Play, lead: int, errors: int) -> Play:
    """Page 28: behind a throw, each other runner may try as if he were green. A new error ends it."""
    for start in [start for start in so_far(state, play).places if start < lead]:
        places, _, outs, _ = so_far(state, play)
        if state.outs + outs == 3 or fielding.wins(state, play) or len(play.misplays) > errors:
            break
        if places[start] + 1 not in places.values() and _goes(state, table, play, start, GREEN):
            play = _race(state, table, play, start, GREEN)
    return play


def _goes(state: State, table: Table, play: Play, start: int, colour: str | None) -> bool:
    best = partial(advice.sends, state, table, play, start, colour)
    if not table.explaining:
        return bool(table.choose(state.batting, "Does he keep running?", ("Hold", "Try"), (), best))
    base, name = so_far(state, play).places[start], state.player_on(start).surname
    last = play.moves[-1]
    if last.start == BATTER:
        news = play.event.value.capitalize()
    else:
        news = f"{state.player_on(last.start).surname} is {'out' if last.out else 'safe'}"
    options = (
        f"Hold at {BASE_NAMES[base]}",
        "Try to score" if base + 1 == HOME else f"Try for {BASE_NAMES[base + 1]}",
    )
    details = ("", _odds(state, table, play, colour))
    return bool(table.choose(state.batting, f"{news}. Does {name} keep running?", options, details, best))


def _safe_on(state: State, play: Play) -> tuple[str, ...]:
    """Outs already made on this play count towards the table's "two out"."""
    return ("safe", "safe with two out") if state.outs + so_far(state, play).outs == 2 else ("safe",)


def _odds(state: State, table: Table, play: Play, colour: str | None) -> str:
    if not (colour and table.explaining):
        return ""
    return chances.of_being_safe(state, table, "running", colour, _safe_on(state, play))


def _race(state: State, table: Table, play: Play, start: int, colour: str | None) -> Play:
    text = ""
    if table.explaining:
        target = BASE_NAMES[so_far(state, play).places[start] + 1]
        text = f"{headline(play)}. {state.player_on(start).surname} tries for {target}"
    throw = dice.three(table, text, apart=TEAM_FIELDING in table.rules)
    verdict = ratings.look_up(
        table, "running", throw.row, colour, lambda: ratings.read(state, table, start, "run")
    )
    safe = verdict in _safe_on(state, play)
    botched = fielding.on_a_throw(state, table, throw, with_extra_base(play, start), start, safe)
    return botched or with_extra_base(play, start, out=not safe)
