"""The news of a play, in about 18 characters."""

from pressbox.output.story import feats, names
from pressbox.output.story.prose import capitalized
from pressbox.play.commentary import action, milestones
from pressbox.play.commentary.scene import Scene
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import HIT_BASES, HOME, Event

LONGEST = 20
SHORTER = {"grand slam": "slam", "sacrifice fly": "sac fly", "hit batter": "win"}


def headline_of(scene: Scene) -> str:
    if scene.after.over:
        return _ending(scene)
    play = scene.play
    if play.event in HIT_BASES:
        return "The cycle!" if milestones.completes_cycle(scene) else _hit(scene)
    if turned := feats.outs_turned(play):
        return "Triple play!" if play.outs == 3 else capitalized(turned)
    steals = [move for move in action.runners(scene) if action.stole(scene, move)]
    if any(move.start + 1 == HOME for move in steals):
        return "Steal of home!"
    if play.runs and scene.lead_before <= 0 <= scene.lead and (news := _turning_point(scene)):
        return news
    if any(move.out and move.end == HOME and not move.force for move in play.moves):
        return "Out at the plate!"
    if play.event is Event.STOLEN_BASE and len(steals) > 1:
        return "Double steal!" if len(steals) == 2 else "Triple steal!"
    if play.outs > 1:
        return "Two are out"
    return "Free base" if play.event is Event.INDIFFERENCE else narration.headline(play)


def _ending(scene: Scene) -> str:
    if feat := milestones.finished_feat(scene):
        return f"{capitalized(feat)}!"
    if scene.walk_off:
        cause = feats.cause_of(scene.play, feats.nth_run(scene.play, 1 - scene.lead_before))
        words = f"Walk-off {SHORTER.get(cause, cause)}!"
        return words if cause and len(words) <= LONGEST else "Walk-off win!"
    words = f"{names.team_name(scene.after, scene.side.other).briefly('win')}!"
    return capitalized(words) if len(words) <= LONGEST else "Ball game!"


def _hit(scene: Scene) -> str:
    play = scene.play
    hit = feats.hit_in_full(play)
    if hit == "grand slam":
        return "Grand slam!"
    if play.runs and scene.lead_before <= 0 <= scene.lead and (news := _turning_point(scene)):
        return news
    if any(move.out and move.end == HOME for move in play.moves):
        return "Out at the plate!"
    if not play.runs and milestones.bid_under_way(scene):
        return "Their first hit!"
    if hit == "single":
        return "Single"
    return "Home run!" if hit == "solo homer" else f"{capitalized(hit)}!"


def _turning_point(scene: Scene) -> str:
    """For runs that tie the game or take the lead, other than its first in the early innings."""
    before, play = scene.before, scene.play
    if not any(before.score) and 2 * before.inning <= before.setup.innings:
        return ""
    run = feats.nth_run(play, min(play.runs, 1 - scene.lead_before))
    cause = feats.cause_of(play, run)
    if play.event in HIT_BASES and cause == feats.NOUNS[play.event]:
        return f"Go-ahead {cause}!" if scene.lead else f"Game-tying {cause}!"
    return "Go-ahead run!" if scene.lead else "Tie game!"
