"""What a reporter notes down about a game before writing."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from pressbox.output.story import feats, names, prose
from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Fact, GameCalled, Move, Play
from pressbox_rules.baseball.scoring import BattingLine, PitchingLine, box_score, win_probability
from pressbox_rules.baseball.teams import SIDES, Player, Setup, Side

Line = BattingLine | PitchingLine
# The star is chosen on points. A base, a run batted in and an inning pitched are worth one each.
WHOLE_GAME = 8  # for moving his team's chance of winning from none to certain
RUN_ALLOWED, HIT_ALLOWED, STRIKEOUT = 1.5, 0.1, 0.25
SMALL_CREDIT = 0.5  # a run scored, a walk or a steal


class Recap:
    """`side` is the team that won or leads, or the visitors in a tie."""

    def __init__(self, setup: Setup, facts: Sequence[Fact]) -> None:
        self.moments = list(moments(setup, facts))
        self.box = box_score(setup, facts)
        self.state = state = self.box.state
        self.side = Side.HOME if feats.lead(state, Side.HOME) > 0 else Side.AWAY
        self.margin, self.score = feats.lead(state, self.side), prose.score(state)
        self.winners, self.losers = names.team_name(state, self.side), names.team_name(state, self.side.other)
        self.winning_box, self.losing_box = self.box.teams[self.side], self.box.teams[self.side.other]
        self.called = next((fact for fact in facts if isinstance(fact, GameCalled)), None)
        self.plays = [(moment, moment.fact) for moment in self.moments if isinstance(moment.fact, Play)]
        # The last fact that put the winners ahead.
        behind = [moment for moment in self.moments if feats.lead(moment.before, self.side) <= 0]
        self.go_ahead = behind[-1] if behind and self.margin else None

    def vary(self, *ways: str) -> str:
        """One of them, and always the same for this game."""
        return ways[len(self.plays) % len(ways)]

    def surname(self, player: Player) -> str:
        return names.surname(self.state, player)

    @property
    def forfeited(self) -> bool:
        reason = self.called.reason if self.called else ""
        return "forfeit" in self.state.setup.info or "forfeit" in reason.casefold()

    @property
    def winning_run(self) -> tuple[Play, Move] | None:
        """None in a tie, or if the umpire set the score."""
        if not self.go_ahead or not isinstance(play := self.go_ahead.fact, Play):
            return None
        return play, feats.nth_run(play, 1 - feats.lead(self.go_ahead.before, self.side))

    @property
    def won_by_a_hit(self) -> bool:
        if not self.winning_run:
            return False
        play, run = self.winning_run
        return play.event in HIT_BASES and not run.cause and feats.cause_of(play, run) != "error"

    @property
    def hero(self) -> Player | None:
        """The batter whose hit won it."""
        return self.go_ahead.before.batter if self.go_ahead and self.won_by_a_hit else None

    @property
    def walk_off(self) -> bool:
        return bool(self.winning_run and self.go_ahead and self.go_ahead.after.over)

    @property
    def deficit(self) -> int:
        """The furthest that the winners fell behind."""
        return max((-feats.lead(moment.before, self.side) for moment in self.moments), default=0)

    @property
    def no_hitter(self) -> bool:
        """By the winners, in a game that was played out."""
        outs = sum(line.outs for line in self.winning_box.pitching)
        played_out = not self.called and outs >= 3 * self.state.setup.innings
        return played_out and not self.losing_box.hits

    @property
    def perfect(self) -> bool:
        return self.no_hitter and feats.is_perfect(self.moments, self.state, self.side.other)

    @property
    def went_the_distance(self) -> PitchingLine | None:
        staff = self.winning_box.pitching
        whole = len(staff) == 1 and staff[0].outs == self.state.outs_made(self.side.other) > 0
        return staff[0] if whole else None

    @cached_property
    def stars(self) -> list[Line]:
        """The winners' players, or everyone in a tie, with the best day first."""
        swings = self._swings()
        points: list[tuple[float, Line]] = []
        for side in (self.side,) if self.margin else SIDES:
            team = self.box.teams[side]
            lines: list[Line] = [line for line in team.batting if line.hits or line.rbi or line.runs]
            lines += [line for line in team.pitching if line.outs]
            for line in lines:
                swing = swings[side, line.player.id, type(line)]
                points.append((_points(line) + WHOLE_GAME * swing, line))
        ranked = [line for _, line in sorted(points, key=lambda pair: -pair[0])]
        if self.no_hitter and self.went_the_distance:
            ranked.sort(key=lambda line: line is not self.went_the_distance)
        return ranked

    def _swings(self) -> defaultdict[tuple[Side, str, type[Line]], float]:
        """How far each man moved his team's chance of winning, at bat and on the mound."""
        swings: defaultdict[tuple[Side, str, type[Line]], float] = defaultdict(float)
        for moment, play in self.plays:
            before = moment.before
            gain = win_probability(moment.after) - win_probability(before)
            gain = gain if before.batting is Side.HOME else -gain
            swings[before.fielding, before.pitcher.id, PitchingLine] -= gain
            if play.event in PLATE_APPEARANCES and not play.misplays:
                swings[before.batting, before.batter.id, BattingLine] += gain
        return swings


def _points(line: Line) -> float:
    if isinstance(line, PitchingLine):
        return line.outs / 3 + STRIKEOUT * line.strikeouts - RUN_ALLOWED * line.runs - HIT_ALLOWED * line.hits
    bases = sum(HIT_BASES.get(play.event, 0) for play in line.plays)
    return bases + line.rbi + SMALL_CREDIT * (line.runs + line.walks + line.stolen_bases)
