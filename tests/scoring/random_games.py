"""Seeded legal games with every kind of play and substitution, far wilder than real ones."""

import random
from contextlib import suppress

from msgspec.structs import replace

from pressbox_rules.baseball import by_hand, plays, substitutions
from pressbox_rules.baseball.advance import apply, fold
from pressbox_rules.baseball.facts import (
    BATTER,
    HOME,
    Adjustment,
    DueUp,
    Event,
    GameCalled,
    Misplay,
    PlacedRunner,
    Substitution,
)
from pressbox_rules.baseball.scoring import corrections, with_fielders
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import FIELD, Position, Setup
from pressbox_rules.errors import RulesError
from tests.scoring.ballpark import AWKWARD_NAMES, team

OUTS = ("Strikeout", "Groundout", "Flyout", "Double play")
WITH_STRIKE_THREE = (
    Event.STOLEN_BASE,
    Event.CAUGHT_STEALING,
    Event.PICKOFF,
    Event.WILD_PITCH,
    Event.PASSED_BALL,
)


def random_game(seed, umpire=False):
    """Most are played out; some are called, and some left unfinished."""
    dice = random.Random(seed)
    dh, names = dice.random() < 0.5, AWKWARD_NAMES * (seed % 3 == 0)
    away = team(dice.choice(names or ["Owls"]), dh, names)
    home = away if seed % 4 == 0 else team("Hens", dh, names)
    setup = Setup((away, home), dice.choice((5, 7, 9)), dice.random() < 0.1, f"2026-04-{seed % 28 + 1:02}")
    state, facts = start(setup), []
    stop = dice.randrange(60) if dice.random() < 0.15 else 400
    while not state.over and state.plays < stop:
        fresh = random_facts(dice, state, umpire)
        state = fold(state, fresh)
        facts += fresh
    return setup, facts + [GameCalled('rain, "they" said')] * (not state.over and dice.random() < 0.5)


def random_facts(dice, state, umpire):
    """The next legal thing to happen."""
    if slots := substitutions.unplaced(state):
        spots = ((slot, state.defence.order[slot - 1].player) for slot in slots)
        return [
            Substitution(state.fielding, player, slot, state.defence.covers[slot - 1])
            for slot, player in spots
        ]
    while True:
        with suppress(RulesError):
            luck = dice.random()
            if luck < 0.1:
                facts = _substitution(dice, state)
            elif luck < 0.11:
                facts = [DueUp(state.batting, dice.choice(_not_on_base(state)))]
            elif luck < 0.4 and state.inning > 4 and not (state.outs or state.occupied):
                facts = [PlacedRunner(state.offence.order[state.offence.due_up - 2].player, 2)]
            elif luck > 0.96 and umpire:
                facts = [_adjustment(dice, state)]
            else:
                facts = [random_play(dice, state)]
            after = fold(state, facts)
            # Batting out of turn can bring up a man who is still on base.
            if after.over or after.offence.due_up in _not_on_base(after):
                return facts


def random_play(dice, state):
    drafts = by_hand.drafts(state)
    draft = dice.choices(drafts, [5 if draft.name in OUTS else 1 for draft in drafts])[0]
    for base in draft.ends:
        if dice.random() < 0.2:
            draft.ends[base] = dice.randint(max(base, 1), HOME), dice.random() < 0.3
    draft.error = dice.random() < 0.08
    play = draft.play()
    if dice.random() < 0.4 and play.event is not Event.INTERFERENCE:
        play = plays.settle(
            state, replace(play, moves=tuple(_detailed(dice, play, move) for move in play.moves))
        )
    if dice.random() < 0.5:
        with suppress(RulesError):
            play = with_fielders(state, play, dice.choices(FIELD, k=dice.randint(1, 3)))
    if dice.random() < 0.2 and (others := corrections(state, play)):
        play = dice.choice(others).play
    apply(state, play)
    return play


def _detailed(dice, play, move):
    """What rulesets say and hand entry cannot: whose error it was, and why a runner went."""
    if dice.random() < 0.25:
        error = Misplay(dice.choice((Position.UNKNOWN, *FIELD)), dice.random() < 0.5, dice.random() < 0.5)
        move = replace(move, errors=(error,))
    if play.event in (Event.STRIKEOUT, Event.WALK) and move.start != BATTER and dice.random() < 0.8:
        move = replace(move, cause=dice.choice(WITH_STRIKE_THREE))
    return move


def _not_on_base(state):
    return [
        slot for slot in range(1, 10) if all(not runner or runner.slot != slot for runner in state.runners)
    ]


def _substitution(dice, state):
    def bench(side):
        return dice.choice(state.team(side).players).id

    slot = dice.randint(1, 9)
    return dice.choice(
        (
            lambda: substitutions.pinch_hit(state, bench(state.batting)),
            lambda: substitutions.pinch_run(state, dice.randint(1, 3), bench(state.batting)),
            lambda: substitutions.relieve(state, bench(state.fielding)),
            lambda: substitutions.relieve(state, bench(state.fielding)),
            lambda: substitutions.replace_fielder(state, slot, bench(state.fielding)),
            lambda: substitutions.double_switch(state, bench(state.fielding), slot, bench(state.fielding)),
            lambda: substitutions.change_position(state, slot, dice.choice(FIELD)),
        )
    )()


def _adjustment(dice, state):
    players = dice.sample([spot.player for spot in state.offence.order], 3)
    runners = tuple(
        dice.choice((None, player, runner and runner.player))
        for player, runner in zip(players, state.runners, strict=True)
    )
    return Adjustment(
        dice.randint(0, 3), runners, tuple(max(0, runs + dice.randint(-2, 2)) for runs in state.score)
    )
