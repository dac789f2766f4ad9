"""Where a play leaves the game: the score, the outs and what is at stake."""

from pressbox.output.story import feats, names
from pressbox.output.story.prose import nth, number, one, score, some
from pressbox.play.commentary.action import runners, stole
from pressbox.play.commentary.scene import Scene
from pressbox_rules.baseball.facts import BASE_NAMES, HIT_BASES, HOME, PLATE_APPEARANCES, Event
from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.state import State

OUTS = {1: ("One out", "One away", "One down"), 2: ("Two out", "Two away", "Two down")}
WITHIN_REACH = 2  # runs


def scorers(scene: Scene) -> str:
    """A steal of home has been told already."""
    home = [move for move in runners(scene) if move.scores]
    told = [move for move in home if not (stole(scene, move) and move.start + 1 == HOME)]
    who = [scene.runner(move.start) for move in sorted(told, key=lambda move: -move.start)]
    return f"{listed(who)} {'scores' if len(who) == 1 else 'score'}" if who else ""


def new_score(scene: Scene) -> str:
    """What the play's runs mean."""
    team, now = scene.team, score(scene.after)
    if scene.walk_off:
        return f"{team.does('win it')}, {now}!"
    if scene.after.over:
        return f"{names.team_name(scene.after, scene.side.other).does('hold on')}, {now}"
    if scene.lead < 0:
        return team.does(_still_behind(scene, now))
    if scene.lead_before > 0:
        return team.does(scene.by_score(f"lead, {now}", f"make it {now}", f"stretch the lead to {now}"))
    leads = [feats.lead(moment.before, scene.side) for moment in scene.moments]
    if not scene.lead:
        if -min(leads) >= feats.COMEBACK:
            return f"{team.does('come all the way back')} to tie it, {now}!"
        return scene.by_score(f"{team.does('tie it')}, {now}", f"it's all tied up, {now}")
    if not any(scene.before.score):
        return team.does(f"take {one(now)} lead")
    if -min(leads) >= feats.COMEBACK and max(leads) <= 0:
        return f"{team.does('come all the way back')} to lead, {now}!"
    if max(leads) > 0:
        return f"{team.does('are back in front')}, {now}"
    return f"{team.does(scene.by_score('take the lead', 'go ahead', 'move in front'))}, {now}"


def _still_behind(scene: Scene, now: str) -> str:
    if -scene.lead <= WITHIN_REACH:
        return scene.by_score(f"pull within {number(-scene.lead)}, {now}", f"cut the lead to {now}")
    if not scene.before.offence.runs:
        return f"are on the board, down {now}"
    return f"trail by {number(-scene.lead)}, {now}"


def standing(state: State) -> str:
    """As in `Reds lead, 4-2`."""
    side = state.batting if feats.lead(state, state.batting) > 0 else state.fielding
    if not feats.lead(state, side):
        return f"Tied, {score(state)}"
    return f"{names.team_name(state, side).briefly('win' if state.over else 'lead')}, {score(state)}"


def last_out(scene: Scene) -> str:
    winners = names.team_name(scene.after, scene.side.other)
    if not scene.after.score[scene.side]:
        return f"{winners.does('win in a shutout')}, {score(scene.after)}"
    tying_run_was_up = -scene.lead <= len(scene.before.occupied) + 1
    return f"{winners.does('hold on to win' if tying_run_was_up else 'win it')}, {score(scene.after)}"


def outs(scene: Scene) -> str:
    if not scene.play.outs or scene.third_out or scene.after.over:
        return ""
    ways = OUTS[scene.after.outs]
    return ways[scene.before.plays % len(ways)]


def side_retired(scene: Scene) -> str:
    """With the half-inning's runs, hits and men left on base."""
    play, before = scene.play, scene.before
    runs = scene.after.dugouts[scene.side].line[-1]
    hits = sum(made.event in HIT_BASES for _, made in scene.this_inning)
    men = len(before.occupied) + (1 if play.event in PLATE_APPEARANCES else 0)
    left = men - play.runs - play.outs
    batters = [moment for moment, made in scene.this_inning if made.event in PLATE_APPEARANCES]
    no_one_on = not any(moment.before.occupied for moment, _ in scene.this_inning)
    if len(batters) == 3 and no_one_on and not (runs or hits):
        return "Side retired, one, two, three" if before.plays % 2 else "Side retired in order"
    if left == len(before.runners):
        return f"Side retired with the bases loaded: {some(runs, 'run')}, {some(hits, 'hit')}"
    return f"Side retired: {some(runs, 'run')}, {some(hits, 'hit')}, {number(left) if left else 'none'} left"


def what_is_next(scene: Scene) -> str:
    """Said only in the last inning or later, when it has changed."""
    before, after = scene.before, scene.after
    if after.over or after.inning < after.setup.innings:
        return ""
    if not scene.third_out:
        return _threat(after) if _threat(after) != _threat(before) else ""
    behind = -feats.lead(after, after.batting)
    if after.inning > after.setup.innings and not after.bottom:
        first = before.inning == after.setup.innings
        return "On to extra innings" if first else f"On to the {nth(after.inning)}"
    if behind > 0:
        return f"Last chance for {names.team_name(after, after.batting)}"
    return "One run will win it" if after.bottom else ""


def _threat(state: State) -> str:
    behind, on_base = -feats.lead(state, state.batting), state.occupied
    if 0 <= behind < len(on_base):
        return f"The {'winning' if state.bottom else 'go-ahead'} run is on {BASE_NAMES[on_base[behind]]}"
    if 0 < behind == len(on_base):
        return f"The tying run is on {BASE_NAMES[on_base[-1]]}"
    return "The tying run comes to the plate" if on_base and behind == len(on_base) + 1 else ""


def runs_in_brief(scene: Scene) -> str:
    if scene.play.event is Event.HOME_RUN:
        return f"{scene.batter} homers"
    if scene.play.runs == 1:
        return f"{scene.runner(feats.nth_run(scene.play, 1).start)} scores"
    return f"{number(scene.play.runs)} score"
