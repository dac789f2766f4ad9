"""Pitcher fatigue (pages 47 and 48). Innings are counted in outs."""

from collections.abc import Mapping

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import card_odds, ledger
from pressbox_rules.games.baseball_classics.rules.cards import IPG_OUTS, RELIEVERS_IPG, STARTERS_IPG
from pressbox_rules.games.baseball_classics.rules.dice import BATTERS_CARD, PITCHERS_CARD
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE
from pressbox_rules.table.table import Table

FRESH, TIRING, TIRED, SPENT = range(4)
BATTERS_FACES = {TIRING: 4, TIRED: 5, SPENT: 6}  # the highest odd die that reads the batter's card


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
    pitcher = state.pitcher
    card = table.card(state.fielding, pitcher)
    if (ipg := printed_ipg(card.cells)) is not None:
        return ipg
    return None if card_odds.pitches(pitcher, card) else 3  # house: a fielder is good for an inning


def stage(stint: ledger.Stint, ipg: int) -> int:
    """Each error behind him, and each batter he hits, takes a third of an inning off his IPG."""
    past = stint.outs - (ipg - stint.slips)
    return FRESH if past <= 0 else TIRING if past < 6 else TIRED if past < 9 else SPENT


def read_stage(state: State, table: Table) -> int:
    if FATIGUE not in table.rules:
        return FRESH
    stint = ledger.of(state, table).pitchers[state.fielding]
    ipg = stint.ipg = stint.ipg or known_ipg(state, table)
    if ipg is None:
        if stage(stint, min(IPG_OUTS.values())) == FRESH:
            return FRESH
        question = f"{state.pitcher.surname}'s IPG: innings plus walks, divided by games?"
        words = STARTERS_IPG if stint.started else RELIEVERS_IPG
        ipg = IPG_OUTS[table.read(state.fielding, state.pitcher, "ipg", words, question).text]
    return stage(stint, ipg)


def card(table: Table, stage: int, odd: int) -> int:
    """Past his IPG the odd die picks the card, and the binary die is ignored."""
    batters = odd <= BATTERS_FACES[stage]
    cause = "Three innings past his IPG" if stage == SPENT else f"Past his IPG, odd die {odd}"
    table.why.append(f"{cause}: the {'batter' if batters else 'pitcher'}'s card (rulebook)")
    return BATTERS_CARD if batters else PITCHERS_CARD
