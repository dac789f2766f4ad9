"""Who is resting, hurt or suspended in a league, and until when. The books count in games, not days."""

from collections.abc import Iterator, Mapping

from pressbox_rules.baseball.scoring.lines import PitchingLine
from pressbox_rules.baseball.teams import SLOTS, Team
from pressbox_rules.table.parts.carry import Ledger, Outing, Readiness

RESTING, INJURED = "resting", "injured"
SEASON = 9999  # games: he misses the playoffs too
HOUSE = " (house)"
SHORT_REST = "may start on short rest (house)"
SHORT_HANDED = "may play: too few are fit (house)"


def games(count: int, more: bool = False) -> str:
    return f"{count} {'more ' * more}game{'s' * (count != 1)}"


def games_in(layoff: str) -> int:
    """Of a chart's cell, such as `3 games`. One with no figure costs him no more."""
    first = layoff.partition(" ")[0]
    return SEASON if layoff == "season" else int(first) if first.isdecimal() else 0


def span(count: int) -> str:
    return "the season" if count > SEASON // 2 else games(count, more=True)


class Notes:
    """A ledger opened at one game. Each key is a kind of note and a player's id.

    A layoff is kept as the last game that he misses, so it runs out even past games left unfinished.
    """

    def __init__(self, ledger: Ledger, team: Team, game: int) -> None:
        self.team, self.game, self.news = team, game, list[str]()
        self._kinds: dict[str, dict[str, str]] = {}
        for key, value in ledger.items():
            kind, _, player = key.partition(" ")
            self._kinds.setdefault(kind, {})[player] = value

    def __getitem__(self, kind: str) -> dict[str, str]:
        return self._kinds.setdefault(kind, {})

    def left(self, kind: str) -> dict[str, int]:
        """The games that each must still miss, with this one."""
        if kind not in self._kinds:
            return {}
        ends, roster = self._kinds[kind].items(), self.team.by_id
        return {one: left for one, end in ends if (left := int(end) - self.game + 1) > 0 and one in roster}

    def lay_off(self, kind: str, player: str, count: int) -> None:
        """For that many games after this one. It never shortens a layoff that he has."""
        if count > 0:
            self[kind][player] = str(max(self.game + count, int(self[kind].get(player, 0))))

    def tell(self, player: str, words: str) -> None:
        if player in self.team.by_id:
            self.news.append(f"{self.team.by_id[player].name} {words}.")

    def close(self, *layoffs: str) -> tuple[Ledger, list[str]]:
        """The next ledger and the news. Of those kinds, what has been served is dropped."""
        for kind in filter(self._kinds.__contains__, layoffs):
            self._kinds[kind] = {one: end for one, end in self[kind].items() if int(end) > self.game}
        kinds = self._kinds.items()
        return {f"{kind} {one}": value for kind, notes in kinds for one, value in notes.items()}, self.news


def stints(outing: Outing) -> Iterator[tuple[PitchingLine, bool]]:
    """Each who pitched, and whether he started. One taken out before he threw did neither."""
    lines = [line for line in outing.box.teams[outing.side].pitching if line.batters_faced or line.outs]
    return ((line, line is lines[0]) for line in lines)


def marked(outing: Outing, what: str) -> Iterator[tuple[str, str]]:
    """The team's marks of the form `what SIDE ID` at the end of the game, as ids and values."""
    start = f"{what} {outing.side.value} "
    marks = outing.box.state.marks.items()
    return ((key.removeprefix(start), value) for key, value in marks if key.startswith(start))


def staff(team: Team) -> list[str]:
    named = {team.lineup.pitcher, *team.rotation}
    return [player.id for player in team.players if player.is_pitcher or player.id in named]


def ready(
    team: Team,
    resting: Mapping[str, int],
    absent: Mapping[str, tuple[int, str]],
    relievers: frozenset[str] = frozenset(),
    source: str = "",
) -> Readiness:
    """`absent` has the games left and the reason. `relievers` may not start. `source` follows a rest.

    House: there is always a starter and nine to bat, so those nearest to coming back may be let in early.
    """
    out = {one: reason for one, (_, reason) in absent.items()}
    tired = {one: f"rests {span(left)}{source}" for one, left in resting.items() if one not in out}
    barred = dict.fromkeys(sorted(relievers), "is a reliever only")
    notes, arms = {}, staff(team)

    def due_back(player: str) -> int:
        return absent[player][0] if player in absent else 0

    if all(one in out or one in tired or one in barred for one in arms):
        starter = min(arms, key=lambda one: (due_back(one), one in barred, resting.get(one, 0)))
        notes[starter] = SHORT_REST if starter in tired else SHORT_HANDED
        for reasons in (out, tired, barred):
            reasons.pop(starter, None)
    if out:
        batters = [player.id for player in team.players if player.id not in arms]
        missing = sorted([one for one in batters if one in out], key=due_back)
        for one in missing[: max(SLOTS - len(batters) + len(missing), 0)]:
            del out[one]
            notes[one] = SHORT_HANDED
    return Readiness(absent=out, cannot_pitch=tired, cannot_start=barred, notes=notes)


def absences(notes: Notes, *kinds: str) -> dict[str, tuple[int, str]]:
    """For `ready`, where each kind is a word such as `injured`. A man with two has the longer."""
    found: dict[str, tuple[int, str]] = {}
    for kind in kinds:
        for one, left in notes.left(kind).items():
            found[one] = max(found.get(one, (0, "")), (left, f"is {kind} for {span(left)}"))
    return found
