"""The shapes of the charts."""

from pressbox_rules.games.championship_baseball.rules.actions import KEY_LINES
from pressbox_rules.games.championship_baseball.rules.cards import PAIRS, number_words
from pressbox_rules.table.charts import ChartForm

CHART_FORMS = {
    "baserunning": ChartForm(
        ("stretch", "steal", "tag up"), ("second", "third", "home"), number_words(range(1, 15))
    ),
    "stand-ins": ChartForm(("batter", "pitcher"), PAIRS, KEY_LINES, in_the_box=False),
}
