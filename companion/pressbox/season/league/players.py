"""Players' totals and splits beside their real figures, and the leaders."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pressbox.season.league import lines
from pressbox.season.league.league import League
from pressbox.season.league.tables import NOT_KEPT, Listing, Row, thousandths
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox_rules.baseball.stats import Record
from pressbox_rules.baseball.teams import Player

NO_REAL_SPLITS = "Pressbox's real statistics have no left/right splits, so only this league's are shown."
TURNS_TO_QUALIFY, OUTS_TO_QUALIFY = 3.1, 3  # for each of the team's games (rule 9.22)
SHOWN = {
    "batting": (
        *("G", "PA", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "CS"),
        *("HBP", "SH", "SF", "GIDP", "IBB", "AVG", "OBP", "SLG"),
    ),
    "pitching": (
        *("G", "GS", "W", "L", "SV", "HLD", "CG", "SHO", "IP", "BF", "H", "R", "ER", "HR", "BB", "SO"),
        *("HBP", "WP", "BK", "ERA", "WHIP"),
    ),
    "fielding": lines.FIELDING,
}
SPLITS = (*lines.SPLIT, "AVG", "OBP", "SLG")
Counts = Mapping[str, int | None]


@dataclass(frozen=True)
class Season:
    """One player's, in this league. `parts` are as in `lines.Lines`, by heading."""

    player: Player
    team: int
    parts: dict[str, dict[str, int]]
    real: Record | None

    def figures(self, part: str) -> Row:
        return _with_rates(self.parts.get(part) or dict.fromkeys(lines.headings(part), 0))

    def real_figures(self, part: str) -> Row | None:
        counts = _real_counts(self.real, part) if self.real else None
        return _with_rates(counts) if counts else None

    def splits(self, part: str) -> list[tuple[str, Row]]:
        """Against each hand. For a pitcher these are the batters' figures."""
        return [
            (words, self.figures(f"{part} {hand}"))
            for hand, words in lines.HANDS.items()
            if hand != "?" or f"{part} ?" in self.parts
        ]

    def has(self, part: str) -> bool:
        """A pitcher who never came to the plate has no batting to show."""
        return part in self.parts and (
            part != "batting" or not self.player.is_pitcher or any(list(self.parts[part].values())[1:])
        )


def seasons(league: League, team: int, postseason: bool = False) -> list[Season]:
    """Of everyone who has played."""
    entrant, totals = league.entrant(team), league.totals(team, postseason)
    real = {one.player.id: one for one in entrant.season.records} if entrant.season else {}
    found = []
    for player in (*entrant.team.players, *league.call_ups(team).values(), Player("", "Not named")):
        parts = {
            part: dict(zip(lines.headings(part), its[player.id], strict=True))
            for part, its in totals.items()
            if player.id in its
        }
        if parts:
            found.append(Season(player, team, parts, None if is_stand_in(player) else real.get(player.id)))
    return found


def busiest(players: Sequence[Season], part: str) -> list[Season]:
    work = {"batting": "PA", "pitching": "outs", "fielding": "PO"}[part]
    return sorted((one for one in players if one.has(part)), key=lambda one: -one.parts[part][work])


def _real_counts(record: Record, part: str) -> Counts | None:
    bat, arm = record.batting, record.pitching
    if part == "batting":
        return {
            **{"G": bat.games, "PA": bat.plate_appearances, "AB": bat.at_bats, "R": bat.runs, "H": bat.hits},
            **{"2B": bat.doubles, "3B": bat.triples, "HR": bat.home_runs, "RBI": bat.runs_batted_in},
            **{"BB": bat.walks, "SO": bat.strikeouts, "SB": bat.steals, "CS": bat.caught_stealing},
            **{"HBP": bat.hit_by_pitch, "SH": bat.sacrifices, "SF": bat.sacrifice_flies},
            **{"GIDP": bat.double_plays, "IBB": bat.intentional_walks},
        }
    if part == "pitching" and arm:
        return {
            **{
                "G": arm.games,
                "GS": arm.starts,
                "W": arm.wins,
                "L": arm.losses,
                "SV": arm.saves,
                "HLD": None,
            },
            **{"CG": arm.complete_games, "SHO": arm.shutouts, "outs": arm.outs, "BF": arm.batters},
            **{"H": arm.hits, "R": arm.runs, "ER": arm.earned_runs, "HR": arm.home_runs, "BB": arm.walks},
            **{"SO": arm.strikeouts, "HBP": arm.hit_batters, "WP": arm.wild_pitches, "BK": arm.balks},
        }
    if part == "fielding" and record.fielding:
        fields = {"PO": "putouts", "A": "assists", "E": "errors", "DP": "double_plays"}
        sums = {key: sum(getattr(line, name) for line in record.fielding) for key, name in fields.items()}
        return {**sums, "TP": None, "PB": None}
    return None


def _fractions(counts: Counts) -> dict[str, tuple[int, int]]:
    def n(*headings: str) -> int:
        return sum(counts.get(heading) or 0 for heading in headings)

    if "outs" in counts:
        return {"ERA": (27 * n("ER"), n("outs")), "WHIP": (3 * n("BB", "H"), n("outs"))}
    if "AB" not in counts:
        return {}
    return {
        "AVG": (n("H"), n("AB")),
        "OBP": (n("H", "BB", "HBP"), n("AB", "BB", "HBP", "SF")),
        "SLG": (n("H", "2B") + 2 * n("3B") + 3 * n("HR"), n("AB")),
    }


def _with_rates(counts: Counts) -> Row:
    row: dict[str, str | int] = {key: NOT_KEPT if count is None else count for key, count in counts.items()}
    for heading, (part, whole) in _fractions(counts).items():
        row[heading] = f"{part / whole:.2f}" if whole and "outs" in counts else thousandths(part, whole)
    if (outs := counts.get("outs")) is not None:
        row["IP"] = f"{outs // 3}.{outs % 3}"
    return row


@dataclass(frozen=True)
class Category:
    name: str
    part: str
    heading: str
    lowest: bool = False


CATEGORIES = (
    Category("Batting average", "batting", "AVG"),
    Category("Home runs", "batting", "HR"),
    Category("Runs batted in", "batting", "RBI"),
    Category("Runs", "batting", "R"),
    Category("Hits", "batting", "H"),
    Category("Stolen bases", "batting", "SB"),
    Category("On-base average", "batting", "OBP"),
    Category("Slugging", "batting", "SLG"),
    Category("Doubles", "batting", "2B"),
    Category("Earned run average", "pitching", "ERA", lowest=True),
    Category("Wins", "pitching", "W"),
    Category("Strikeouts", "pitching", "SO"),
    Category("Saves", "pitching", "SV"),
    Category("Walks and hits an inning", "pitching", "WHIP", lowest=True),
    Category("Complete games", "pitching", "CG"),
)


class Leaders:
    def __init__(self, league: League, postseason: bool = False) -> None:
        self.league = league
        self.players = [one for team in league.teams for one in seasons(league, team, postseason)]
        self._games = {one.team: one.games for one in league.standings(postseason)}

    def _worth(self, category: Category) -> Callable[[Season], float | None]:
        def worth(one: Season) -> float | None:
            counts, games = one.parts.get(category.part), self._games[one.team]
            if counts is None or category.heading in counts:
                return (counts[category.heading] or None) if counts else None
            part, whole = _fractions(counts)[category.heading]
            if category.part == "batting":
                qualified = counts["PA"] >= round(TURNS_TO_QUALIFY * games * self.league.plan.innings / 9)
            else:
                qualified = counts["outs"] >= OUTS_TO_QUALIFY * games * self.league.plan.innings / 9
            return (-1 if category.lowest else 1) * part / whole if qualified and whole else None

        return worth

    def top(self, category: Category, most: int) -> list[Season]:
        worth = self._worth(category)
        rated = [(value, one) for one in self.players if (value := worth(one)) is not None]
        return [one for _, one in sorted(rated, key=lambda pair: -pair[0])[:most]]

    def table(self, category: Category, most: int) -> Listing:
        part, heading = category.part, category.heading
        rows: list[Row] = [
            {
                "Player": one.player.name,
                "Team": self.league.short(one.team),
                heading: one.figures(part)[heading],
                "Real": (one.real_figures(part) or {}).get(heading, ""),
            }
            for one in self.top(category, most)
        ]
        real = ["Real"] * any(one.real for one in self.players)
        return Listing(category.name, ("Player", "Team", heading, *real), rows, 2)


def totals_table(players: Sequence[Season], part: str) -> Listing:
    """Each man's line, with his real one under it."""
    rows: list[Row] = []
    for one in busiest(players, part):
        rows.append({"Player": one.player.name, **one.figures(part)})
        if real := one.real_figures(part):
            rows.append({"Player": "real", "aside": 1, **real})
    return Listing(part.capitalize(), ("Player", *SHOWN[part]), rows)


def splits_table(players: Sequence[Season], part: str) -> Listing:
    rows: list[Row] = [
        {"Player": one.player.name, "id": one.player.id, "Against": hand, **figures}
        for one in busiest(players, part)
        for hand, figures in one.splits(part)
    ]
    title = "Batting by pitcher's hand" if part == "batting" else "Pitching by batter's side"
    return Listing(title, ("Player", "Against", *SPLITS), rows, 2)
