"""A won-lost record as the team rating that the booklet's entries check."""

from pressbox_rules.games.strat_o_matic.rules.ratings import WINNING


def _band(points: int) -> tuple[bool, ...]:
    return points < 400, points < 500, points > 600


def winning_rating(wins: int, losses: int) -> dict[str, str]:
    """The nearest of the screen's figures that the booklet treats as it does the true one."""
    true = round(1000 * wins / (wins + losses)) if wins + losses else 500
    alike = (text for text in WINNING.values if _band(int(text[1:])) == _band(true))
    return {WINNING.id: min(alike, key=lambda text: abs(int(text[1:]) - true))}
