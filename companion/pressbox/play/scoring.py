"""What a face needs in order to take results with no dice, and what printed cards say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from pressbox.devices.events import Sighting, Thrown
from pressbox.game.session import Session
from pressbox.play.amendments import Entered, last_entered
from pressbox.play.card_keys import keys_of, vocabularies
from pressbox.play.roller import Roller
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games import has_rules
from pressbox_rules.table.asks import Read, Reading, Vocabulary


@dataclass(frozen=True)
class Scoring:
    takes_result: bool = False  # the open question begins an at-bat
    only_results: bool = False  # the game has no rules, so there is no other way to answer
    entered: Entered | None = None
    dice: tuple[Sighting, ...] = ()  # a throw that is only shown
    vocabularies: tuple[Vocabulary, ...] = ()  # of the game's cards
    rereadings: Mapping[Position, Read] = field(default_factory=dict)  # the cell just read, with each fielder

    @property
    def fielders_to_name(self) -> Sequence[Position]:
        """Those who may be tapped just now."""
        if self.dice:
            return ()
        return self.entered.likely_fielders if self.entered else tuple(self.rereadings)


def scoring_of(roller: Roller, shown: Thrown | None) -> Scoring:
    session = roller.session
    return Scoring(
        takes_result=session.awaits_batter and not (roller.thrown or roller.totals),
        only_results=not has_rules(session.ruleset),
        entered=None if roller.thrown else last_entered(session.game),
        dice=shown.dice if shown else (),
        vocabularies=vocabularies(session.ruleset),
        rereadings={} if roller.thrown or isinstance(session.question, Reading) else _rereadings(session),
    )


def _rereadings(session: Session) -> dict[Position, Read]:
    read = session.game.steps[-1].answer if session.game.steps else None
    words = session.ruleset.cell_forms.get(read.key) if isinstance(read, Read) and read.player else None
    if not (isinstance(read, Read) and isinstance(words, Vocabulary)):
        return {}
    key = keys_of(words).get(read.text)
    if key is None or key.label != read.text:
        return {}
    return {position: replace(read, text=word.text) for position, word in key.by_fielder.items()}
