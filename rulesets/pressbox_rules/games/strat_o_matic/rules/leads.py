"""A runner's lead: whether he gets a good one, and what he then needs in order to steal."""

from pressbox_rules.baseball.facts import FIRST, SECOND, THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.dice import two_d6
from pressbox_rules.games.strat_o_matic.rules.lead_text import Lead, read_lead, spell_totals
from pressbox_rules.games.strat_o_matic.rules.rating_forms import (
    GOOD_LEAD,
    NO_LEAD,
    PICKED_OFF,
    READ_OUT,
    STAR,
    UNSTATED,
)
from pressbox_rules.games.strat_o_matic.rules.switches import LEADS
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table


def known(state: State, table: Table, base: int) -> Lead | None:
    """His whole lead, if it counts here and Pressbox has it. No one takes a lead to steal home."""
    if LEADS not in table.rules or base == THIRD:
        return None
    text = table.card(state.batting, state.player_on(base)).cells.get("lead", UNSTATED)
    return None if text == UNSTATED else read_lead(text)


def can_be_held(state: State, base: int = FIRST) -> bool:
    return base == FIRST and FIRST in state.occupied and SECOND not in state.occupied


def play_behind_call(state: State, table: Table) -> list[Call]:
    """A man with a star is held on first unless the defence says not, which saves a tap on every pitch."""
    if LEADS not in table.rules or not can_be_held(state):
        return []
    lead, cells = known(state, table, FIRST), table.card(state.batting, state.player_on(FIRST)).cells
    starred = lead.star if lead else cells.get("lead star") == STAR
    return [Call("play-behind", "Don't hold him", state.fielding)] if starred else []


class Runner:
    """The man on one base. A printed card is asked only about the piece of his lead that is needed."""

    def __init__(self, state: State, table: Table, base: int) -> None:
        self.state, self.table, self.base, self.player = state, table, base, state.player_on(base)
        self.lead = known(state, table, base)

    @property
    def is_rated(self) -> bool:
        if self.lead or LEADS not in self.table.rules or self.base == THIRD:
            return bool(self.lead)
        on_paper = not ratings.is_known(self.table, self.state.batting, self.player, "lead")
        return on_paper and self._read_star() != UNSTATED

    @property
    def has_star(self) -> bool:
        if self.lead:
            return self.lead.star
        return self.is_rated and self._read_star() == STAR

    def try_for_lead(self, play_behind: bool) -> str:
        """GOOD_LEAD, NO_LEAD or PICKED_OFF. A man whose card has no lead just goes."""
        if not self.is_rated:
            return GOOD_LEAD
        table, lead, name = self.table, self.lead, self.player.surname
        if lead:
            ratings.rating(table, self.state.batting, self.player, "lead")  # cites it
        if self.has_star and (play_behind or not can_be_held(self.state, self.base)):
            table.why.append(f"{name} has a star and is not held: a good lead (house)")
            return GOOD_LEAD
        if lead is None:
            total = two_d6(table, f"{name} tries for a lead")
            return self._read(
                f"lead on {total}", f"what is a {total}? Before the slash is good, after it out."
            )
        if not (lead.good or lead.out):
            return NO_LEAD
        total = two_d6(table, f"{name} tries for a lead: {_in_words(lead)}" if table.explaining else "")
        return GOOD_LEAD if total in lead.good else PICKED_OFF if total in lead.out else NO_LEAD

    def safe_number(self, good_lead: bool) -> int:
        """For stealing second. He must be rated."""
        if self.lead:
            return self.lead.safe_with if good_lead else self.lead.safe_without
        key, which = ("lead safe with", "first") if good_lead else ("lead safe without", "second")
        return int(self._read(key, f"what is the {which} number in the brackets?"))

    def _read_star(self) -> str:
        return self._read("lead star", "is there a star before it?")

    def _read(self, key: str, question: str) -> str:
        asked = f"{self.player.surname}'s lead: {question}"
        return self.table.read(self.state.batting, self.player, key, READ_OUT[key], asked).text


def _in_words(lead: Lead) -> str:
    outcomes = (("good", lead.good), ("out", lead.out))
    return "; ".join(f"{what} on {spell_totals(totals)}" for what, totals in outcomes if totals)
