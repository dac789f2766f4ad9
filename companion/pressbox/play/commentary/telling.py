"""A play's sentences, put in order, for a screen and for the announcer."""

from pressbox.output.story.prose import Remark, fitted, sentence
from pressbox.play.commentary import action, situation
from pressbox.play.commentary.milestones import finished_feat, milestone
from pressbox.play.commentary.scene import Scene
from pressbox.wording import american
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import Event, Play

BRIEF_ROOM = 45  # characters
# When there is not room for everything, the first of these are said most fully.
RUNS, MILESTONE, STAKES, INNING, ADVANCES, OPENING, OUTS = range(7, 0, -1)


def described(moment: Moment) -> str:
    """Any fact, in the scorer's plain words."""
    return american(narration.describe(moment.before, moment.fact))


def is_announcement(play: Play) -> bool:
    """Such as a rain delay. The first sentence of its note is its headline."""
    return play.event is Event.NO_PLAY and not play.moves


def remarks_on(scene: Scene) -> list[Remark]:
    if is_announcement(scene.play):
        return [Remark(RUNS, (in_brief(scene),))]
    remarks = [_remark(OPENING, *_opening(scene))]
    remarks += [_remark(RUNS, words) for words in action.on_the_bases(scene)]
    remarks += [_note(scene), _runs(scene), _remark(ADVANCES, action.advances(scene), "")]
    feat = milestone(scene)
    remarks.append(_remark(MILESTONE, feat) if finished_feat(scene) else _remark(MILESTONE, feat, ""))
    if scene.after.over and not scene.play.runs:
        remarks.append(_remark(INNING, situation.last_out(scene), situation.standing(scene.after)))
    elif scene.third_out and not scene.after.over:
        remarks.append(_remark(INNING, situation.side_retired(scene), "Side retired"))
    remarks.append(_remark(OUTS, situation.outs(scene), ""))
    return [*remarks, _remark(STAKES, situation.what_is_next(scene), "")]


def in_full(scene: Scene) -> str:
    return " ".join(remark.ways[0] for remark in remarks_on(scene) if remark.ways[0])


def in_brief(scene: Scene) -> str:
    """To go beside the headline."""
    if is_announcement(scene.play):
        return american(scene.play.note.partition(". ")[2])
    if scene.play.runs:
        news = _remark(RUNS, situation.standing(scene.after))
        return fitted([_remark(OPENING, situation.runs_in_brief(scene), ""), news], BRIEF_ROOM)
    opening = action.opening(scene)
    remarks = [_remark(RUNS, opening.plain, opening.bare, "")]
    remarks += [_remark(RUNS, words, "") for words in (*action.on_the_bases(scene), action.advances(scene))]
    if scene.after.over:
        remarks.append(_remark(RUNS, situation.standing(scene.after)))
    elif scene.third_out:
        remarks.append(_remark(INNING, "Side retired"))
    return fitted([*remarks, _remark(OUTS, situation.outs(scene), "")], BRIEF_ROOM)


def spoken(scene: Scene, note: str) -> str:
    """Without the outs and the score, which the announcer gives once for all that came together."""
    clauses = [_opening(scene)[0], *action.on_the_bases(scene), american(note)]
    clauses += [situation.scorers(scene), action.advances(scene), milestone(scene)]
    return " ".join(sentence(words) for words in clauses if words)


def _remark(worth: int, *ways: str) -> Remark:
    return Remark(worth, tuple(map(sentence, ways)))


def _opening(scene: Scene) -> tuple[str, ...]:
    opening = action.opening(scene)
    ways = (opening.full, opening.plain)
    return tuple(f"{words}!" for words in ways) if scene.play.event is Event.HOME_RUN else ways


def _note(scene: Scene) -> Remark:
    """The ruleset's own words, which may be of an injury or a warning, are never cut."""
    return Remark(RUNS, (american(scene.play.note),))


def _runs(scene: Scene) -> Remark:
    if not scene.play.runs:
        return _remark(RUNS, "")
    who, meaning = situation.scorers(scene), situation.new_score(scene)
    standing = situation.standing(scene.after)
    if not who or scene.play.event is Event.HOME_RUN:
        return _remark(RUNS, meaning, standing)
    joined = f"{who}, {'but' if scene.after.over and not scene.walk_off else 'and'} {meaning}"
    shorter = [f"{runs}. {standing}" for runs in (who, situation.runs_in_brief(scene))]
    return _remark(RUNS, joined, *shorter)
