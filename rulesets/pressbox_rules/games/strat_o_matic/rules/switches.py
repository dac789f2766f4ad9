"""The optional rules of the advanced side. All are house rules, as the publisher's book was not at hand."""

from pressbox_rules.table.ruleset import OptionalRule

ADVANCED_SIDE, RANGE_AND_ERRORS, ARMS, LEADS = "advanced-side", "range-and-errors", "arms", "leads"
BUNT_GRADES, HIT_AND_RUN, HITTING_CARDS = "bunt-grades", "hit-and-run", "hitting-cards"
WILD_PITCHES, EVERY_PITCH = "wild-pitches", "wild-pitch-die"
TIRING, BALLPARKS, CLUTCH = "tiring", "ballparks", "clutch"

OPTIONS = (
    OptionalRule(
        ADVANCED_SIDE,
        "Left against right",
        does="Reads the advanced side of each card, by the opponent's hand, with power.",
        brings=(RANGE_AND_ERRORS, ARMS, LEADS, BUNT_GRADES, HIT_AND_RUN, HITTING_CARDS),
    ),
    OptionalRule(
        TIRING,
        "Tiring",
        does="A pitcher tires when he is hit hard, and then some of his outs are singles.",
        was_always_on=True,
    ),
    OptionalRule(
        RANGE_AND_ERRORS,
        "Range and errors",
        does="On an X chance, the 20-sided die tests his range and three dice his errors.",
    ),
    OptionalRule(ARMS, "Arms and holds", does="Throwing arms and the pitcher's hold count against runners."),
    OptionalRule(LEADS, "Leads", does="A runner throws two dice for a good lead before he steals."),
    OptionalRule(BUNT_GRADES, "Bunting grades", does="A bunt goes by the batter's grade, A to D."),
    OptionalRule(HIT_AND_RUN, "Hit and run", does="Adds the call, which goes by the batter's grade."),
    OptionalRule(
        WILD_PITCHES,
        "Wild pitches",
        does="With a man on, row 11 checks for a wild pitch, 12 a passed ball and 2 a balk.",
    ),
    OptionalRule(
        HITTING_CARDS,
        "Pitchers' hitting cards",
        does="A pitcher bats from the hitting card that his own names.",
    ),
    OptionalRule(
        BALLPARKS, "Ballparks", does="The park decides a home run at a diamond, a single at a triangle."
    ),
    OptionalRule(
        CLUTCH, "Clutch hitting", does="With two out and a man on second or third, an omega turns the result."
    ),
    OptionalRule(
        EVERY_PITCH,
        "Wild pitch die",
        None,
        does="With a man on, the 20-sided die calls for wild pitch checks instead.",
    ),
)
