"""Pitcher fatigue (pages 47 and 48). Innings are counted in outs, and IPG is innings per game."""

from collections.abc import Mapping

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.games.baseball_classics.rules.cards import IPG_OUTS, RELIEVERS_IPG, STARTERS_IPG
from pressbox_rules.games.baseball_classics.rules.dice import BATTERS_CARD, PITCHERS_CARD
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table

FRESH, TIRING, TIRED, SPENT = "fresh", "tiring", "tired", "spent"
# At which each stage begins. Page 48 counts whole innings. House: a part of one adds nothing.
OUTS_PAST_IPG = {TIRING: 3, TIRED: 6, SPENT: 9}
BATTERS_FACES = {TIRING: 4, TIRED: 5, SPENT: 6}  # the highest odd die that reads the batter's card
FIELDERS_IPG = 3  # house: a fielder is good for an inning


def outs_per_game(outs: int, walks: int, games: int) -> int:
    """Innings plus walks, over games, to the nearest third of an inning."""
    return (2 * (outs + 3 * walks) + games) // (2 * games)


def printed_ipg(cells: Mapping[str, str]) -> int | None:
    if "ipg" in cells:
        return IPG_OUTS[cells["ipg"]]
    if cells.keys() >= {"innings", "walks", "games"}:
        whole, _, thirds = cells["innings"].partition(".")
        return outs_per_game(3 * int(whole) + int(thirds or 0), int(cells["walks"]), int(cells["games"]))
    return None


def known_ipg(state: State, table: Table) -> int | None:
    card = table.card(state.fielding, state.pitcher)
    ipg = printed_ipg(card.cells)
    return FIELDERS_IPG if ipg is None and not card_odds.pitches(state.pitcher, card) else ipg


def outs_allowed(stint: Stint, ipg: int) -> int:
    """Each error behind him, and each batter he hits, takes a third of an inning off his IPG."""
    return ipg - stint.slips


def stage(stint: Stint, ipg: int) -> str:
    past = stint.outs - outs_allowed(stint, ipg)
    if past < OUTS_PAST_IPG[TIRING]:
        return FRESH
    if past < OUTS_PAST_IPG[TIRED]:
        return TIRING
    return TIRED if past < OUTS_PAST_IPG[SPENT] else SPENT


def read_stage(state: State, table: Table) -> str:
    """An IPG that is on a printed card is asked for only once he could be past it."""
    if FATIGUE not in table.rules:
        return FRESH
    stint, ipg = table.stint(state), known_ipg(state, table)
    if ipg is None:
        if stage(stint, min(IPG_OUTS.values())) == FRESH:
            return FRESH
        question = f"{state.pitcher.surname}'s IPG: innings plus walks, divided by games?"
        words = STARTERS_IPG if stint.started else RELIEVERS_IPG
        ipg = IPG_OUTS[table.read(state.fielding, state.pitcher, "ipg", words, question).text]
    return stage(stint, ipg)


def card(table: Table, stage: str, odd: int) -> int:
    """An inning past his IPG the odd die picks the card, and the binary die is ignored."""
    batters = odd <= BATTERS_FACES[stage]
    cause = f"Past his IPG, with {odd} on the odd-colored die"
    if stage == SPENT:
        cause = "Three innings past his IPG"
    table.why.append(f"{cause}: the {'batter' if batters else 'pitcher'}'s card (house)")
    return BATTERS_CARD if batters else PITCHERS_CARD
