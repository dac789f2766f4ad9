"""The HTML report: one file with no scripts, which fetches nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import jinja2

from pressbox.output.reports import columns, diamond, summary
from pressbox.output.shapes import Label
from pressbox.output.story import story_of
from pressbox.wording import american
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import box_score, scorecard, win_probabilities
from pressbox_rules.baseball.teams import Setup, Side

GRAPH_WIDTH, GRAPH_HEIGHT = 960, 180
LETTER_WIDTH = 0.58  # of the type's size, near enough to tell when a label must shrink


@dataclass(frozen=True)
class Graph:
    points: str
    innings: list[tuple[int, float]]  # each inning's number and where it begins


def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)


def web_page(setup: Setup, facts: Sequence[Fact]) -> str:
    moments = summary.play_by_play(setup, facts)
    halves = groupby(moments, lambda moment: (narration.half_inning(moment.before), moment.before.batting))
    return template("game.html").render(
        setup=setup,
        facts=facts,
        story=story_of(setup, facts),
        american=american,
        box=box_score(setup, facts),
        cards=[scorecard(setup, facts, side) for side in Side],
        halves=[(name, setup.teams[side], list(group)) for (name, side), group in halves],
        graph=_graph(setup, facts),
        size=(GRAPH_WIDTH, GRAPH_HEIGHT),
        fitted=_fitted,
        summary=summary,
        columns=columns,
        diamond=diamond,
    )


def _fitted(label: Label) -> float:
    return round(min(label.size, label.room / (LETTER_WIDTH * max(len(label.text), 1))), 1)


def _graph(setup: Setup, facts: Sequence[Fact]) -> Graph:
    chances = win_probabilities(setup, facts)
    step = GRAPH_WIDTH / max(len(chances) - 1, 1)
    innings: dict[int, float] = {}
    for index, (state, _) in enumerate(chances[:-1]):
        innings.setdefault(state.inning, round(index * step, 1))
    points = (f"{index * step:.1f},{chance * GRAPH_HEIGHT:.1f}" for index, (_, chance) in enumerate(chances))
    return Graph(" ".join(points), list(innings.items()))
