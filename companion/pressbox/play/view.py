"""All that a face draws of a game in play, as plain data. Making a view changes nothing."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from pressbox.devices.events import Sighting, Status
from pressbox.devices.hub import Devices
from pressbox.game.computer import latest_changes
from pressbox.game.session import Session
from pressbox.output.story.prose import capitalized
from pressbox.play.calls import in_order, lapsed
from pressbox.play.deciding_card import DecidingCard, Reason, deciding_card, reasons_of
from pressbox.play.dice_colours import WhichDie
from pressbox.play.matchup import Matchup, OnField, fielders_of, matchup_of, runners_of
from pressbox.play.outcome import Outcome, latest_outcome
from pressbox.play.roller import Roller
from pressbox.play.scoring import Scoring
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.computer.solo_table import Pick, SoloTable
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Call, Choice, Question, Reading, Roll, Rolled
from pressbox_rules.table.parts.insight import Insight
from pressbox_rules.table.spots import CardSpot

LONGEST_SECRET = 24  # in characters; a longer pick is shown without its team's name


@dataclass(frozen=True)
class Dice:
    """One roll's numbers, with None for each that is not in. A roll answered by totals has no faces."""

    roll: Roll
    faces: tuple[int | None, ...]
    totals: tuple[int | None, ...]
    seen: Mapping[int, Sighting]  # what a device made of the die in each place, sure or not
    step: int | None = None  # the game's step that holds it, once it is answered

    @property
    def missing(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face is None]


@dataclass(frozen=True)
class View:
    """It holds no pick made in secret until the play is over, and no secret question but the viewer's."""

    ticket: int  # names the open question, so that an action can say which one it was for
    state: State  # the score, the field and the matchup
    notes: tuple[str, ...]  # the ruleset's bookkeeping, such as fatigue
    computers_changes: tuple[str, ...]  # since the last play
    computers_calls: tuple[str, ...]  # in the open play
    begun: bool  # whether anything has happened yet
    under_way: bool  # whether the open play has had an answer
    outcome: Outcome  # of the last play, or the news so far of the one under way
    last_rolls: tuple[Dice, ...]  # of that same play
    question: Question | None  # None at the end of the game, or if it is another side's secret
    in_secret: Side | None  # the side that is choosing in secret from another person
    calls: tuple[Call, ...]
    dice: Dice | None  # of the open roll
    which_die: WhichDie | None
    thrown: bool  # whether any die of the open roll has been seen or entered
    can_undo: bool
    can_roll_for_me: bool
    device_can_answer: bool
    statuses: tuple[Status, ...]
    matchup: Matchup
    fielders: Mapping[Position, OnField]
    runners: Mapping[int, OnField]  # by base
    card: DecidingCard | None  # of the open play, or else of the last
    reasons: tuple[Reason, ...]  # for that same play
    reminders: tuple[str, ...]  # the notes, for a face that also shows the ratings and the arm
    lapsed: str  # says so if the last play put an end to a call that was made
    # The controller fills in the rest.
    scoring: Scoring = field(default_factory=Scoring)
    awaited: Side | None = None  # the manager who has the open choice on a page of his own
    unused_dice: str = ""  # says so if the last action dropped a die that was thrown ahead of its roll

    @property
    def withheld(self) -> bool:
        """Whether a question is open that this viewer may not see."""
        return self.question is None and not self.state.over

    @property
    def has_totals(self) -> bool:
        """Whether any total of the open roll has been entered."""
        return self.dice is not None and any(total is not None for total in self.dice.totals)

    @property
    def computers_moves(self) -> tuple[str, ...]:
        return (*self.computers_changes, *dict.fromkeys(self.computers_calls))


def view_of(roller: Roller, devices: Devices, viewer: Collection[Side]) -> View:
    session, game = roller.session, roller.session.game
    question = session.question
    calls = question.calls if question and not roller.thrown else ()
    if isinstance(question, Choice) and question.secret and question.side not in viewer:
        question = None
    state, table = game.state, session.rules.table(game)
    insight = session.ruleset.insight.under(table.rules)
    played = session.rules.retrace(game)
    matchup = matchup_of(state, box_score(game.setup, game.facts).teams, insight.arm(state, table))
    notes = tuple(session.notes)
    reminders = None if state.over else insight.reminders(state, table)
    if played and game.under_way:
        outcome, card = _so_far(state, played, question, insight)
    else:
        outcome = replace(latest_outcome(game), secrets=_secrets(state, session.turned_up()))
        card = deciding_card(played.spots, played, insight) if played else None
    return View(
        ticket=roller.ticket,
        state=state,
        notes=notes,
        computers_changes=tuple(latest_changes(game)),
        computers_calls=tuple(session.computers_calls),
        begun=bool(game.facts),
        under_way=bool(game.under_way),
        outcome=outcome,
        last_rolls=tuple(_last_rolls(roller))[::-1],
        question=question,
        in_secret=side_in_secret(session),
        calls=in_order(calls),
        dice=_open_dice(roller),
        which_die=roller.which_die,
        thrown=roller.thrown,
        can_undo=session.can_undo or roller.thrown or bool(roller.totals),
        can_roll_for_me=roller.can_roll_for_me,
        device_can_answer=devices.reading_dice and bool(roller.wanted.missing),
        statuses=tuple(devices.statuses.values()),
        matchup=matchup,
        fielders=fielders_of(state, table, insight),
        runners=runners_of(state, table, insight),
        card=card,
        reasons=reasons_of(outcome.why),
        reminders=notes if reminders is None else tuple(reminders),
        lapsed=lapsed(game, calls),
    )


def side_in_secret(session: Session) -> Side | None:
    """With the computer on the other bench there is no one to hide a choice from."""
    question = session.question
    if isinstance(question, Choice) and question.secret and not session.computer:
        return question.side
    return None


def _so_far(
    state: State, played: SoloTable, question: Question | None, insight: Insight
) -> tuple[Outcome, DecidingCard | None]:
    """The news of a play that is under way, over the open question. Its charts could give a secret away."""
    spots, why = played.spots, tuple(played.why)
    if played.duel:
        spots, why = [spot for spot in spots if isinstance(spot, CardSpot)], ()
    headline = played.news or _no_news(state, question)
    words = re.sub(rf"^{re.escape(headline)}[.!,] ", "", question.text) if question else ""
    return Outcome(headline, capitalized(words), "notable", why=why), deciding_card(spots, played, insight)


def _no_news(state: State, question: Question | None) -> str:
    if not isinstance(question, Reading):
        return f"{state.batter.surname} at bat"
    if question.player:
        return f"{state.team(question.side).player(question.player).surname}'s card"
    return "Your chart"


def _secrets(state: State, picks: Iterable[Pick]) -> tuple[str, ...]:
    secrets = []
    for pick in picks:
        team = state.team(pick.side).nickname
        secrets.append(pick.option if len(team + pick.option) > LONGEST_SECRET else f"{team}: {pick.option}")
    return tuple(secrets)


def _open_dice(roller: Roller) -> Dice | None:
    if roller.roll is None:
        return None
    totals = tuple(roller.totals.get(part) for part in range(len(roller.roll.parts)))
    return Dice(roller.roll, tuple(roller.faces), totals, roller.seen)


def _last_rolls(roller: Roller) -> Iterator[Dice]:
    """Those of the open play, or else of the last, that can still be put right. The latest comes first."""
    game = roller.session.game
    for step in reversed(range(len(game.steps))):
        answer, turns = game.steps[step].answer, game.steps[step].turns
        ends_this_play = answer and step == game.settled - 1 and not game.under_way
        if turns and not ends_this_play:
            return
        if isinstance(answer, Rolled):
            try:
                roll = roller.session.roll_at(step)
            except RulesError:
                return
            yield Dice(roll, answer.faces, answer.totals, roller.seen_in(answer), step)
