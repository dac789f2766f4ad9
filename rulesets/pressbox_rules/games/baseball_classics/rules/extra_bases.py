"""Trying for one more base: on a hit or an error (pages 27 to 30), and after a catch (page 17)."""

from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, HOME, SECOND, Play
from pressbox_rules.baseball.narration import headline
from pressbox_rules.baseball.running import ends_the_half, standing, wins_the_game, with_extra_base
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import chances, dice, fielding, ratings
from pressbox_rules.games.baseball_classics.rules.cards import GREEN, RED
from pressbox_rules.games.baseball_classics.rules.options import EXTRA_BASES, FIRST_TO_HOME, TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.topics import Concede, Race
from pressbox_rules.table.table import Table

FLYERS_SKILLS = ("steal", "run")  # a flyer is a runner who is green in both


def tag_up(state: State, table: Table, catch: Play) -> Play:
    """A lead runner on second may try for third."""
    race = Race(catch, SECOND, ratings.known(state, table, SECOND, "run"))
    table.news = "Fly ball caught"
    text = f"{table.news}. Does {state.player_on(SECOND).surname} run?"
    options, details = ("Hold at second", "Tag up and try for third"), ("", _odds(state, table, race))
    if not table.choose(state.batting, text, options, details, table.consult(state, race)):
        return catch
    return _run(state, table, Race(catch, SECOND, ratings.read(state, table, SECOND, "run")))


def after_hit(state: State, table: Table, play: Play) -> Play:
    """The lead runner may go on. The batter never leads: he can only follow a throw."""
    if not state.occupied or EXTRA_BASES not in table.rules:
        return play
    lead = max(standing(state, play), default=BATTER)
    if lead == BATTER or wins_the_game(state, play):
        return play
    return _send_lead(state, table, Race(play, lead, ratings.known(state, table, lead, "run")))


def may_be_a_flyer(state: State, table: Table) -> bool:
    """Whether the runner on first is one, for all that is known of his card."""
    if FIRST_TO_HOME not in table.rules or FIRST not in state.occupied:
        return False
    return all(ratings.known(state, table, FIRST, skill) in (GREEN, None) for skill in FLYERS_SKILLS)


def is_a_flyer(state: State, table: Table) -> bool:
    colours = (ratings.read(state, table, FIRST, skill) for skill in FLYERS_SKILLS)
    return may_be_a_flyer(state, table) and all(colour == GREEN for colour in colours)


def after_hit_and_run(state: State, table: Table, single: Play) -> Play:
    """Page 30: a flyer may come all the way round, on the red column."""
    if FIRST in standing(state, single) and not wins_the_game(state, single) and is_a_flyer(state, table):
        return _send_lead(state, table, Race(single, FIRST, RED))
    return single


def _send_lead(state: State, table: Table, race: Race) -> Play:
    if not _goes(state, table, race):
        return race.play
    conceded = with_extra_base(race.play, race.start)
    if EXTRA_BASES not in table.rules or wins_the_game(state, conceded):
        return _run(state, table, race)
    if _concedes(state, table, race):
        return conceded
    play, ahead = _run(state, table, race), race.start
    # The others may follow the throw, until there is a new error.
    while len(play.misplays) == len(race.play.misplays) and (trailing := follower(state, play, ahead)):
        if _goes(state, table, trailing):
            play = _run(state, table, trailing)
        ahead = trailing.start
    return play


def follower(state: State, play: Play, ahead: int) -> Race | None:
    """Page 28: after a throw for the runner from `ahead`, the next with an open base may try, as if green."""
    if ends_the_half(state, play):
        return None
    places = standing(state, play)
    free = [start for start, base in places.items() if start < ahead and base + 1 not in places.values()]
    return Race(play, free[0], GREEN, trailing=True) if free else None


def _goes(state: State, table: Table, race: Race) -> bool:
    last = race.play.moves[-1]
    if last.start == BATTER:
        table.news = race.play.event.capitalize()
    else:
        table.news = f"{state.player_on(last.start).surname} is {'out' if last.out else 'safe'}"
    text = f"{table.news}. Does {state.player_on(race.start).surname} keep running?"
    target = _target(state, race)
    going = "Try to score" if target == HOME else f"Try for {BASE_NAMES[target]}"
    options, details = (f"Hold at {BASE_NAMES[target - 1]}", going), ("", _odds(state, table, race))
    return bool(table.choose(state.batting, text, options, details, table.consult(state, race)))


def _concedes(state: State, table: Table, race: Race) -> bool:
    text = f"{_news(state, table, race, 'heads')}. Do {state.team(state.fielding).nickname} throw?"
    options = ("Throw; the others may run", "No throw; the others stay")
    details = (_odds(state, table, race), "")
    conceded = table.choose(state.fielding, text, options, details, table.consult(state, Concede(race)))
    if conceded:
        name = state.player_on(race.start).surname
        table.why.append(f"No throw: {name} takes the base, the others stay (rulebook)")
    return bool(conceded)


def _run(state: State, table: Table, race: Race) -> Play:
    play, start = race.play, race.start
    throw = dice.three(table, _news(state, table, race, "tries"), apart=TEAM_FIELDING in table.rules)
    cell = ratings.look_up(
        table, "running", throw.row, race.colour, lambda: ratings.read(state, table, start, "run")
    )
    safe = cell in safe_on(state, play)
    botched = fielding.on_a_throw(state, table, throw, with_extra_base(play, start), start, safe)
    return botched or with_extra_base(play, start, out=not safe)


def safe_on(state: State, play: Play) -> tuple[str, ...]:
    """The running table's cells on which he is safe. Outs made on this play count towards its "two out"."""
    return ("safe", "safe with two out") if state.outs + play.outs == 2 else ("safe",)


def _target(state: State, race: Race) -> int:
    return standing(state, race.play)[race.start] + 1


def _news(state: State, table: Table, race: Race, verb: str) -> str:
    """Makes the play so far the news, and gives it with what the runner is doing."""
    if not table.explaining:
        return ""
    name, table.news = state.player_on(race.start).surname, headline(race.play)
    return f"{table.news}. {name} {verb} for {BASE_NAMES[_target(state, race)]}"


def _odds(state: State, table: Table, race: Race) -> str:
    if not (race.colour and table.explaining):
        return ""
    return chances.of_being_safe(state, table, "running", race.colour, safe_on(state, race.play))
