"""The story's headline: the biggest news that fits."""

from collections.abc import Iterator

from pressbox.output.story import feats
from pressbox.output.story.names import possessive
from pressbox.output.story.prose import capitalized, nth, number, one, some
from pressbox.output.story.recap import Recap
from pressbox_rules.baseball.scoring import BattingLine, PitchingLine

LONGEST = 46  # characters
ROUT, CLOSE = 7, 2  # margins
FEW_HITS, MANY_STRIKEOUTS, MANY_RBI = 4, 10, 4


def headline_of(recap: Recap) -> str:
    news = _a_win(recap) if recap.margin and recap.state.over and not recap.forfeited else _no_win(recap)
    headlines = [f"{words}, {recap.score}" for words in news]
    return capitalized(next((words for words in headlines if len(words) <= LONGEST), headlines[-1]))


def _no_win(recap: Recap) -> Iterator[str]:
    first, second = recap.winners.bare, recap.losers.bare
    if recap.forfeited and recap.state.over:
        yield f"Forfeit ends it with {first} ahead" if recap.margin else "Forfeit ends it with the score tied"
    elif recap.margin:
        yield recap.winners.briefly(f"lead {second}")
    else:
        yield f"{first} and {second} {'tie' if recap.state.over else 'are tied'}"


def _a_win(recap: Recap) -> Iterator[str]:
    winners, losers = recap.winners, recap.losers.bare
    if recap.called:
        yield winners.briefly("win a shortened game")
    yield from _no_hitter(recap)
    yield from _walk_off(recap)
    yield from _rare_day(recap)
    if recap.deficit >= feats.COMEBACK:
        yield winners.briefly(f"rally from {number(recap.deficit)} down to win")
    yield from _late_hit(recap)
    if recap.box.innings > recap.state.setup.innings:
        yield winners.briefly(f"outlast {losers} in {number(recap.box.innings)}")
    if recap.margin >= ROUT:
        yield winners.briefly(f"{recap.vary('rout', 'pound', 'roll over')} {losers}")
    yield from _good_day(recap)
    yield winners.briefly(f"{'edge' if recap.margin == 1 else 'beat'} {losers}")
    yield winners.briefly("win it")


def _no_hitter(recap: Recap) -> Iterator[str]:
    if not recap.no_hitter:
        return
    feat = "perfect game" if recap.perfect else "no-hitter"
    if pitcher := recap.went_the_distance:
        name = recap.surname(pitcher.player)
        if not recap.perfect:
            yield f"{name} no-hits {recap.losers.bare}"
        yield f"{name} pitches a {feat}"
    else:
        yield recap.winners.briefly(f"combine on a {feat}")
    yield f"A {feat} for {recap.winners}"


def _walk_off(recap: Recap) -> Iterator[str]:
    if not (recap.walk_off and recap.go_ahead and recap.winning_run):
        return
    cause = feats.cause_of(*recap.winning_run)
    if recap.won_by_a_hit:
        whose = possessive(recap.surname(recap.go_ahead.before.batter))
        yield f"{whose} walk-off {cause} {recap.vary('beats', 'sinks')} {recap.losers.bare}"
        yield f"{whose} walk-off {cause} wins it"
        yield f"{whose} {cause} ends it"
    elif cause:
        yield recap.winners.briefly(f"walk off on {one(cause)}")
    yield recap.winners.briefly(f"walk off in the {nth(recap.state.inning)}")


def _rare_day(recap: Recap) -> Iterator[str]:
    win = recap.winners.briefly("win")
    for line in recap.stars:
        if isinstance(line, BattingLine) and feats.is_cycle(line.plays):
            yield f"{recap.surname(line.player)} hits for the cycle as {win}"
            yield f"{possessive(recap.surname(line.player))} cycle beats {recap.losers.bare}"
    for line in recap.stars[:1]:
        if isinstance(line, BattingLine) and line.home_runs > 1:
            often = "twice" if line.home_runs == 2 else some(line.home_runs, "time")
            yield f"{recap.surname(line.player)} homers {often} as {win}"
    if (pitcher := recap.went_the_distance) and not recap.losing_box.runs:
        name = recap.surname(pitcher.player)
        if 0 < pitcher.hits <= FEW_HITS:
            yield f"{name} blanks {recap.losers.bare} on {some(pitcher.hits, 'hit')}"
        yield f"{name} {recap.vary('shuts out', 'blanks')} {recap.losers.bare}"


def _late_hit(recap: Recap) -> Iterator[str]:
    """The hit that won a close game in its second half, or a grand slam at any time."""
    if not (recap.won_by_a_hit and recap.go_ahead and recap.winning_run):
        return
    before, hit = recap.go_ahead.before, feats.cause_of(*recap.winning_run)
    if hit == "grand slam" or (recap.margin <= CLOSE and 2 * before.inning > before.setup.innings + 1):
        blow = f"{possessive(recap.surname(before.batter))} {hit}"
        if before.inning > before.setup.innings:
            yield f"{blow} in the {nth(before.inning)} lifts {recap.winners.bare}"
        yield recap.vary(f"{blow} sinks {recap.losers.bare}", f"{blow} lifts {recap.winners.bare}")


def _good_day(recap: Recap) -> Iterator[str]:
    winners, losers, win = recap.winners.bare, recap.losers.bare, recap.winners.briefly("win")
    for star in recap.stars[:1]:
        name = recap.surname(star.player)
        if isinstance(star, PitchingLine):
            if star.strikeouts >= MANY_STRIKEOUTS:
                yield f"{name} strikes out {star.strikeouts} as {win}"
            yield f"{name} pitches {winners} past {losers}"
        else:
            if star.rbi >= MANY_RBI:
                yield f"{name} drives in {number(star.rbi)} as {win}"
            yield f"{name} {'powers' if star.home_runs else 'leads'} {winners} past {losers}"
