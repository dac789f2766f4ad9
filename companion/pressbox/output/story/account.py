"""The story's two or three sentences: how the game was decided, who stood out, and how it ended."""

from collections.abc import Iterator

from pressbox.output.story import feats
from pressbox.output.story.prose import Remark, capitalized, fitted, nth, number, one, score, sentence, some
from pressbox.output.story.recap import Recap
from pressbox.wording import plural
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HIT_BASES, Event, Play
from pressbox_rules.baseball.narration import in_innings
from pressbox_rules.baseball.scoring import BattingLine, PitchingLine, credits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player

ROOM = 260  # characters
FEWEST_SENTENCES, MOST_SENTENCES = 2, 3
ROUGH_DAY = 4  # runs allowed
BIG_INNING = 4  # runs scored
STRIKEOUTS_WORTH_TELLING = 5
BIG_DAY_HITS, BIG_DAY_RBI = 3, 3
# What each sentence is worth, when there are more than three to choose from.
ESSENTIAL, STAR, CLOSE_FINISH, LOSERS_FEAT, BIG_RALLY = range(9, 4, -1)
SUPPORT, PITCHING, FILLER, LAST_RESORT = range(4, 0, -1)
PAST_TENSES = {
    "turn": "turned",
    "win": "won",
    "provide": "provided",
    "erase": "erased",
    "break": "broke",
    "put": "put",
    "give": "gave",
}


def account_of(recap: Recap) -> str:
    remarks = [*_decision(recap), *_big_inning(recap), *_best_days(recap), *_finish(recap)]
    if recap.no_hitter:
        remarks.insert(0, Remark(ESSENTIAL, (_no_hitter(recap),)))
    if sum(remark.worth > LAST_RESORT for remark in remarks) >= FEWEST_SENTENCES:
        remarks = [remark for remark in remarks if remark.worth > LAST_RESORT]
    kept = sorted(remarks, key=lambda remark: -remark.worth)[:MOST_SENTENCES]
    in_order = [remark for remark in remarks if remark in kept]
    words = fitted([Remark(worth, tuple(map(sentence, ways))) for worth, ways in in_order], ROOM)
    return _in_full_only_once(recap, words)


def _in_full_only_once(recap: Recap, words: str) -> str:
    for line in recap.stars:
        name = _name(recap, line.player)
        first, found, rest = words.partition(f"{name} ")
        words = first + found + rest.replace(f". {name} ", f". {capitalized(recap.surname(line.player))} ")
    return words


def _name(recap: Recap, player: Player) -> str:
    """A winner's whole name, with his team if the losers have a man of that name too."""
    if all(other.name != player.name for other in recap.state.team(recap.side.other).players):
        return player.name
    return f"{player.name} of {recap.winners}" if recap.margin else player.name


def _no_hitter(recap: Recap) -> str:
    staff = recap.winning_box.pitching
    who = _name(recap, staff[0].player) if len(staff) == 1 else f"{number(len(staff))} pitchers"
    if recap.perfect:
        words = f"{who} retired all {sum(line.outs for line in staff)} batters"
    else:
        words = f"{who} held {recap.losers} without a hit"
    strikeouts = sum(line.strikeouts for line in staff)
    return f"{words}, striking out {number(strikeouts)}" if strikeouts else words


def _decision(recap: Recap) -> Iterator[Remark]:
    if not recap.go_ahead:
        runs = recap.state.score[recap.side]
        tied = f"finished with {some(runs, 'run')} apiece" if runs else "did not score"
        yield Remark(ESSENTIAL, (f"{recap.winners} and {recap.losers} {tied}",))
        return
    before = recap.go_ahead.before
    plain = f"{recap.winners} went ahead to stay in the {nth(before.inning)}"
    if not recap.winning_run:
        yield Remark(ESSENTIAL, (plain,))
        return
    words, rally = _winning_run(recap, before), recap.winning_box.line[before.inning - 1]
    ways = [words, plain]
    if recap.deficit >= feats.COMEBACK and recap.deficit > -feats.lead(before, recap.side):
        ways.insert(0, f"{recap.winners} came back from {number(recap.deficit)} runs down, and {words}")
    elif not recap.walk_off and rally >= BIG_INNING and rally > recap.go_ahead.runs:
        ways.insert(0, f"{words}, part of {one(f'{number(rally)}-run inning')}")
    yield Remark(ESSENTIAL, tuple(ways))


def _winning_run(recap: Recap, before: State) -> str:
    assert recap.winning_run
    play, run = recap.winning_run
    when, cause = f"in the {nth(before.inning)}", feats.cause_of(play, run)
    if recap.walk_off:
        when = f"{'with two out ' if before.outs == 2 else ''}in the bottom of the {nth(before.inning)}"
    batter, runner = _name(recap, before.batter), _name(recap, before.player_on(run.start))
    verb, effect = _effect(recap, before, play)
    if recap.won_by_a_hit:
        hit, did = one(feats.hit_in_full(play)), f"{PAST_TENSES[verb]} {effect}"
        return recap.vary(
            f"{hit} by {batter} {when} {did}",
            f"{batter} {did} with {hit} {when}",
            f"{batter} hit {hit} {when} to {verb} {effect}",
        )
    if cause == "steal":
        deed = f"{runner} stole home"
    elif run.rbi and cause == "walk":
        deed = f"{batter} drew a bases-loaded walk"
    elif run.rbi and cause == "sacrifice fly":
        deed = f"{batter} hit a sacrifice fly"
    else:
        deed = f"{runner} scored on {one(cause)}" if cause else f"{runner} scored"
    return f"{deed} {when} to {verb} {effect}"


def _effect(recap: Recap, before: State, play: Play) -> tuple[str, str]:
    """A verb, and the rest."""
    behind = -feats.lead(before, recap.side)
    if recap.walk_off:
        return ("turn", f"{one(score(before))} deficit into a win") if behind else ("win", "it")
    if sum(recap.state.score) == play.runs:
        return "provide", f"the game's only {plural(play.runs, 'run')}"
    if behind:
        return "erase", f"{one(score(before))} deficit"
    if any(before.score):
        return "break", f"{one(score(before))} tie"
    if 2 * before.inning > before.setup.innings:
        return "break", "a scoreless tie"
    if before.inning == 1:
        return "put", f"{recap.winners} ahead to stay"
    return "give", f"{recap.winners} the lead for good"


def _big_inning(recap: Recap) -> Iterator[Remark]:
    """After the one that put them ahead."""
    if not recap.go_ahead:
        return
    later = list(enumerate(recap.winning_box.line, 1))[recap.go_ahead.before.inning :]
    inning, runs = max(later, key=lambda pair: pair[1], default=(0, 0))
    if runs >= BIG_INNING:
        yield Remark(BIG_RALLY, (f"{recap.winners} added {some(runs, 'run')} in the {nth(inning)}", ""))


def _best_days(recap: Recap) -> Iterator[Remark]:
    """Of the best batter and the best pitcher, and of a loser who did something rare."""
    batters = [line for line in recap.stars if isinstance(line, BattingLine)]
    pitchers = [line for line in recap.stars if isinstance(line, PitchingLine)]
    if cycles := [line for line in batters if feats.is_cycle(line.plays)]:
        yield Remark(ESSENTIAL, (_batting(recap, cycles[0]),))
    elif batter := next((line for line in batters if _has_more_to_tell(recap, line)), None):
        big = batter.hits >= BIG_DAY_HITS or batter.rbi >= BIG_DAY_RBI
        otherwise = SUPPORT if big else FILLER
        yield Remark(STAR if batter is recap.stars[0] else otherwise, (_batting(recap, batter), ""))
    if pitchers and not recap.no_hitter:
        starred = pitchers[0] is recap.stars[0]
        pitcher = pitchers[0] if starred else max(pitchers, key=lambda line: line.outs - line.runs)
        shutout = pitcher is recap.went_the_distance and not pitcher.runs
        otherwise = LAST_RESORT if pitcher.runs >= ROUGH_DAY else PITCHING
        yield Remark(STAR if starred or shutout else otherwise, (*_pitching(recap, pitcher), ""))
    for loser in recap.losing_box.batting if recap.margin else ():
        if loser.home_runs > 1 or feats.is_cycle(loser.plays):
            words = f"for {recap.losers}, {loser.player.name} went {_day(loser)}"
            yield Remark(LOSERS_FEAT, (words, ""))


def _has_more_to_tell(recap: Recap, line: BattingLine) -> bool:
    """One hit is no news, unless it did damage and the story has not told of it."""
    did_damage = line.home_runs > 0 or line.rbi > 1
    return line.hits > 1 or (did_damage and line.player is not recap.hero)


def _batting(recap: Recap, line: BattingLine) -> str:
    name = _name(recap, line.player)
    if line.hits > 1:
        return f"{name} {'finished' if line.player is recap.hero else 'went'} {_day(line)}"
    homer = next((play for play in line.plays if play.event is Event.HOME_RUN), None)
    if homer and homer.runs == line.rbi:
        return f"{name} had {one(feats.hit_in_full(homer))}"
    return f"{name} {'homered and ' if homer else ''}drove in {some(line.rbi, 'run')}"


def _day(line: BattingLine) -> str:
    day = f"{line.hits} for {line.at_bats}"
    if feats.is_cycle(line.plays):
        return f"{day} and hit for the cycle"
    long_hits = ((line.home_runs, "homer"), (line.triples, "triple"), (line.doubles, "double"))
    extras = [one(hit) if count == 1 else some(count, hit) for count, hit in long_hits if count][:1]
    if line.rbi > 1:
        extras.append(f"{number(line.rbi)} RBI")
    elif line.runs > 1:
        extras.append(f"{number(line.runs)} runs scored")
    return f"{day} with {' and '.join(extras)}" if extras else day


def _pitching(recap: Recap, line: PitchingLine) -> tuple[str, ...]:
    name = _name(recap, line.player)
    whole, thirds = divmod(line.outs, 3)
    innings = f"{in_innings(line.outs)} innings" if thirds else some(whole, "inning")
    relief = "" if line.starter else " of relief"
    if line is recap.went_the_distance and line.hits and not recap.losing_box.runs:
        words = f"{name} pitched {one(f'{number(line.hits)}-hit shutout')}"
    elif line is recap.went_the_distance:
        words = f"{name} went the distance and gave up {some(line.runs, 'run')} on {some(line.hits, 'hit')}"
    elif not whole:
        words = f"{name} got {some(thirds, 'out')}"
    elif not line.runs:
        words = f"{name} pitched {innings.replace('inning', 'scoreless inning')}{relief}"
    else:
        words = f"{name} {recap.vary('allowed', 'gave up')} {some(line.runs, 'run')} in {innings}{relief}"
    if line.strikeouts >= STRIKEOUTS_WORTH_TELLING:
        return f"{words}, striking out {number(line.strikeouts)}", words
    return (words,)


def _finish(recap: Recap) -> Iterator[Remark]:
    if recap.called or recap.forfeited:
        ended = "forfeited" if recap.forfeited else "called"
        words = f"the game was {ended} in the {nth(max(recap.box.innings, 1))}"
        reason = recap.called.reason.strip() if recap.called and not recap.forfeited else ""
        yield Remark(ESSENTIAL, (f"{words} ({reason})", words) if reason else (words,))
        return
    if not recap.plays or recap.walk_off:
        return
    moment, play = recap.plays[-1]
    before, batter = moment.before, play.move_from(BATTER)
    if not moment.after.over or before.batting is recap.side or play.runs or play.event in HIT_BASES:
        return
    if not batter or not credits.out_at_first(batter) or recap.margin > len(before.occupied):
        return
    retired = "struck out" if play.event is Event.STRIKEOUT else "retired"
    words = f"{recap.surname(before.pitcher)} {retired} {recap.surname(before.batter)}"
    if len(before.occupied) == len(before.runners):
        threat = "the bases loaded"
    else:
        threat = f"the tying run on {BASE_NAMES[before.occupied[recap.margin - 1]]}"
    yield Remark(CLOSE_FINISH, (f"{words} with {threat} to end it", ""))
