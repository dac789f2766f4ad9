"""What the batter, the runners and the fielders did."""

from collections.abc import Iterator
from typing import NamedTuple

from pressbox.output.story import feats
from pressbox.output.story.prose import number, one
from pressbox.play.commentary.scene import Scene
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, HIT_BASES, HOME, Ball, Event, Move, Play
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.teams import OUTFIELD, Position

PLACES = {
    Position.PITCHER: "the pitcher",
    Position.CATCHER: "the catcher",
    Position.FIRST_BASE: "first",
    Position.SECOND_BASE: "second",
    Position.THIRD_BASE: "third",
    Position.SHORTSTOP: "short",
    Position.LEFT_FIELD: "left",
    Position.CENTRE_FIELD: "center",
    Position.RIGHT_FIELD: "right",
}
LOADED = "123"
HITS_IT = {
    Ball.GROUND: ("ground", "grounds"),
    Ball.LINE: ("line", "lines"),
    Ball.FLY: ("fly", "flies"),
    Ball.POP: ("pop", "pops"),
    None: ("hit", "hits"),
}

# The first of each is the plainest, and can have more added to it. `to` is as in " to left",
# and `to_him` as in " to Foster in left"; both are empty if no fielder is known.
WAYS: dict[Event | Ball, tuple[str, ...]] = {
    Event.SINGLE: (
        "{name} singles{to}",
        "Base hit{to} for {name}",
        "{name} is aboard with a single{to}",
        "{name} singles{to} off {pitcher}",
        "A single{to} for {name}",
    ),
    Event.DOUBLE: (
        "{name} doubles{to}",
        "{name} pulls into second with a double{to}",
        "A two-bagger{to} for {name}",
        "{name} doubles{to} off {pitcher}",
    ),
    Event.TRIPLE: ("{name} triples{to}", "{name} goes all the way to third with a triple{to}"),
    Event.HOME_RUN: (
        "{name} homers{to}",
        "{name} connects for {a_hit}{to}",
        "{name} tags {pitcher} for {a_hit}{to}",
        "{name} belts {a_hit}{to}",
    ),
    Event.WALK: (
        "{name} walks",
        "{name} draws a walk",
        "{pitcher} walks {name}",
        "Ball four to {name}",
        "{name} works {pitcher} for a walk",
    ),
    Event.INTENTIONAL_WALK: ("{name} is walked intentionally", "An intentional walk to {name}"),
    Event.HIT_BY_PITCH: ("{name} is hit by a pitch", "{pitcher} hits {name} with a pitch"),
    Event.STRIKEOUT: (
        "{name} strikes out",
        "{pitcher} strikes out {name}",
        "{name} goes down on strikes",
        "Strike three on {name}",
        "{pitcher} gets {name} on strikes",
    ),
    Event.INTERFERENCE: ("{name} reaches on interference",),
    Ball.GROUND: (
        "{name} grounds out{to}",
        "{pitcher} gets {name} on a grounder{to}",
        "{name} bounces out{to_him}",
        "A ground ball{to}, and {name} is out",
        "{name} is retired on a grounder{to_him}",
    ),
    Ball.FLY: (
        "{name} flies out{to}",
        "{name} lifts a fly ball{to_him} for the out",
        "{pitcher} gets {name} on a fly ball{to}",
        "{name} hits it in the air{to}, and it's caught",
        "{name} is out on a fly ball{to_him}",
    ),
    Ball.LINE: (
        "{name} lines out{to}",
        "{pitcher} gets {name} on a line drive{to}",
        "{name} is out on a liner{to_him}",
    ),
    Ball.POP: ("{name} pops out{to}", "{pitcher} gets {name} to pop up{to}", "{name} pops up{to_him}"),
}
SINGLES = {Ball.GROUND: "{name} grounds a single{to}", Ball.LINE: "{name} lines a single{to}"}
WITHOUT_THE_BATTER = {
    Event.WILD_PITCH: "{pitcher} throws a wild pitch",
    Event.PASSED_BALL: "A passed ball",
    Event.BALK: "{pitcher} balks",
    Event.INDIFFERENCE: "No one makes a throw",
    Event.FOUL_ERROR: "{name} stays alive on a dropped foul",
}


class Opening(NamedTuple):
    """A play's first clause, which is empty if the runners tell it all."""

    full: str
    plain: str
    bare: str  # without who was at fault, or how far the batter went on


def opening(scene: Scene) -> Opening:
    play, move = scene.play, scene.play.move_from(BATTER)
    if move:
        ways, more = _batter(scene, move), _then(scene, move)
    else:
        ways, more = (WITHOUT_THE_BATTER.get(play.event, _no_one_out(scene)),), ""
    blanks = {"name": scene.batter, "pitcher": scene.pitcher, "by": _blamed(scene, " by ")}
    blanks["a_hit"] = one(feats.hit_in_full(play)) if play.event in HIT_BASES else ""
    full = (ways[0] if more else scene.vary(*ways)).format_map(blanks | _direction(scene))
    plain = ways[0].format_map(blanks | {"to": ""})
    return Opening(full + more, plain + more, ways[0].format_map(blanks | {"to": "", "by": ""}))


def _no_one_out(scene: Scene) -> str:
    if scene.play.outs:
        return ""
    if scene.play.event is Event.PICKOFF:
        return "A pickoff try"
    return "A steal is tried, and no one is out" if scene.play.event in credits.CAUGHT else ""


def _batter(scene: Scene, move: Move) -> tuple[str, ...]:
    play = scene.play
    if play.event is Event.ERROR:
        return ("{name} reaches on an error{by}", "{name} is safe on an error{by}")
    if play.event is Event.SINGLE and play.bunt:
        return ("{name} bunts for a single",)
    if play.event is Event.SINGLE and play.ball in SINGLES:
        return (*WAYS[play.event][:2], SINGLES[play.ball])
    if play.event is Event.HOME_RUN and play.runs > 1:
        return ("{name} hits {a_hit}{to}", *WAYS[play.event][1:])
    if play.event in WAYS:
        return WAYS[play.event]
    hit_it, hits_it = ("bunt", "bunts") if play.bunt else HITS_IT[play.ball]
    if turned := feats.outs_turned(play):
        return (
            f"{{name}} {hits_it} into a {turned}",
            f"{{pitcher}} gets {{name}} to {hit_it} into a {turned}",
        )
    if not credits.out_at_first(move):
        return _safe_on_a_choice(play)
    if play.bunt:
        return ("{name} lays down a sacrifice bunt" if play.sacrifice else "{name} bunts{to} and is out",)
    if play.sacrifice:
        return ("{name} hits a sacrifice fly{to}", "{name} lifts a sacrifice fly{to_him}")
    return WAYS[play.ball] if play.ball else ("{name} is out", "{pitcher} retires {name}")


def _safe_on_a_choice(play: Play) -> tuple[str, ...]:
    if play.bunt:
        return ("{name} bunts{to}",) if play.outs else ("{name} bunts, and everyone is safe",)
    if play.ball is Ball.GROUND and any(move.force and move.out for move in play.moves):
        return ("{name} hits a grounder{to}", "{name} hits it on the ground{to_him}")
    return (
        ("{name} hits into a fielder's choice",) if play.outs else ("{name} reaches on a fielder's choice",)
    )


def _then(scene: Scene, move: Move) -> str:
    """What became of the batter, where his result does not say."""
    event, base = scene.play.event, BASE_NAMES[move.end]
    if move.out:
        return "" if move.end == FIRST and event not in HIT_BASES else f" but is out {_at(move.end)}"
    if event is Event.STRIKEOUT:
        return " but comes all the way around" if move.scores else f" but reaches {base}"
    if move.end > HIT_BASES.get(event, FIRST):
        return " and comes all the way around" if move.scores else f" and takes {base}"
    return ""


def _direction(scene: Scene) -> dict[str, str]:
    position, event = scene.play.fielder, scene.play.event
    # A hit that an infielder is named on may have gone past him.
    if position not in PLACES or (event in HIT_BASES and position not in OUTFIELD):
        return {"to": "", "to_him": ""}
    place, name = PLACES[position], scene.fielder(position)
    if not name or position in (Position.PITCHER, Position.CATCHER):
        return {"to": f" to {place}", "to_him": f" to {place}"}
    return {"to": f" to {place}", "to_him": f" to {name} {'in' if position in OUTFIELD else 'at'} {place}"}


def _at(base: int) -> str:
    return "at the plate" if base == HOME else f"at {BASE_NAMES[base]}"


def _blamed(scene: Scene, before_name: str) -> str:
    name = scene.fielder(scene.play.misplays[0].position) if scene.play.misplays else ""
    return before_name + name if name else ""


def runners(scene: Scene) -> list[Move]:
    return [move for move in scene.play.moves if move.start != BATTER]


def stole(scene: Scene, move: Move) -> bool:
    return credits.running_event(scene.play, move) is Event.STOLEN_BASE


def on_the_bases(scene: Scene) -> Iterator[str]:
    """Steals, outs and errors, none of which can go unsaid."""
    play = scene.play
    for move in runners(scene):
        if stole(scene, move):
            yield f"{scene.runner(move.start)} steals {BASE_NAMES[move.start + 1]}"
        if move.out and not _goes_without_saying(scene, move):
            yield f"{scene.runner(move.start)} is {_put_out(scene, move)}"
    for cause, words in ((Event.WILD_PITCH, "A wild pitch"), (Event.PASSED_BALL, "A passed ball")):
        if play.event is not cause and credits.has(play, cause):
            yield words
    if len(play.misplays) > 1:
        yield f"{number(len(play.misplays))} errors on the play"
    elif play.misplays and play.event not in (Event.ERROR, Event.INTERFERENCE):
        yield f"Error{_blamed(scene, ' on ') or ' on the play'}"


def _goes_without_saying(scene: Scene, move: Move) -> bool:
    """The ordinary double play, from second to first."""
    batter = scene.play.move_from(BATTER)
    two = scene.play.event is Event.OUT and feats.outs_turned(scene.play) == "double play"
    return two and batter is not None and batter.out and move.force and move.start == FIRST


def _put_out(scene: Scene, move: Move) -> str:
    ran = credits.running_event(scene.play, move)
    if ran in credits.CAUGHT:
        return f"caught stealing {BASE_NAMES[move.end]}"
    if ran is Event.PICKOFF:
        return f"picked off {BASE_NAMES[move.start]}"
    if move.start == move.end:
        caught = scene.play.ball is not Ball.GROUND and feats.outs_turned(scene.play)
        return f"{'doubled' if caught else 'caught'} off {BASE_NAMES[move.end]}"
    return f"{'forced' if move.force else 'out'} {_at(move.end)}"


def _base_told(scene: Scene, move: Move) -> int:
    """Where the listener knows him to be, once any steal has been told."""
    return move.start + 1 if stole(scene, move) else move.start


def advances(scene: Scene) -> str:
    """Where the runners who are still on base got to."""
    if scene.third_out or scene.after.over:
        return ""
    moved = [
        (scene.runner(move.start), BASE_NAMES[move.end])
        for move in sorted(runners(scene), key=lambda move: -move.start)
        if not move.out and _base_told(scene, move) < move.end < HOME
    ]
    if scene.after.bases == LOADED and scene.before.bases != LOADED:
        return scene.vary("The bases are loaded", "That loads the bases")
    if scene.after.bases == LOADED and moved:
        return "The bases stay loaded"
    if len(moved) == 1:
        name, base = moved[0]
        return f"{name} {scene.vary('goes to', 'moves up to', 'takes')} {base}"
    return ", ".join(f"{name} to {base}" for name, base in moved)
