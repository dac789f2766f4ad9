"""Reads the claims back out of narration, and checks each against the game with sums of its own.

It shares no code with the narration. Counts come from the scorer's box score and the states.
"""

import re

from pressbox.output.story import story_of
from pressbox.play.outcome import outcome_of
from pressbox.storage.game import Moment
from pressbox_rules.baseball import advance
from pressbox_rules.baseball.facts import HIT_BASES, Ball, Event, GameCalled, Play
from pressbox_rules.baseball.scoring import box_score

NUMBERS = "no one two three four five six seven eight nine".split()  # noqa: SIM905
ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split()  # noqa: SIM905
COUNT = rf"(none|{'|'.join(NUMBERS)}|\d+)"
NTH = rf"({'|'.join(ORDINALS)}|\d+(?:st|nd|rd|th))"
BASE = "(first|second|third|home|the plate)"
FIELDS = {"first": 3, "second": 4, "third": 5, "short": 6, "left": 7, "center": 8, "right": 9}
RESULTS = {
    r"\b(singles?|base hit)\b(?! short)": {Event.SINGLE},
    r"\b(doubles?|two-bagger)\b(?! (play|steal|short))": {Event.DOUBLE},
    r"\btriples?\b(?! (play|steal|short))": {Event.TRIPLE},
    r"\b(homers?|home run|slam)\b(?! short)": {Event.HOME_RUN},
    r"\b(walks?|walked|ball four)\b(?!-off)": {Event.WALK, Event.INTENTIONAL_WALK},
    r"\bstrike": {Event.STRIKEOUT},
}
BALLS = {r"\b(ground|bounces)": Ball.GROUND, r"\blin(e|es|er)\b": Ball.LINE, r"\bpop": Ball.POP}


def count(word):
    word = word.lower()
    for words in (NUMBERS, ORDINALS, ["none"]):
        if word in words:
            return words.index(word)
    return int(re.match(r"\d+", word)[0])


def base(word):
    return 4 if word in ("home", "the plate") else count(word)


def numbered(setup, facts):
    moments = advance.moments(setup, facts)
    return [Moment(one.before, one.fact, one.after, number, ()) for number, one in enumerate(moments)]


def called(player):
    return f"(?:{re.escape(player.name)}|{re.escape(player.surname)})"


def check_game(setup, facts):
    """Returns every outcome, and the story."""
    moments, outcomes = numbered(setup, facts), []
    for moment in moments:
        if isinstance(moment.fact, Play) and moment.fact.event is not Event.NO_PLAY:
            outcome = outcome_of(moments[: moment.number + 1], moment.number)
            PlayClaims(moments[: moment.number + 1], outcome).check()
            outcomes.append(outcome)
    story = story_of(setup, facts)
    if not moments[-1].after.over:
        return outcomes, story
    try:
        check_story(moments, box_score(setup, facts), story)
    except AssertionError as error:
        raise AssertionError(str(story)) from error
    return outcomes, story


class Claims:
    text = ""

    def says(self, pattern):
        return re.search(pattern, self.text, re.IGNORECASE)

    def all(self, pattern):
        return re.findall(pattern, self.text, re.IGNORECASE)


class PlayClaims(Claims):
    def __init__(self, moments, outcome):
        self.moments, self.outcome = moments, outcome
        self.before, self.play, self.after = moments[-1].before, moments[-1].fact, moments[-1].after
        self.side = self.before.batting
        # A ruleset's note is its own claim.
        words = outcome.words.replace(self.play.note.replace("centre", "center"), "")
        self.text = f"{outcome.headline} | {words} | {outcome.brief}"
        self.third_out = self.before.outs + self.play.outs == 3
        self.half = [
            one
            for one in moments
            if (one.before.inning, one.before.batting) == (self.before.inning, self.side)
        ]

    def check(self):
        try:
            for check in (self.result, self.score, self.runners, self.outs, self.batter, self.pitcher):
                check()
        except AssertionError as error:
            raise AssertionError(self.text) from error

    def box(self, without_this_play=False):
        facts = [one.fact for one in self.moments]
        return box_score(self.before.setup, facts[:-1] if without_this_play else facts)

    def result(self):
        play = self.play
        for pattern, events in RESULTS.items():
            if play.event in events:
                assert self.says(pattern)
            elif self.says(pattern):  # it may be someone's name
                assert self.says(pattern)[0].istitle() and self.says(pattern).start()
        for pattern, ball in BALLS.items():
            assert not re.search(pattern, self.text) or play.ball is ball
        for place in re.findall(
            r"\b(?:out|ball|grounder|drive|up|air|singles?|doubles?|hit) to (\w+)", self.text
        ):
            if place in FIELDS and not self.says(f"moves up to {place}"):
                assert play.fielder == FIELDS[place]
        assert not self.says("grand slam|walk-off slam") or play.runs == 4
        assert not self.says("double play") or play.outs == 2
        assert bool(self.says("triple play")) <= (play.outs == 3)
        assert bool(re.search(r"\b[Ee]rrors?\b", self.text)) <= bool(play.misplays)
        assert not self.says("sacrifice|sac fly") or play.sacrifice
        for runs in self.all(rf"{COUNT}-run"):
            assert count(runs) == sum(move.rbi for move in play.moves)

    def score(self):
        before, after, side = self.before, self.after, self.side
        was, now = (state.score[side] - state.score[1 - side] for state in (before, after))
        scores = self.all(r"(\d+)-(\d+)")
        assert bool(scores) == bool(self.play.runs or after.over)
        assert all([int(least), int(most)] == sorted(after.score) for most, least in scores)
        for who, team in enumerate(after.setup.teams):
            lead, name = after.score[who] - after.score[1 - who], re.escape(team.nickname)
            assert not self.says(rf"{name} (lead|take|make|stretch|go|move|\w+ back in|win|hold)") or lead > 0
            assert not self.says(rf"{name} (trail|pull|cut|\w+ on the board)") or lead < 0
            for runs in self.all(rf"{name} (?:pulls? within|trails? by) {COUNT}"):
                assert count(runs) == -lead
        assert not self.says(r"\btied?\b|\bties\b|game-tying") or now == 0
        assert (
            not self.says(r"go-ahead (?!run is)|takes? (the|a \S+) lead|in front|go(es)? ahead")
            or was <= 0 < now
        )
        assert not self.says("stretch|makes? it") or was > 0
        assert bool(self.says("walk-off")) == (after.over and now > 0)
        assert bool(self.says(r"(?<!will )\bwins?\b|holds? on")) == after.over
        assert not self.says("extra innings") or (now == 0 and after.inning == after.setup.innings + 1)
        for which, where in self.all(rf"(tying|winning|go-ahead) run is on {BASE}"):
            scoring = sum(runner >= base(where) for runner in after.occupied)
            assert after.runners[base(where) - 1] and now + scoring == (which != "tying")
        assert not self.says("tying run comes") or now + len(after.occupied) + 1 == 0

    def runners(self):
        before, after, play = self.before, self.after, self.play
        assert not self.says(r"bases (are|stay) loaded|loads the bases") or after.bases == "123"
        for runs in self.all(rf"[.|!] {COUNT} score\b"):
            assert count(runs) == play.runs
        for start in before.occupied:
            name, move = called(before.player_on(start)), play.move_from(start)
            if (
                sum(
                    before.player_on(one).surname == before.player_on(start).surname
                    for one in before.occupied
                )
                > 1
            ):
                continue
            scored = self.says(rf"\b{name}(, [^.,]+)?( and [^.,]+)? scores?\b|{name} steals home")
            assert not scored or (move and move.scores)
            if move and move.scores and play.event is not Event.HOME_RUN:
                assert scored or self.says(rf"{COUNT} score\b")
            for where in self.all(rf"[.,!|] {name} (?:goes to|moves up to|takes|to) {BASE}"):
                assert after.player_on(base(where)) == before.player_on(start) and not self.third_out
            for where in self.all(rf"\b{name} is (?:out at|forced at|caught stealing) {BASE}"):
                assert move.out and move.end == base(where)

    def outs(self):
        for outs in self.all(r"\b(One|Two) (?:out|away|down)\."):
            assert count(outs) == self.after.outs and not self.third_out
        assert bool(self.says("side retired")) == (self.third_out and not self.after.over)
        if not self.third_out:
            return
        first, last = self.half[0].before.dugouts[self.side], self.after.dugouts[self.side]
        for runs, hits in self.all(rf": {COUNT} runs?, {COUNT} hits?"):
            assert (count(runs), count(hits)) == (last.runs - first.runs, last.hits - first.hits)
        on_base = {*self.before.occupied, *(move.start for move in self.play.moves)}
        on_base -= {move.start for move in self.play.moves if move.out or move.scores}
        assert all(count(left) == len(on_base) for left in self.all(rf"{COUNT} left\."))
        assert not self.says("with the bases loaded") or len(on_base) == 3
        if self.says("in order|one, two, three"):
            assert not any(one.before.occupied or one.runs for one in self.half)

    def batter(self):
        if not self.says("hits for|homer of the game|cycle|driven in"):
            return
        line = self.box().teams[self.side].batter(self.before.batter.id)
        kinds = {play.event for play in line.plays} & HIT_BASES.keys()
        assert all(count(hits) == line.hits for hits in self.all(rf"{COUNT} hits for"))
        assert all(count(nth) == line.home_runs for nth in self.all(rf"{NTH} homer of the game"))
        assert all(count(rbi) == line.rbi for rbi in self.all(rf"driven in {COUNT}"))
        assert not self.says("cycle") or len(kinds) == (3 if self.says("short of") else 4)

    def pitcher(self):
        if not self.says("no-hitter|perfect|strikeouts for|the side|shutout|first hit|the jam|in a row"):
            return
        box, batters = self.box(), self.after.dugouts[self.side]
        line = box.teams[1 - self.side].pitcher(self.before.pitcher.id)
        assert all(count(many) == line.strikeouts for many in self.all(rf"{COUNT} strikeouts for"))
        assert all(count(many) <= line.outs for many in self.all(rf"retired {COUNT} in a row"))
        assert all(
            count(many) * 3 == self.after.outs_made(self.side) for many in self.all(rf"through {COUNT}")
        )
        assert not self.says("shutout") or not batters.runs
        assert not self.says("the jam") or (
            self.before.bases == "123" and self.third_out and not self.play.runs
        )
        if self.says("strikes out the side"):
            assert sum(getattr(one.fact, "event", "") == Event.STRIKEOUT for one in self.half) >= 3
        if self.says("there goes|first hit"):
            box, batters = self.box(without_this_play=True), self.before.dugouts[self.side]
            assert self.play.outs == 0 or self.play.event in HIT_BASES
        assert not self.says("no-hitter|perfect|first hit") or not batters.hits
        if self.says("perfect"):
            proof = box.teams[self.side].proof
            assert proof.plate_appearances == proof.outs and not any(one.before.occupied for one in self.half)
        if self.says(rf"{called(line.player)} has a|(game|hitter) for {called(line.player)}"):
            assert line.outs == self.after.outs_made(self.side)


def check_story(moments, box, story):
    said, state = Claims(), box.state
    said.text = f"{story.headline} | {story.words}"
    assert story.headline.endswith(f", {max(state.score)}-{min(state.score)}")
    awards = box.decisions
    decisions = {"Win": awards.winner, "Loss": awards.loser, "Save": awards.save}
    named = {credit.role: credit.name for credit in story.credits if credit.role != "Star"}
    assert named == {role: player.name for role, player in decisions.items() if player}
    assert bool(said.says("was called|forfeited")) == any(isinstance(one.fact, GameCalled) for one in moments)
    if awards.winning_side is None:
        assert said.says(r"\btied?\b") and not said.says(r"\bwins?\b")
        return
    winners, losers = box.teams[awards.winning_side], box.teams[1 - awards.winning_side]
    assert not re.search(rf"{re.escape(losers.team.nickname)} (win|beat|edge|rally|rout|came)", said.text)
    assert not re.search(
        rf"(beats?|sinks|past|blanks|routs?) {re.escape(winners.team.nickname)}\b", said.text
    )
    leads = [
        one.after.score[awards.winning_side] - one.after.score[1 - awards.winning_side] for one in moments
    ]
    go_ahead = moments[max([at + 1 for at, lead in enumerate(leads) if lead <= 0], default=0)]
    assert count(said.all(rf"\| .*?in the (?:bottom of the )?{NTH}")[0]) == go_ahead.before.inning
    for most, least, what in said.all(r"(\d+)-(\d+) (tie|deficit)"):
        assert [int(least), int(most)] == sorted(go_ahead.before.score) and (most == least) == (what == "tie")
    assert all(count(runs) == -min(leads) for runs in said.all(rf"from {COUNT} (?:runs )?down"))
    assert not said.says(r"walks?.off|bottom of the") or (go_ahead.after.over and go_ahead.before.bottom)
    assert not said.says("only runs?") or sum(state.score) == go_ahead.runs
    assert not said.says("blanks|shuts out|shutout") or not losers.runs
    assert not said.says("no-hit|without a hit|perfect") or not losers.hits
    assert not said.says("perfect|retired all") or losers.proof.plate_appearances == losers.proof.outs
    assert not said.says("the distance") or len(winners.pitching) == 1
    for runs, inning in said.all(rf"added {COUNT} runs in the {NTH}"):
        assert winners.line[count(inning) - 1] == count(runs)
    assert all(
        count(runs) == winners.line[go_ahead.before.inning - 1] for runs in said.all(rf"{COUNT}-run inning")
    )
    for where in said.all(rf"tying run on {BASE}"):
        on_base = [one for one in moments if isinstance(one.fact, Play)][-1].before.occupied
        assert sum(runner >= base(where) for runner in on_base) == winners.runs - losers.runs
    for team in box.teams:
        _check_lines(said, team)


def _check_lines(said, team):
    """Only of those whom the story names in full."""
    for line in team.batting:
        name = re.escape(line.player.name)
        for hits, at_bats, rest in said.all(rf"\b{name} went (\d+) for (\d+)([^.]*)"):
            assert (int(hits), int(at_bats)) == (line.hits, line.at_bats)
            assert all(count(rbi) == line.rbi for rbi in re.findall(rf"{COUNT} RBI", rest))
            assert all(count(many) == line.home_runs for many in re.findall(rf"{COUNT} homers", rest))
        assert all(count(rbi) == line.rbi for rbi in said.all(rf"\b{name} (?:homered and )?drove in {COUNT}"))
    for line in team.pitching:
        for rest in said.all(rf"\b{re.escape(line.player.name)} (?:pitched|allowed|gave up|went the)([^.]*)"):
            for noun, made in ((" runs?", line.runs), ("[ -]hits?", line.hits), (" strike", line.strikeouts)):
                assert all(count(many) == made for many in re.findall(rf"\b{COUNT}{noun}", rest))
            assert "scoreless" not in rest or not line.runs
            for whole, thirds in re.findall(rf"\b{COUNT}(?: (\d)/3)? (?:scoreless )?inning", rest):
                assert 3 * count(whole) + int(thirds or 0) == line.outs
