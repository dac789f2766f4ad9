"""What a game's open question is about, as far as a result entered with no dice needs to know."""

from collections.abc import Sequence

from pressbox.game.rule_runner import RuleRunner
from pressbox.storage import Game
from pressbox_rules.games import BUILT_IN
from pressbox_rules.table.answers import Recorded, Waiting
from pressbox_rules.table.asks import Call
from pressbox_rules.table.forced_changes import forced_changes
from pressbox_rules.table.ruleset import Ruleset


class _NotingCalls(Recorded):
    calls_came_up = False

    def call(self, offered: Sequence[Call]) -> str | None:
        self.calls_came_up = True
        return super().call(offered)


def is_for_a_substitute(ruleset: Ruleset, rules: RuleRunner, game: Game) -> bool:
    try:
        forced_changes(ruleset, game.state, rules.table(game))
    except Waiting:
        return True
    return False


def is_for_the_batter(ruleset: Ruleset, rules: RuleRunner, game: Game) -> bool:
    """Calls come just before the pitch. An added game may have none, so there any question will do."""
    if ruleset.id not in BUILT_IN:
        return not is_for_a_substitute(ruleset, rules, game)
    table = rules.table(game)
    table.answers = answers = _NotingCalls(game.open_answers)
    rules.turn(game, table)
    return answers.calls_came_up or bool(table.said)
