"""Facts in words. Each function takes the state before the fact."""

from collections.abc import Sequence
from typing import assert_never

from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    BATTER,
    FIRST,
    HIT_BASES,
    Adjustment,
    Ball,
    Charged,
    Decisions,
    DueUp,
    Event,
    Fact,
    GameCalled,
    Mark,
    Move,
    PlacedRunner,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position

RESULT_NAMES = {
    Event.INTENTIONAL_WALK: "walk",
    Event.PICKOFF_CAUGHT_STEALING: "caught_stealing",
    Event.INDIFFERENCE: "no_play",
    Event.OTHER_ADVANCE: "no_play",
    Event.FOUL_ERROR: "error",
}
OUT_HEADLINES = {Ball.GROUND: "Groundout", Ball.LINE: "Lineout", Ball.FLY: "Flyout", Ball.POP: "Popout"}
OUT_VERBS = {Ball.GROUND: "grounds out", Ball.LINE: "lines out", Ball.FLY: "flies out", Ball.POP: "pops out"}
HEADLINES = {
    Event.FIELDERS_CHOICE: "Fielder's choice",
    Event.PICKOFF_CAUGHT_STEALING: "Caught stealing",
    Event.OTHER_ADVANCE: "Runner moves",
    Event.FOUL_ERROR: "Dropped foul",
}
BATTER_VERBS = {
    Event.SINGLE: "singles",
    Event.DOUBLE: "doubles",
    Event.TRIPLE: "triples",
    Event.HOME_RUN: "homers",
    Event.WALK: "walks",
    Event.INTENTIONAL_WALK: "is walked on purpose",
    Event.HIT_BY_PITCH: "is hit by a pitch",
    Event.STRIKEOUT: "strikes out",
    Event.ERROR: "reaches on an error",
    Event.INTERFERENCE: "reaches on interference",
}


def result(play: Play) -> str:
    """The play's `result` in the JSON of the command line."""
    if play.event in (Event.OUT, Event.FIELDERS_CHOICE):
        batter = play.move_from(BATTER)
        if play.outs > 1:
            return "double_play" if play.outs == 2 else "triple_play"
        if play.sacrifice:
            return "sacrifice"
        return "out" if batter and batter.out else "fielders_choice"
    if play.event is Event.OTHER_ADVANCE and (play.outs or play.misplays):
        return "out" if play.outs else "error"
    return RESULT_NAMES.get(play.event, play.event.value)


def headline(play: Play) -> str:
    """Two or three words, to be read from across the table."""
    name = result(play)
    if play.event is Event.NO_PLAY and play.note:
        return play.note.partition(". ")[0].rstrip(".")
    if name == "sacrifice":
        return "Sacrifice bunt" if play.bunt else "Sacrifice fly"
    if name == "out" and play.event is Event.OTHER_ADVANCE:
        return "Runner out"
    if name == "out":
        return OUT_HEADLINES[play.ball] if play.ball else "Out"
    if name == "fielders_choice" and any(move.force for move in play.moves):
        return "Force out"
    if name in ("pickoff", "caught_stealing") and not play.outs:
        return "Safe on an error" if play.misplays else "Safe"
    if play.event is Event.HOME_RUN and play.runs == 4:
        return "Grand slam"
    if name in ("double_play", "triple_play"):
        return name.replace("_", " ").capitalize()
    return HEADLINES.get(play.event) or play.event.value.replace("_", " ").capitalize()


def ordinal(number: int) -> str:
    suffix = "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def in_innings(outs: int) -> str:
    """As in `8 1/3`."""
    whole, thirds = divmod(outs, 3)
    return f"{whole or ''} {thirds}/3".strip() if thirds else str(whole)


def half_inning(state: State) -> str:
    return f"{state.half.capitalize()} {ordinal(state.inning)}"


def final_score(state: State) -> str:
    ranked = sorted(zip(state.score, state.setup.teams, strict=True), key=lambda pair: -pair[0])
    return ", ".join(f"{team.nickname} {runs}" for runs, team in ranked)


def listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def describe(state: State, fact: Fact) -> str:
    """A sentence or a few; none for a ruleset's own bookkeeping."""
    match fact:
        case Play():
            return _play(state, fact)
        case Substitution():
            return _substitution(state, fact)
        case PlacedRunner():
            return (
                f"{state.team(state.batting).player(fact.player).surname} starts on {BASE_NAMES[fact.base]}."
            )
        case DueUp():
            spot = state.dugouts[fact.side].order[fact.slot - 1]
            return f"{state.team(fact.side).player(spot.player).surname} bats next."
        case Adjustment():
            on = [BASE_NAMES[base] for base, runner in enumerate(fact.runners, 1) if runner]
            bases = f"on {listed(on)}" if on else "bases empty"
            return f"The umpire sets {fact.outs} out, {bases}, score {fact.score[0]}-{fact.score[1]}."
        case Mark() | Charged() | Decisions():
            return ""
        case GameCalled():
            return f"The game is called{': ' + fact.reason if fact.reason else ''}."
    assert_never(fact)


def _play(state: State, play: Play) -> str:
    if play.event is Event.NO_PLAY and play.note and not play.moves:
        return play.note
    batter = play.move_from(BATTER)
    runners = [move for move in play.moves if move is not batter]
    sentences = [_batter(state, play, batter) if batter else f"{headline(play)}."]
    sentences += [_put_out(state, move) for move in runners if move.out]
    if scorers := [state.player_on(move.start).surname for move in runners if move.scores]:
        sentences.append(f"{listed(scorers)} {'scores' if len(scorers) == 1 else 'score'}.")
    safe = [move for move in runners if not move.out and not move.scores and move.end > move.start]
    if safe and state.outs + play.outs < 3:
        parts = (f"{state.player_on(move.start).surname} to {BASE_NAMES[move.end]}" for move in safe)
        sentences.append(f"{', '.join(parts)}.")
    if play.misplays and play.event not in (Event.ERROR, Event.FOUL_ERROR):
        sentences.append("Error on the play.")
    return " ".join(filter(None, (*sentences, play.note)))


def _batter(state: State, play: Play, move: Move) -> str:
    name = state.batter.surname
    if play.event not in BATTER_VERBS:
        if not move.out:
            return f"{name} reaches on a fielder's choice."
        if move.end > FIRST:
            return f"{name} reaches on a fielder's choice and is out at {BASE_NAMES[move.end]}."
        verb = "bunts and is out" if play.bunt else OUT_VERBS[play.ball] if play.ball else "is out"
        return f"{name} {verb}{' to ' + play.fielder.words if play.fielder else ''}."
    sentence = f"{name} {BATTER_VERBS[play.event]}"
    if play.event is Event.STRIKEOUT:
        return f"{sentence}." if move.out else f"{sentence} but reaches {BASE_NAMES[move.end]}."
    if move.out:
        return f"{sentence} and is out at {BASE_NAMES[move.end]}."
    if move.end > HIT_BASES.get(play.event, FIRST):
        return f"{sentence} and {'scores' if move.scores else 'takes ' + BASE_NAMES[move.end]}."
    return f"{sentence}."


def _put_out(state: State, move: Move) -> str:
    how = "forced at" if move.force else "caught off" if move.start == move.end else "out at"
    return f"{state.player_on(move.start).surname} is {how} {BASE_NAMES[move.end]}."


def _substitution(state: State, change: Substitution) -> str:
    team, dugout = state.team(change.side), state.dugouts[change.side]
    name = team.player(change.player).surname
    holder = dugout.order[change.slot - 1].player if change.slot else dugout.pitcher
    replaced = team.player(holder).surname
    if change.position is Position.PINCH_HITTER:
        return f"{name} bats for {replaced}."
    if change.position is Position.PINCH_RUNNER:
        return f"{name} runs for {replaced}."
    in_pitchers_slot = not change.slot or dugout.covers[change.slot - 1] is Position.PITCHER
    if change.position is Position.PITCHER and change.player != dugout.pitcher:
        switch = "" if in_pitchers_slot or holder == change.player else f", in {replaced}'s slot"
        return f"{name} relieves {team.player(dugout.pitcher).surname}{switch}."
    if holder == change.player:
        return f"{name} is now at {change.position.words}."
    if change.player == dugout.pitcher and change.position is Position.PITCHER:
        return f"{name} now bats in place of {replaced}."
    if in_pitchers_slot:
        return f"{name} plays {change.position.words}, in {replaced}'s slot."
    return f"{name} replaces {replaced}, at {change.position.words}."
