"""How a generated card's outs in play are shared among the kinds of out."""

from pressbox_rules.baseball.stats import League

DOUBLE_PLAY_CHANCES = (
    0.155  # of plate appearances: a swing with a runner on first, fewer than two out and no one going
)
GROUNDERS, FLIES, POPOUTS, LINEOUTS = 0.48, 0.34, 0.1, 0.08


def thrift(league: League) -> float:
    return 0.0


def shares(double_plays: float, in_play: float, thrift: float) -> dict[str, float]:
    """`double_plays` are for each plate appearance, and `in_play` is the share of the card left for outs."""
    doubled = max(0.02, min(double_plays / DOUBLE_PLAY_CHANCES / max(in_play, 0.1) * (1 - 0.3 * thrift), 0.4))
    moving = 0.55 + 0.45 * thrift
    return {
        "Double Play": doubled,
        "Groundout": (GROUNDERS - doubled) * (1 - moving),
        "Groundout*": (GROUNDERS - doubled) * moving,
        "Flyout": FLIES * 0.3 * (1 - thrift),
        "(Flyout)": FLIES * 0.4,
        "Flyout*": FLIES * 0.3 * (1 + thrift),
        "Popout": POPOUTS,
        "Lineout": LINEOUTS,
    }
