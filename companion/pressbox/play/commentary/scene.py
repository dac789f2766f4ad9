"""One play, and what led up to it."""

from collections.abc import Sequence
from functools import cached_property

from pressbox.output.story import feats, names
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.teams import Player, Position


class Scene:
    """`moments` are the game's, from its first up to this play."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        last = moments[-1]
        assert isinstance(last.fact, Play)
        self.moments, self.play, self.before, self.after = moments, last.fact, last.before, last.after
        self.side = self.before.batting
        self.team = names.team_name(self.before, self.side)
        self.batter, self.pitcher = self.name(self.before.batter), self.name(self.before.pitcher)
        self.lead_before, self.lead = feats.lead(self.before, self.side), feats.lead(self.after, self.side)
        self.third_out = self.before.outs + self.play.outs == 3
        self.walk_off = self.after.over and self.lead > 0

    @cached_property
    def plays(self) -> list[tuple[Moment, Play]]:
        """This team's at bat, with this one."""
        batting = (moment for moment in self.moments if moment.before.batting is self.side)
        return [(moment, moment.fact) for moment in batting if isinstance(moment.fact, Play)]

    @cached_property
    def this_inning(self) -> list[tuple[Moment, Play]]:
        return [(moment, play) for moment, play in self.plays if moment.before.inning == self.before.inning]

    @cached_property
    def batters_day(self) -> list[Play]:
        """The plays made with him at the plate."""
        return [play for moment, play in self.plays if moment.before.batter.id == self.before.batter.id]

    @cached_property
    def one_pitcher(self) -> bool:
        """Whether the man on the mound has faced every batter."""
        return all(moment.before.pitcher.id == self.before.pitcher.id for moment, _ in self.plays)

    @property
    def hitless(self) -> bool:
        """Whether this team had no hit before this play, and every out of its has been played."""
        outs = sum(play.outs for _, play in self.plays)
        return not self.before.offence.hits and outs == self.after.outs_made(self.side)

    @property
    def perfect(self) -> bool:
        return feats.is_perfect(self.moments, self.after, self.side)

    @cached_property
    def _plays_like_it(self) -> int:
        kind = (self.play.event, self.play.ball)
        facts = (moment.fact for moment in self.moments[:-1])
        return sum(isinstance(fact, Play) and (fact.event, fact.ball) == kind for fact in facts)

    def vary(self, *ways: str) -> str:
        """Plays of a kind take the ways in turn."""
        return ways[self._plays_like_it % len(ways)]

    def by_score(self, *ways: str) -> str:
        """For what is said of the score, which would otherwise repeat across plays of different kinds."""
        return ways[sum(self.before.score) % len(ways)]

    def name(self, player: Player) -> str:
        return names.surname(self.before, player)

    def runner(self, base: int) -> str:
        return self.name(self.before.player_on(base))

    def fielder(self, position: Position) -> str:
        """Empty if no one is known to be there."""
        player = self.before.defence.at(position) if position else None
        return self.name(self.before.team(self.before.fielding).player(player)) if player else ""
