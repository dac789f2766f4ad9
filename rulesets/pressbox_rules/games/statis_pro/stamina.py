"""Pitcher's Stamina and Rest: SR and RR, the limit on innings, and the PB as it falls."""

import threading

from pressbox_rules.baseball.facts import Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.statis_pro import cards
from pressbox_rules.games.statis_pro.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.cards import PB_LADDER
from pressbox_rules.games.statis_pro.digest import AS_STARTER, IN_RELIEF, Digest, digest_of
from pressbox_rules.games.statis_pro.outing import outing
from pressbox_rules.games.statis_pro.ratings import Rating, of_pitcher
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.table import Table


def rain_delay(state: State, steps: int) -> list[Mark]:
    """Z 21 to 26: both men now pitching drop down the ladder for the rest of the game."""
    return [Mark(_rain_key(state, side), str(_rain(state, side) + steps)) for side in Side]


def _rain_key(state: State, side: Side) -> str:
    return f"rain {int(side)} {state.dugouts[side].pitcher}"


def _rain(state: State, side: Side) -> int:
    for key in state.marks:  # it seldom rains, so his key is seldom made
        if key[:4] == "rain":
            return int(state.marks.get(_rain_key(state, side), 0))
    return 0


def _lowered(pb: str, steps: int) -> str | None:
    rung = PB_LADDER.index(pb) + steps
    return PB_LADDER[rung] if rung < len(PB_LADDER) else None


def _has_no_pb(state: State, pb: Rating) -> bool:
    """A fielder on the mound. A starter's printed card is asked for, but a house card is already whole."""
    if pb.known is not None or Position.PITCHER in pb.player.positions:
        return False
    started = pb.player.id == state.team(pb.side).lineup.pitcher
    return not started or pb.table.card(pb.side, pb.player).origin is Origin.HOUSE


class Last(threading.local):
    """The manager, his advice and the throw all want the PB of the same moment."""

    pb: tuple[State | None, Digest | None, str | None] = (None, None, None)


_last = Last()


def known_pb(state: State, table: Table, card: Digest) -> str | None:
    """From the pitcher's card, with no question put: a rating that is missing counts as average."""
    then, its, pb = _last.pb
    if state is then and card is its:
        return pb
    cells = card.cells
    if not card.has_stamina:
        if _has_no_pb(state, of_pitcher(state, table, cards.PB)):
            return None
        cells = AVERAGE_RATINGS | cells
    work = outing(state, table.history)
    endurance, average = IN_RELIEF if work.relief else AS_STARTER
    steps = work.fall(cells[endurance], cells[average]) + (_rain(state, state.fielding) if state.marks else 0)
    pb = _lowered(cells["pb"], steps) if steps else cells["pb"]
    _last.pb = state, card, pb
    return pb


def current_pb(state: State, table: Table) -> str | None:
    """None is past the foot of the ladder: every roll is on the batter's card."""
    card = digest_of(table, state.fielding, state.pitcher)
    if not table.explaining and card.has_stamina:
        return known_pb(state, table, card)
    rating, name = of_pitcher(state, table, cards.PB), state.pitcher.surname
    if _has_no_pb(state, rating):
        table.why.append(f"{name} is no pitcher, so he has no PB (house)")
        return None
    pb, work = rating.read(), outing(state, table.history)
    endurance, average = (of_pitcher(state, table, scale) for scale in (work.endurance, work.average))
    tired = work.fall(
        endurance.ask().text if work.spent else endurance.known,
        average.ask().text if work.outs >= 3 * work.innings_allowed("1") else None,
    )
    rain = _rain(state, state.fielding)
    lowered = _lowered(pb, tired + rain)
    if tired or rain:
        causes = " and ".join(cause for cause, steps in (("fatigue", tired), ("rain", rain)) if steps)
        table.why.append(f"Down {tired + rain} for {causes}: PB {lowered or 'gone'} (rulebook)")
    return lowered


def notes(state: State, table: Table) -> list[str]:
    rating, name = of_pitcher(state, table, cards.PB), state.pitcher.surname[:16]
    if _has_no_pb(state, rating):
        return [f"{name}: no PB"]
    work, rain = outing(state, table.history), _rain(state, state.fielding)
    endurance, average = (of_pitcher(state, table, scale).known for scale in (work.endurance, work.average))
    tired = work.fall(endurance, average)
    lines = [f"{name}: PB {_lowered(pb, tired + rain) or 'gone'}"] if (pb := rating.known) else []
    points = f"{max(int(endurance) - work.spent, 0)} of {endurance}" if endurance else f"used {work.spent}"
    allowed = f" of {work.innings_allowed(average)}" if average else ""
    lines.append(f"{work.endurance.name} {points}, innings {work.outs // 3}.{work.outs % 3}{allowed}")
    falls = [f"{cause} -{steps}" for cause, steps in (("Tired", tired), ("Rain", rain)) if steps]
    return lines + [", ".join(falls) + " on his PB"] * bool(falls)
