"""The optional rules of the advanced side. All are house rules, as the publisher's book was not at hand."""

from pressbox_rules.table.ruleset import OptionalRule

ADVANCED_SIDE, BALLPARKS, CLUTCH, TIRING = "advanced-side", "ballparks", "clutch", "tiring"

OPTIONS = (
    OptionalRule(
        ADVANCED_SIDE,
        "Left against right",
        does="Reads the advanced side of each card, by the opponent's hand, with power.",
    ),
    OptionalRule(
        BALLPARKS, "Ballparks", does="At a diamond the park decides a home run; at a triangle, a single."
    ),
    OptionalRule(
        CLUTCH, "Clutch hitting", does="With two out and a man in scoring position, marked results change."
    ),
)
