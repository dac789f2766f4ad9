"""From an X reading to a rare play (page 1), and what to do where the booklet's page is lost."""

from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.cell_text import spell_range
from pressbox_rules.games.strat_o_matic.rules.dice import d6, d20, two_d6
from pressbox_rules.games.strat_o_matic.rules.rare import (
    catcher,
    lost_pages,
    misc_bases_loaded,
    misc_corners,
    misc_empty,
    misc_first,
    misc_first_and_second,
    misc_second,
    misc_second_and_third,
    misc_third,
    pitcher_crowded,
    pitcher_quiet,
)
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.games.strat_o_matic.rules.x_chances import x_news
from pressbox_rules.table.ruleset import OptionalRule

RARE_PLAYS = OptionalRule(
    "rare-plays",
    "Rare plays on 2 or 12",
    does="Before each X chance, a 2 or 12 on two dice brings a play from the Rare Play Booklet.",
)
ONLY_ON_TWO = OptionalRule(
    "rare-plays-on-2", "Rare plays on 2 only", None, does="Rare plays come half as often: only on a 2."
)
OWN_BOOKLET = OptionalRule(
    "my-booklet",
    "I own the Rare Play Booklet",
    None,
    does="Pressbox lacks most fielders' pages, and will name the one for you to read.",
)
OPTIONS = (RARE_PLAYS, ONLY_ON_TWO, OWN_BOOKLET)
_OPTION_IDS = frozenset(option.id for option in OPTIONS)

MISCELLANEOUS = Position.UNKNOWN
_FILED = {
    MISCELLANEOUS: [
        misc_empty.CHART,
        misc_first.CHART,
        misc_second.CHART,
        misc_third.CHART,
        misc_first_and_second.CHART,
        misc_corners.CHART,
        misc_second_and_third.CHART,
        misc_bases_loaded.CHART,
    ],
    Position.PITCHER: [*pitcher_quiet.CHARTS, *pitcher_crowded.CHARTS],
    Position.CATCHER: list(catcher.CHARTS),
}
CHARTS = {(whose, chart.bases): chart for whose, charts in _FILED.items() for chart in charts}


def x_reading(s: Scene) -> None:
    if not _is_rare(s):
        s.x_chart()
        return
    s.table.news = "Rare play"
    roll = d6(s.table, f"Rare play! Which chart? 1 is Miscellaneous, 2-6 is {s.tested.short}")
    whose = MISCELLANEOUS if roll == 1 else s.tested
    chart = CHARTS.get((whose, s.state.bases))
    if chart is None:
        lost_pages.play(s, own_booklet=OWN_BOOKLET.id in s.table.rules)
        return
    title = whose.words.capitalize() if whose else "Miscellaneous"
    entry = chart.at(d20(s.table, f"Rare play. {title} chart, page {chart.page}"))
    s.table.why.append(f"{title} chart, page {entry.page}, entry {spell_range(entry.span)} ({entry.origin})")
    entry.rule(s)


def _is_rare(s: Scene) -> bool:
    if s.table.rules.isdisjoint(_OPTION_IDS):
        return False
    totals = (2,) if ONLY_ON_TWO.id in s.table.rules else (2, 12)
    words = " or ".join(map(str, totals))
    s.table.news = x_news(s.state, s.tested)
    return two_d6(s.table, f"Before the X chart: {words} makes it a rare play") in totals
