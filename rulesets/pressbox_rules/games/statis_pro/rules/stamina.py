"""Pitcher's Stamina and Rest: SR and RR, the limit on innings, and the PB as it falls."""

from pressbox_rules.baseball.facts import Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import PB_LADDER
from pressbox_rules.games.statis_pro.rules.digest import Digest, digest_of
from pressbox_rules.games.statis_pro.rules.outing import RAIN, Outing, innings_allowed, outing
from pressbox_rules.games.statis_pro.rules.ratings import Rating, of_pitcher
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.table import Table


def rain_delay(state: State, steps: int) -> list[Mark]:
    """Z 21 to 26: both men now pitching drop down the ladder for the rest of the game."""
    return [Mark(_rain_key(state, side), str(_rain(state, side) + steps)) for side in Side]


def _rain_key(state: State, side: Side) -> str:
    return f"{RAIN} {int(side)} {state.dugouts[side].pitcher}"


def _rain(state: State, side: Side) -> int:
    return int(state.marks.get(_rain_key(state, side), 0))


def _lowered(pb: str, steps: int) -> str | None:
    rung = PB_LADDER.index(pb) + steps
    return PB_LADDER[rung] if rung < len(PB_LADDER) else None


def _has_no_pb(state: State, pb: Rating) -> bool:
    """A fielder on the mound. A starter's printed card is asked for, but a house card is already whole."""
    if pb.known is not None or Position.PITCHER in pb.player.positions:
        return False
    started = pb.player.id == state.team(pb.side).lineup.pitcher
    return not started or pb.table.card(pb.side, pb.player).origin is Origin.HOUSE


def _fall(work: Outing, endurance: str | None, average: str | None) -> int:
    allowed = innings_allowed(average, work.relief) if average else None
    return work.fall(int(endurance) if endurance else None, allowed)


def known_pb(state: State, table: Table, card: Digest) -> str | None:
    """From the pitcher's card, with no question put: a rating that is missing counts as average."""
    if not card.has_stamina and _has_no_pb(state, of_pitcher(state, table, cards.PB)):
        return None
    work = outing(state, table)
    endurance, innings = card.limits[work.relief]
    steps = work.fall(endurance, innings) + (_rain(state, state.fielding) if work.rained_on else 0)
    return _lowered(card.pb, steps) if steps else card.pb


def current_pb(state: State, table: Table) -> str | None:
    """None is past the foot of the ladder: every roll is on the batter's card."""
    card = digest_of(table, state.fielding, state.pitcher)
    if not table.explaining and card.has_stamina:
        return known_pb(state, table, card)
    rating, name = of_pitcher(state, table, cards.PB), state.pitcher.surname
    if _has_no_pb(state, rating):
        table.why.append(f"{name} is no pitcher, so he has no PB (house)")
        return None
    pb, work = rating.read(), outing(state, table)
    endurance, average = (of_pitcher(state, table, scale) for scale in (work.endurance, work.average))
    tired = _fall(
        work,
        endurance.ask().text if work.spent else endurance.known,
        average.ask().text if work.outs >= 3 * innings_allowed("1", work.relief) else None,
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
    work, rain = outing(state, table), _rain(state, state.fielding)
    endurance, average = (of_pitcher(state, table, scale).known for scale in (work.endurance, work.average))
    tired = _fall(work, endurance, average)
    lines = [f"{name}: PB {_lowered(pb, tired + rain) or 'gone'}"] if (pb := rating.known) else []
    points = f"{max(int(endurance) - work.spent, 0)} of {endurance}" if endurance else f"used {work.spent}"
    allowed = f" of {innings_allowed(average, work.relief)}" if average else ""
    lines.append(f"{work.endurance.name} {points}, innings {work.outs // 3}.{work.outs % 3}{allowed}")
    falls = [f"{cause} -{steps}" for cause, steps in (("Tired", tired), ("Rain", rain)) if steps]
    return lines + [", ".join(falls) + " on his PB"] * bool(falls)
