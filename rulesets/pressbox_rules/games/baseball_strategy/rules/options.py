"""The switches. The intermediate level is the book's Tournament Game."""

from pressbox_rules.table.ruleset import OptionalRule

STEAL_APPEALS, LEFT_RIGHT = "steal-appeals", "left-right"
LOSING_PITCHES, GAINING_PITCHES, PITCHING_LIMITS = "losing-pitches", "gaining-pitches", "pitching-limits"
SLOW_STEALS, SUPERSTARS, EXTRA_BASE = "slow-steals", "superstars", "extra-base"
REAL_CARDS, SOLITAIRE = "real-cards", "solitaire"
BY_DECISIONS, NO_REGRADING, NO_INJURY_DRAWS = "grades-by-decisions", "no-regrading", "no-injury-draws"

OPTIONS = (
    OptionalRule(
        STEAL_APPEALS,
        "Steal appeals",
        "intermediate",
        does="A fast runner or a strong catcher may overturn the call on a steal.",
    ),
    OptionalRule(
        LEFT_RIGHT,
        "Averages against left and right",
        "intermediate",
        does="A batter's swings go by his average against that pitcher's hand.",
    ),
    OptionalRule(
        LOSING_PITCHES,
        "Pitchers lose pitches",
        "intermediate",
        does="A big inning, or extra innings, costs a pitcher his best pitch.",
    ),
    OptionalRule(
        GAINING_PITCHES,
        "Shutout pitchers gain",
        "intermediate",
        does="Six and eight scoreless innings each earn a starter a better pitch or a No Result.",
    ),
    OptionalRule(
        PITCHING_LIMITS,
        "Limits on starters and relievers",
        "intermediate",
        does="A starter stays five innings unless he is hit, and a reliever has a limit.",
    ),
    OptionalRule(
        SLOW_STEALS, "Slow runners may steal", does="Anyone may try to steal, not only the fast runners."
    ),
    OptionalRule(
        SUPERSTARS, "Superstars", does="A .350 hitter and a superstar pitcher each turn one result their way."
    ),
    OptionalRule(
        EXTRA_BASE, "Taking the extra base", does="After a hit, a fast runner may roll for one more base."
    ),
    OptionalRule(
        REAL_CARDS,
        "We turn real pitch cards",
        None,
        does="You play the pitch cards on the table, then tap what was turned up.",
    ),
    OptionalRule(
        SOLITAIRE,
        "Solitaire pitch decks",
        None,
        does="You call the swings for both teams, and each pitch comes off a deck.",
    ),
    OptionalRule(
        BY_DECISIONS,
        "League: grades by won-lost",
        None,
        does="In a league, pitchers are regraded by wins and losses instead of earned runs.",
    ),
    OptionalRule(
        NO_REGRADING,
        "League: cards stay as printed",
        None,
        does="In a league, averages and grades never change with the season's results.",
    ),
    OptionalRule(
        NO_INJURY_DRAWS, "League: no injury draws", None, does="In a league, no one is hurt between games."
    ),
)
