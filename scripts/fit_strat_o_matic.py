#!/usr/bin/env python3
"""Write Strat-O-Matic's fitted house charts, and the advanced side of its sample teams' cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Player, Position
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.formats.team_file import read_club
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.cardmaker import advanced_grades, fitting, platoon, styles
from pressbox_rules.games.strat_o_matic.cardmaker.columns import lay_out
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards, chart_forms, rating_forms
from pressbox_rules.games.strat_o_matic.rules.cards import BATTING, PITCHING, ROWS, Columns
from pressbox_rules.table.asks import Die
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart, read_chart
from pressbox_rules.table.odds import chances

BY_SCRIPT = "Written by scripts/fit_strat_o_matic.py."
FACES, RATINGS = 20, range(1, 6)
# Faces of the d20 for each rating. A 3 errs on a tenth of 30 chances in 216: 1983's rate of reaching so.
HITS, ERRORS = {1: 0, 2: 2, 3: 4, 4: 4, 5: 4}, {1: 1, 2: 1, 3: 2, 4: 4, 5: 7}
# The worst out takes as many faces as the rating. The best takes this share of the other outs.
BEST_OUTS, FEWER_A_RATING = 0.9, 0.15


class Results(NamedTuple):
    """Hits and errors are dealt in turn. The outs run from the fielder's worst to his best."""

    hits: tuple[str, ...]
    errors: tuple[str, ...]
    outs: tuple[str, str, str]


ONE, TWO, THREE = "one-base error", "two-base error", "three-base error"
CATCHER = Results(("passed ball", "SINGLE*"), (ONE, TWO, ONE), ("groundball C", "popout", "foulout"))
INFIELDER = Results(
    ("SINGLE*", "SINGLE**"), (ONE, TWO, ONE), ("groundball C", "groundball B", "groundball A")
)
OUTFIELDER = Results(
    ("DOUBLE**", "SINGLE**", "DOUBLE***", "TRIPLE"),
    (TWO, ONE, THREE, ONE),
    ("flyball A", "flyball B", "flyball C"),
)
FIELDERS = dict.fromkeys(FIELD, INFIELDER) | dict.fromkeys(OUTFIELD, OUTFIELDER) | {Position.CATCHER: CATCHER}
NAMES = dict(
    zip(FIELD, ["Pitcher", "Catcher", "First base", "Second base", "Third base", "Shortstop"], strict=False)
) | {position: position.words.capitalize() for position in OUTFIELD}

# On the advanced side the d20 is for range alone. A catcher gives up half as many hits.
RANGE_HITS = {1: 0, 2: 2, 3: 4, 4: 6, 5: 8}
SEASONS_TURNS = 6200  # plate appearances against a team
INFIELD_ERRORS, OUTFIELD_ERRORS = (0.85, 0.15, 0.0), (0.55, 0.37, 0.08)  # the shares of one to three bases
THREE_DICE = chances(Die("d6"), Die("d6"), Die("d6"))

# The worst hitting card, and what each better one adds. A pitcher's side gives the other half.
WORST_HITTER = Rates(single=0.01, walk=0.01, strikeout=0.62)
BETTER_HITTER = Rates(single=0.026, double=0.005, home_run=0.003, walk=0.006, strikeout=-0.05)
LEAN = styles.Lean(liveliness=0.0, grounder_a=0.55)
ADVANCED_SIDE = "      # The advanced side. " + BY_SCRIPT


def column(results: Results, rating: int, hits: int, errors: int) -> list[str]:
    """Hits at the low numbers, then errors, then outs."""
    faces = sorted(islice(cycle(results.hits), hits), key=results.hits.index)
    faces += islice(cycle(results.errors), errors)
    worst, middling, best = results.outs
    faces += [worst] * rating
    left = FACES - len(faces)
    of_the_best = round(left * (BEST_OUTS - FEWER_A_RATING * rating))
    return faces + [middling] * (left - of_the_best) + [best] * of_the_best


def range_column(position: Position, rating: int) -> list[str]:
    if position is Position.CATCHER:
        return column(CATCHER._replace(hits=("SINGLE*",)), rating, RANGE_HITS[rating] // 2, errors=0)
    return column(FIELDERS[position], rating, RANGE_HITS[rating], errors=0)


def nearest_totals(free: Sequence[int], wanted: float) -> tuple[int, ...]:
    """The fewest of them whose chance comes nearest."""
    by_chance: dict[Fraction, tuple[int, ...]] = {Fraction(0): ()}
    for total in free:
        for chance, totals in list(by_chance.items()):
            more = (*totals, total)
            by_chance[chance + THREE_DICE[total]] = min(
                by_chance.get(chance + THREE_DICE[total], more), more, key=len
            )
    return by_chance[min(by_chance, key=lambda chance: abs(chance - wanted))]


def error_cells(position: Position, errors: int) -> list[str]:
    """One for each total of three dice, so that a season's X chances make about so many."""
    x_chances = SEASONS_TURNS * cards.X_WAYS[position] / (2 * card_odds.ALL_WAYS)
    shares = OUTFIELD_ERRORS if position in OUTFIELD else INFIELD_ERRORS
    owed, cells = 0.0, dict.fromkeys(sorted(THREE_DICE), chart_forms.NO_ERROR)
    for code, share in reversed(list(zip(chart_forms.ERROR_BY_CODE, shares, strict=True))):
        owed += share * errors / x_chances
        taken = nearest_totals([total for total in cells if cells[total] == chart_forms.NO_ERROR], owed)
        owed -= sum(THREE_DICE[total] for total in taken)
        cells |= dict.fromkeys(taken, code)
    return list(cells.values())


def quoted(text: str) -> str:
    return f'"{text}"' if re.search(r"[,?\[]", text) else text


def write_chart(name: str, title: str, comment: str, rows: Iterable[Sequence[str]]) -> None:
    form = RULESET.chart_forms[name]
    lines = [
        f"# {comment} {BY_SCRIPT}",
        "version: 1",
        f"title: {title}",
        f"columns: [{', '.join(form.columns)}]",
    ]
    body = (f"  {row}: [{', '.join(map(quoted, cells))}]" for row, cells in zip(form.rows, rows, strict=True))
    (RULESET.folder / "charts" / f"{name}.yaml").write_text("\n".join([*lines, "rows:", *body, ""]))


def write_fielding() -> None:
    for at, results in FIELDERS.items():
        basic = zip(*(column(results, one, HITS[one], ERRORS[one]) for one in RATINGS), strict=True)
        write_chart(
            chart_forms.x_chart(at), f"{NAMES[at]} X chart", "A d20 against the fielder's rating.", basic
        )
        ranged = zip(*(range_column(at, rating) for rating in RATINGS), strict=True)
        write_chart(
            chart_forms.range_chart(at), f"{NAMES[at]} range chart", "A d20 against his range.", ranged
        )
        totals = (error_cells(at, errors) for errors in chart_forms.ERROR_ROWS)
        comment = "Three d6 against his e number. E1 is a one-base error."
        write_chart(chart_forms.errors_chart(at), f"{NAMES[at]} error chart", comment, totals)


def card_rows(cells: Mapping[str, str], columns: Columns, hand: str) -> list[list[str]]:
    return [[cells[cards.cell_key(column, row, hand)] for column in columns] for row in ROWS]


def write_hitting_cards() -> None:
    for number in rating_forms.HITTING_CARDS:
        odds = WORST_HITTER.plus(BETTER_HITTER.scaled(number - 1))
        cells = lay_out(odds, styles.style(LEAN), BATTING, "", Random(number))
        title, rows = f"Pitchers' hitting card {number}", card_rows(cells, BATTING, cards.BASIC)
        write_chart(chart_forms.hitting_chart(number), title, "The cards run from 1, the worst, to 8.", rows)


class Sides:
    """Makes an advanced side that holds what a basic side does."""

    def __init__(self) -> None:
        names = ("average-card", "stealing", *map(chart_forms.x_chart, FIELD))
        self.charts: dict[str, Chart] = {
            name: read_chart(RULESET.folder / "charts" / f"{name}.yaml", RULESET.chart_forms[name])
            for name in names
        }
        self.pitcher = fitting.as_rates(card_odds.of_chart("average-card", PITCHING, self.charts))
        usual = {at: {card_odds.AVERAGE_FIELDER: 1.0} for at in FIELD}
        self.fielded = fitting.as_rates(fitting.x_chances(usual, self.charts))

    def grid(self, player: Player, card: Card, hand: str, chance: Random) -> dict[str, str]:
        columns = PITCHING if player.is_pitcher else BATTING
        side = fitting.as_rates(card_odds.of_card(player, card, columns, self.charts))
        if player.is_pitcher:
            odds = platoon.pitchers_grid(side.minus(self.fielded), self.pitcher, player.throws, hand)
        else:
            odds = platoon.batters_grid(side.plus(self.pitcher).scaled(0.5), self.pitcher, player.bats, hand)
        style, bats = (
            styles.style(LEAN, pitching=player.is_pitcher),
            hand if player.is_pitcher else player.bats,
        )
        return lay_out(odds.at_least_nothing(), style, columns, bats, chance, hand)

    def ratings(self, player: Player, card: Card, chance: Random) -> dict[str, str]:
        """They follow from his basic ones, or are drawn by chance."""
        cells = {"bunting": chance.choice("ABBCCD")}
        for at in FIELD:
            if rating := card.cells.get(cards.fielding_key(at)):
                cells[rating_forms.errors_key(at)] = str(
                    rating_forms.USUAL_ERRORS[at] * (int(rating) + 2) // 5
                )
                if at in OUTFIELD or at is Position.CATCHER:
                    arm = rating_forms.signed(int(rating) - chance.randint(2, 4))
                    cells |= (
                        {"outfield arm": arm}
                        if at in OUTFIELD
                        else {"catcher arm": arm, "passed ball": rating}
                    )
        if player.is_pitcher:
            hold = rating_forms.signed(advanced_grades.HOLDS[player.throws] + chance.randint(-1, 1))
            return cells | {"hold": hold, "hitting card": str(chance.randint(1, 4))}
        both = (
            fitting.as_rates(card_odds.of_card(player, card, BATTING, self.charts))
            .plus(self.pitcher)
            .scaled(0.5)
        )
        power = rating_forms.WEAK if platoon.is_weak(both, self.pitcher) else rating_forms.NORMAL
        stealing = card.cells["stealing"]
        safe_number = int(self.charts["stealing"].cell("second", stealing).text.removeprefix("1-"))
        cells |= {rating_forms.power_key(hand): power for hand in cards.HANDS}
        return cells | {
            "hit and run": chance.choice("ABBCCD"),
            "lead": advanced_grades.lead(stealing, safe_number),
        }

    def write_average_cards(self) -> None:
        for name, hand in (("same", "R"), ("other", "L")):
            cells: dict[str, str] = {}
            for positions, columns in (((), BATTING), ((Position.PITCHER,), PITCHING)):
                player = Player("", "", bats="R", throws="R", positions=positions)
                card = cards.from_chart(self.charts["average-card"], columns, cards.BASIC)
                cells |= self.grid(player, card, hand, Random(name))
            comment, rows = "Columns 1 to 3 bat and 4 to 6 pitch.", card_rows(cells, BATTING + PITCHING, hand)
            write_chart(f"average-{name}-hand", f"Average card, {name} hand", comment, rows)

    def write_sample_teams(self) -> None:
        for path in sorted((RULESET.folder / "teams").glob("*.yaml")):
            club, (head, *entries) = read_club(path, RULESET), re.split("(?m)^(?=  - name)", path.read_text())
            for player, entry in zip(club.team.players, entries, strict=True):
                head += entry.partition(ADVANCED_SIDE)[0] + self._lines(player, club.cards[player.id])
            path.write_text(head)

    def _lines(self, player: Player, card: Card) -> str:
        chance = Random(player.id)
        ratings = self.ratings(player, card, chance)
        lines = [f"{key}: {text!r}" if key == "lead" else f"{key}: {text}" for key, text in ratings.items()]
        for hand in cards.HANDS:
            cells = self.grid(player, card, hand, chance)
            for number in PITCHING if player.is_pitcher else BATTING:
                said = [f"{row}: {quoted(cells[cards.cell_key(number, row, hand)])}" for row in ROWS]
                rows = ",\n        ".join(", ".join(said[at : at + 4]) for at in range(0, len(said), 4))
                lines.append(f"{cards.AGAINST[hand]} column {number}: {{\n        {rows}}}")
        return "\n      ".join([ADVANCED_SIDE, *lines]) + "\n"


def main() -> None:
    write_fielding()
    write_hitting_cards()
    sides = Sides()
    sides.write_average_cards()
    sides.write_sample_teams()


if __name__ == "__main__":
    main()
