"""What a face needs in order to take results with no dice."""

from dataclasses import dataclass

from pressbox.devices.events import Sighting, Thrown
from pressbox.play.roller import Roller
from pressbox.storage import Game
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.results import Result
from pressbox_rules.baseball.state import State
from pressbox_rules.games import has_rules


@dataclass(frozen=True)
class Entered:
    """The last play, while its fielder and its runners can still be changed."""

    result: Result
    before: State
    play: Play


@dataclass(frozen=True)
class Scoring:
    takes_result: bool = False  # the open question begins an at-bat
    only_results: bool = False  # the game has no rules, so there is no other way to answer
    entered: Entered | None = None
    dice: tuple[Sighting, ...] = ()  # a throw that is only shown


def scoring_of(roller: Roller, shown: Thrown | None) -> Scoring:
    session = roller.session
    return Scoring(
        takes_result=session.awaits_batter and not (roller.thrown or roller.totals),
        only_results=not has_rules(session.ruleset),
        entered=None if roller.thrown else _entered(session.game),
        dice=shown.dice if shown else (),
    )


def _entered(game: Game) -> Entered | None:
    if not game.steps or (result := game.steps[-1].result) is None:
        return None
    moment = game.moments()[-sum(len(turn.facts) for turn in game.steps[-1].turns)]
    assert isinstance(moment.fact, Play)
    return Entered(result, moment.before, moment.fact)
