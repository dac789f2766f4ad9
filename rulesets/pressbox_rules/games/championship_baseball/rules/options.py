"""The switches. The book itself has no optional rules."""

from pressbox_rules.table.ruleset import OptionalRule

HIT_MARKERS = OptionalRule("hit-markers", "Hit markers and fielders on screen")
HOPELESS_TRIES = OptionalRule("hopeless-tries", "Offer extra bases that no roll can win", level=None)
