"""Steals (pages 25 and 26), the catcher's overthrows (pages 45 and 46) and pickoffs (page 41)."""

from functools import cache
from itertools import combinations

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, Event, Fact, Misplay, Play
from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.baseball_classics.rules import chances, dice, fielding, ratings, topics
from pressbox_rules.games.baseball_classics.rules.cards import GREEN, LOWERED, RED
from pressbox_rules.games.baseball_classics.rules.chart_forms import OVERTHROWN_TO, SAFE_ON
from pressbox_rules.games.baseball_classics.rules.options import OVERTHROWS, TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.orders import Bases, Count
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

MOST_PICKOFFS = 3  # house: with no limit, a patient manager would always get his man
PICKOFF_CHANCE = 1 / 36  # that three dice are alike
MOST_BASES_ON_AN_OVERTHROW = 2
CALLED_OFF = announce("No steal", "A runner with a red Steal rating may not go.")


def groups(state: State, table: Table) -> tuple[Bases, ...]:
    """Each set of runners who could go together: none red, and none into an occupied base."""
    colours = [ratings.known(state, table, base, "steal") for base in state.occupied]
    return groups_among(state.occupied, tuple(colours))


@cache
def groups_among(occupied: Bases, colours: tuple[str | None, ...]) -> tuple[Bases, ...]:
    """`colours` are those runners' Steal ratings."""
    able = sorted(base for base, colour in zip(occupied, colours, strict=True) if colour != RED)
    return tuple(
        group[::-1]
        for size in range(1, len(able) + 1)
        for group in combinations(able, size)
        if all(base + 1 in group or base + 1 not in occupied for base in group)
    )


def odds(state: State, table: Table, base: int, slowed: bool = False) -> str:
    if not table.explaining or (colour := ratings.known(state, table, base, "steal")) is None:
        return ""
    colour = LOWERED[colour] if slowed else colour
    if colour == RED:
        return "0% safe"
    overthrown_to: int | None = 0
    if OVERTHROWS in table.rules:
        overthrown_to = OVERTHROWN_TO.get(ratings.known_glove(state, table, Position.CATCHER) or "")
    return chances.of_being_safe(state, table, "stealing", colour, SAFE_ON[base], overthrown_to)


def who_goes(state: State, table: Table, slowed: bool = False) -> Bases:
    """Empty if the printed card of one who was picked turns out to be red."""
    offered = groups(state, table)
    if not offered:
        return ()
    labels = [_label(state, group) for group in offered]
    details = [
        odds(state, table, group[0], slowed) if len(group) == 1 else "They pick whom to throw at"
        for group in offered
    ]
    advice = table.consult(state, topics.WhoSteals(slowed))
    group = offered[table.choose(state.batting, "Who steals?", labels, details, advice)]
    return group if all(ratings.read(state, table, base, "steal") != RED for base in group) else ()


def _label(state: State, group: Bases) -> str:
    if len(group) == 1:
        return f"{state.player_on(group[0]).surname} steals {BASE_NAMES[group[0] + 1]}"
    targets = listed([BASE_NAMES[base + 1] for base in reversed(group)])
    return f"{'Double' if len(group) == 2 else 'Triple'} steal of {targets}"


def attempt(state: State, table: Table, group: Bases, slowed: bool = False) -> Play:
    """The defence picks its man and the rest are safe. A pitchout leaves him `slowed` by one rating."""
    labels = [f"{state.player_on(base).surname} at {BASE_NAMES[base + 1]}" for base in group]
    details = [odds(state, table, base, slowed) for base in group] if len(group) > 1 else []
    table.news = "Runners going"
    text = f"{table.news}. Whom do {state.team(state.fielding).nickname} throw at?"
    advice = table.consult(state, topics.ThrowAt(group, slowed))
    base = group[table.choose(state.fielding, text, labels, details, advice)]
    return _throw(state, table, group, base, slowed, news="They saw it coming" if slowed else "")


def on_strike_three(state: State, table: Table, going: Bases) -> Play:
    """Pages 23 and 38: the runners were going, and the lead one must now steal his base."""
    if state.outs == 2:
        return plays.strikeout()
    steal = _throw(state, table, going, going[0], slowed=False, news="Strike three")
    moves = (replace(move, cause=move.cause or steal.event) for move in steal.moves)
    return replace(steal, event=Event.STRIKEOUT, moves=(plays.BATTER_OUT, *moves))


def _throw(state: State, table: Table, group: Bases, base: int, slowed: bool, news: str) -> Play:
    table.news, after = news or "Runner going", f"{news}. " if news else ""
    name, colour = state.player_on(base).surname, ratings.read(state, table, base, "steal")
    if slowed and colour != RED:
        table.why.append(f"{name}'s Steal rating drops from {colour} to {LOWERED[colour]} (rulebook)")
        colour = LOWERED[colour]
    if colour == RED:
        origin = "rulebook" if slowed else "house"  # page 45 says so only of a pitchout
        table.why.append(f"A red Steal rating has no column: out with no roll ({origin})")
        return running.steal(group, caught=base)
    apart = not table.rules.isdisjoint((OVERTHROWS, TEAM_FIELDING))
    throw = dice.three(table, f"{after}{name} tries to steal {BASE_NAMES[base + 1]}", apart)
    stolen = running.steal(group)
    if _overthrown(state, table, throw.pair):
        moot = running.wins_the_game(state, stolen) or not running.standing(state, stolen)
        bases = 1 if moot else min(fielding.error_bases(state, table, "infield"), MOST_BASES_ON_AN_OVERTHROW)
        return running.with_error(state, stolen, bases, Position.CATCHER, throwing=True)
    safe = table.look_up("stealing", colour, throw.row) in SAFE_ON[base]
    play = stolen if safe else running.steal(group, caught=base)
    made = replace(play, moves=tuple(replace(move, out=False) for move in play.moves))
    return fielding.on_a_throw(state, table, throw, made, base, safe, Position.CATCHER) or play


def _overthrown(state: State, table: Table, pair: int) -> bool:
    """The catcher's rating is read only for a pair that some catchers overthrow on and others do not."""
    if OVERTHROWS not in table.rules or pair > OVERTHROWN_TO[RED]:
        return False
    catcher = GREEN if pair <= OVERTHROWN_TO[GREEN] else ratings.read_glove(state, table, Position.CATCHER)
    if pair > OVERTHROWN_TO[catcher]:
        return False
    table.why.append(f"The matching dice make {pair}: this catcher overthrows (rulebook)")
    return True


def pick_runner(state: State, table: Table, text: str) -> int:
    """The base of the runner that the defence wants."""
    if len(state.occupied) == 1:
        return state.occupied[0]
    bases = sorted(state.occupied)
    labels = [f"{state.player_on(base).surname} on {BASE_NAMES[base]}" for base in bases]
    colours = [ratings.known(state, table, base, "steal") for base in bases]
    details = [f"Steal {colour}" if colour else "" for colour in colours]
    advice = table.consult(state, topics.WhomToWatch(bases))
    return bases[table.choose(state.fielding, text, labels, details, advice)]


def throw_over(state: State, table: Table, count: Count) -> list[Fact]:
    """A pickoff try that the manager ordered."""
    base = pick_runner(state, table, "Whom does the pitcher try to pick off?")
    return [count.mark(state, pickoffs=count.pickoffs + 1), pickoff(state, table, base)]


def pickoff(state: State, table: Table, base: int) -> Play:
    """Three alike get him. Page 44 then has a fresh roll for the fielding of the throw."""
    name, table.news = state.player_on(base).surname, "Pickoff throw"
    faces = table.roll(f"Pickoff throw. Three alike get {name}", *((die,) for die in dice.THREE_D6))
    caught = len(set(faces)) == 1
    verdict = "three alike" if caught else "not three alike"
    table.why.append(f"Pickoff roll {'-'.join(map(str, faces))}: {verdict} (rulebook)")
    if TEAM_FIELDING in table.rules:
        table.news = "Got him" if caught else "He is back"
        throw = dice.three(table, f"{table.news}. Now see if the throw is good", apart=True)
        if error := fielding.check(state, table, throw, by=Position.PITCHER):
            wild = (Misplay(error.by, throwing=True, cost_out=caught),)
            moves = (
                replace(move, errors=wild) if move.start == base else replace(move, cause=Event.ERROR)
                for move in plays.advances(state.occupied, error.bases)
            )
            return Play(Event.PICKOFF, tuple(moves), note="The throw gets away.")
    return running.pickoff(base) if caught else announce("Pickoff try", f"{name} dives back in time.")
