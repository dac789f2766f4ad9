"""What a game declares for paper, or the plain defaults."""

from pressbox_rules.games import find_part
from pressbox_rules.table.layout import Layout, Paper, plain_layout
from pressbox_rules.table.ruleset import Ruleset


def layout_of(ruleset: Ruleset) -> Layout:
    return find_part(ruleset, "layout", "LAYOUT") or plain_layout(ruleset)


def paper_of(ruleset: Ruleset) -> Paper:
    try:
        return find_part(ruleset, "layout", "PAPER") or Paper()
    except AttributeError:  # a layout need not have one
        return Paper()
