"""Players' totals and splits beside their real figures, and the leaders."""

from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.season.figures import BATTING, PITCHING, Row, fractions, real_counts, with_rates
from pressbox.season.league import lines
from pressbox.season.league.league import League
from pressbox.season.league.listings import Listing
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox_rules.baseball.stats import Record
from pressbox_rules.baseball.teams import Player

NO_REAL_SPLITS = "Pressbox's real statistics have no left/right splits, so only this league's are shown."
TURNS_TO_QUALIFY, OUTS_TO_QUALIFY = 3.1, 3  # for each of the team's games (rule 9.22)
FULL_INNINGS = 9  # the marks to qualify are for games of this length, and are less for shorter ones
PARTS, SPLIT_PARTS = ("batting", "pitching", "fielding"), ("batting", "pitching")
SHOWN = {
    "batting": (*BATTING, "AVG", "OBP", "SLG"),
    "pitching": (*("IP" if heading == "outs" else heading for heading in PITCHING), "ERA", "WHIP"),
    "fielding": lines.FIELDING,
}
SPLITS = (*lines.SPLIT, "AVG", "OBP", "SLG")


@dataclass(frozen=True)
class Season:
    """One player's season in this league. `parts` has his counts by part, as `Lines` has, and by heading."""

    player: Player
    team: int
    parts: dict[str, dict[str, int]]
    real: Record | None

    def figures(self, part: str) -> Row:
        return with_rates(self.parts.get(part) or dict.fromkeys(lines.headings(part), 0))

    def real_figures(self, part: str) -> Row | None:
        counts = real_counts(self.real, part) if self.real else None
        return with_rates(counts) if counts else None

    def splits(self, part: str) -> list[tuple[str, Row]]:
        """His figures against each hand. For a pitcher they are those of the batters whom he faced."""
        return [
            (words, self.figures(f"{part} {hand}"))
            for hand, words in lines.HANDS.items()
            if hand != "?" or f"{part} ?" in self.parts
        ]

    def has(self, part: str) -> bool:
        """A pitcher who never came to the plate has no batting to show."""
        if part == "batting" and self.player.is_pitcher:
            return any(count for heading, count in self.parts.get(part, {}).items() if heading != "G")
        return part in self.parts


def seasons(league: League, team: int, postseason: bool = False) -> list[Season]:
    """One for everyone who has played for the team."""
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

    def _merit(self, one: Season, category: Category) -> float | None:
        """The higher the better. None if he has nothing to show, or has played too little to qualify."""
        counts = one.parts.get(category.part)
        if counts is None:
            return None
        if category.heading in counts:
            return counts[category.heading] or None
        games, innings = self._games[one.team], self.league.plan.innings
        if category.part == "batting":
            qualified = counts["PA"] >= round(TURNS_TO_QUALIFY * games * innings / FULL_INNINGS)
        else:
            qualified = counts["outs"] >= OUTS_TO_QUALIFY * games * innings / FULL_INNINGS
        part, whole = fractions(counts)[category.heading]
        if not (qualified and whole):
            return None
        return -part / whole if category.lowest else part / whole

    def top(self, category: Category, most: int) -> list[Season]:
        rated = [(merit, one) for one in self.players if (merit := self._merit(one, category)) is not None]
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
        real = ["Real"] if any(one.real for one in self.players) else []
        return Listing(category.name, ("Player", "Team", heading, *real), rows, words=2)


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
    return Listing(title, ("Player", "Against", *SPLITS), rows, words=2)
