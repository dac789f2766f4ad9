"""The switches. The intermediate level is the book's Tournament Game."""

from pressbox_rules.table.ruleset import OptionalRule

STEAL_APPEALS, LEFT_RIGHT = "steal-appeals", "left-right"
LOSING_PITCHES, GAINING_PITCHES, PITCHING_LIMITS = "losing-pitches", "gaining-pitches", "pitching-limits"
SLOW_STEALS, SUPERSTARS, EXTRA_BASE = "slow-steals", "superstars", "extra-base"
REAL_CARDS, SOLITAIRE = "real-cards", "solitaire"
BY_DECISIONS, NO_REGRADING, NO_INJURY_DRAWS = "grades-by-decisions", "no-regrading", "no-injury-draws"

OPTIONS = (
    OptionalRule(STEAL_APPEALS, "Steal appeals", "intermediate"),
    OptionalRule(LEFT_RIGHT, "Averages against left and right", "intermediate"),
    OptionalRule(LOSING_PITCHES, "Pitchers lose pitches", "intermediate"),
    OptionalRule(GAINING_PITCHES, "Shutout pitchers gain", "intermediate"),
    OptionalRule(PITCHING_LIMITS, "Limits on starters and relievers", "intermediate"),
    OptionalRule(SLOW_STEALS, "Slow runners may steal"),
    OptionalRule(SUPERSTARS, "Superstars"),
    OptionalRule(EXTRA_BASE, "Taking the extra base"),
    OptionalRule(REAL_CARDS, "We turn real pitch cards", None),
    OptionalRule(SOLITAIRE, "Solitaire pitch decks", None),
    OptionalRule(BY_DECISIONS, "League: grades by won-lost", None),
    OptionalRule(NO_REGRADING, "League: cards stay as printed", None),
    OptionalRule(NO_INJURY_DRAWS, "League: no injury draws", None),
)
