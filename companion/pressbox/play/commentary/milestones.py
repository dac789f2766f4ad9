"""What a play adds to a batter's or a pitcher's day, the rarest first."""

from collections.abc import Iterator
from itertools import chain

from pressbox.output.story import feats, names
from pressbox.output.story.prose import nth, number, one
from pressbox.play.commentary.action import LOADED
from pressbox.play.commentary.scene import Scene
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Event
from pressbox_rules.baseball.scoring import credits

MANY_HITS, MANY_RBI = 3, 4
STRIKEOUTS_TOLD, MANY_STRIKEOUTS = (5, 7, 9), 10  # from ten on, each is told
LONG_STREAK = 9  # batters retired in a row
FEWEST_INNINGS = 3  # before a no-hitter is spoken of, however short the game


def milestone(scene: Scene) -> str:
    return next(chain(_no_hitter(scene), _batter(scene), _pitcher(scene)), "")


def finished_feat(scene: Scene) -> str:
    """`perfect game` or `no-hitter`, if this play ends one."""
    if not scene.after.over or scene.walk_off or not scene.hitless or scene.play.event in HIT_BASES:
        return ""
    return "perfect game" if scene.perfect else "no-hitter"


def bid_under_way(scene: Scene) -> bool:
    """Whether a no-hitter, up to this play, has lasted more than half the game."""
    innings = scene.after.outs_made(scene.side) // 3
    return scene.hitless and innings >= FEWEST_INNINGS and 2 * innings > scene.before.setup.innings


def completes_cycle(scene: Scene) -> bool:
    return feats.is_cycle(scene.batters_day) and not feats.is_cycle(scene.batters_day[:-1])


def _no_hitter(scene: Scene) -> Iterator[str]:
    before, defense = scene.before, names.team_name(scene.before, scene.side.other)
    if feat := finished_feat(scene):
        yield f"A {feat} for {scene.pitcher}!" if scene.one_pitcher else f"A combined {feat} for {defense}!"
    if not bid_under_way(scene):
        return
    was_perfect = feats.is_perfect(scene.moments[:-1], before, scene.side)
    if scene.play.event in HIT_BASES:
        yield f"There goes the {'perfect game' if was_perfect else 'no-hitter'}"
    elif was_perfect and not scene.perfect:
        yield "There goes the perfect game"
    elif scene.third_out:
        has = f"{scene.pitcher} has" if scene.one_pitcher else defense.does("have")
        yield f"{has} a {'perfect game' if scene.perfect else 'no-hitter'} through {number(before.inning)}"


def _batter(scene: Scene) -> Iterator[str]:
    play, day, name = scene.play, scene.batters_day, scene.batter
    hits = [made.event for made in day if made.event in HIT_BASES]
    if completes_cycle(scene):
        yield f"{name} has hit for the cycle!"
    if play.event is Event.HOME_RUN:
        if (homers := hits.count(Event.HOME_RUN)) > 1:
            yield f"It's his {nth(homers)} homer of the game!"
        turns = [made.event for _, made in scene.this_inning if made.event in PLATE_APPEARANCES]
        if turns[-2:-1] == [Event.HOME_RUN]:
            yield "Back-to-back homers!"
    if play.event in HIT_BASES and len(hits) >= MANY_HITS:
        if len(missing := HIT_BASES.keys() - hits) == 1:
            yield f"{name} is {one(feats.NOUNS[missing.pop()])} short of the cycle"
        yield f"That's {number(len(hits))} hits for {name}"
    batted_in = [sum(move.rbi and move.scores for move in made.moves) for made in day]
    if batted_in[-1] and sum(batted_in) >= MANY_RBI and sum(batted_in[:-1]):
        yield f"{name} has driven in {number(sum(batted_in))}"


def _pitcher(scene: Scene) -> Iterator[str]:
    name, pitcher = scene.pitcher, scene.before.pitcher.id
    his = [(moment, play) for moment, play in scene.plays if moment.before.pitcher.id == pitcher]
    struck_out = [(moment, play) for moment, play in his if play.event is Event.STRIKEOUT]
    if scene.play.event is Event.STRIKEOUT:
        inning = [play for moment, play in struck_out if moment.before.inning == scene.before.inning]
        if sum(any(map(credits.out_at_first, play.moves)) for play in inning) == 3:
            yield f"{name} strikes out the side"
        if len(struck_out) in STRIKEOUTS_TOLD or len(struck_out) >= MANY_STRIKEOUTS:
            yield f"That's {number(len(struck_out))} strikeouts for {name}"
    if not scene.third_out or scene.after.over:
        return
    if scene.before.bases == LOADED and not scene.after.dugouts[scene.side].line[-1]:
        yield f"{name} gets out of the jam"
    retired = feats.retired_in_a_row(scene.moments, scene.side)
    streak = sum(moment.before.pitcher.id == pitcher for moment in retired)
    if streak >= LONG_STREAK:
        yield f"{name} has retired {number(streak)} in a row"
    late = 3 * scene.before.inning >= 2 * scene.before.setup.innings and scene.before.inning > FEWEST_INNINGS
    if late and scene.one_pitcher and not scene.after.score[scene.side]:
        yield f"{name} has a shutout through {number(scene.before.inning)}"
