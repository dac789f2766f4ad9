"""Which pitches a pitcher has: by his grade (The Pitchers), less his losses and plus his gains."""

from msgspec import Struct

from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import HIT_BASES, Event, Fact, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms
from pressbox_rules.games.baseball_strategy.rules.chart_forms import (
    D6,
    GAIN_COLUMNS,
    GRADES,
    NO_RESULT,
    PITCHES,
)
from pressbox_rules.games.baseball_strategy.rules.options import GAINING_PITCHES, LOSING_PITCHES
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

BY_GRADE = {grade: PITCHES[lacking:] for lacking, grade in enumerate(GRADES)}
FEWEST_PITCHES = 2  # house: with one there would be nothing to guess, and an inning might never end
SCORELESS_INNINGS = (6, 8)  # that earn each column of the gains chart
# Loss of Pitching Effectiveness
CHARGED_BASES = HIT_BASES | {Event.WALK: 1}
TOO_MANY_MEN, TOO_MANY_BASES = 4, 6  # in one inning
RUNNERS, BASES = CRITERIA = "Each further runner", "Each two further total bases"
LAST_FRESH_INNING = 9


class Trouble(Struct, frozen=True):
    """The hits and unintentional walks that a pitcher has allowed in one inning."""

    inning: int = 0
    men: int = 0
    bases: int = 0
    criteria: tuple[str, ...] = ()  # the first that he met, or both if one batter met them together

    def lost_by(self, criterion: str) -> int:
        further = self.men - TOO_MANY_MEN if criterion == RUNNERS else (self.bases - TOO_MANY_BASES) // 2
        return 1 + further


NO_TROUBLE = Trouble()


class Repertoire(Struct, frozen=True):
    """Pitches are letters, best first, and leave out the pitchout."""

    whole: str  # with his gains, and before any loss
    lost: int
    no_results: int  # earned and not yet used

    @property
    def pitches(self) -> str:
        return self.whole[min(self.lost, len(self.whole) - FEWEST_PITCHES) :]


def repertoire(state: State, table: Table, stint: Stint, grade: str, lost: int) -> Repertoire:
    """It asks nothing. `lost` is from `pitches_lost`, and a sore arm costs him one more."""
    whole, no_results = BY_GRADE[grade], 0
    for gain in _gains(state, table, stint, grade):
        if gain == NO_RESULT:
            no_results += 1
        elif gain not in whole:
            whole = PITCHES[PITCHES.index(gain) :]
    if no_results:
        no_results -= _count(state, "cancelled")
    if cards.is_sore(table, state.fielding, state.pitcher):
        lost += 1
    return Repertoire(whole, lost, no_results)


def cited_repertoire(state: State, table: Table, stint: Stint, lost: int) -> Repertoire:
    side, pitcher = state.fielding, state.pitcher
    his = repertoire(state, table, stint, cards.grade(table, side, pitcher), lost)
    if his.lost and cards.is_sore(table, side, pitcher):
        table.why.append(f"{pitcher.surname} has a sore arm, and loses his best pitch (rulebook)")
    if len(his.whole) - his.lost < FEWEST_PITCHES:
        table.why.append(f"{pitcher.surname} keeps his last two pitches (house)")
    return his


def _gains(state: State, table: Table, stint: Stint, grade: str) -> list[str]:
    """Gain of Pitching Effectiveness. What a starter has earned he keeps."""
    if state.inning <= SCORELESS_INNINGS[0] or not stint.started or GAINING_PITCHES not in table.rules:
        return []
    return [
        table.charts["gains"].cell(column, grade).text
        for innings, column in zip(SCORELESS_INNINGS, GAIN_COLUMNS, strict=True)
        if state.inning > innings and not any(state.offence.line[:innings])
    ]


def use_no_result(state: State) -> Mark:
    return _one_more(state, "cancelled")


def pitches_lost(state: State, table: Table, stint: Stint) -> int:
    """Paragraphs 1 and 2. Whichever criterion cost him his first pitch is the one that costs him more."""
    if LOSING_PITCHES not in table.rules:
        return 0
    tired = _count(state, "tired") if state.inning > LAST_FRESH_INNING else 0
    trouble = stint.tally(_latest_trouble, NO_TROUBLE)
    if not trouble.criteria or trouble.inning != state.inning:
        return tired
    if len(trouble.criteria) > 1 and (chosen := _chosen_criterion(state)):
        return tired + trouble.lost_by(chosen)
    return tired + min(map(trouble.lost_by, trouble.criteria))


def _latest_trouble(trouble: Trouble, moment: Moment) -> Trouble:
    """A tally of his trouble in the last inning in which he let a man on."""
    play, inning = moment.fact, moment.before.inning
    if not isinstance(play, Play) or play.event not in CHARGED_BASES:
        return trouble
    earlier = trouble if trouble.inning == inning else NO_TROUBLE
    men, bases = earlier.men + 1, earlier.bases + CHARGED_BASES[play.event]
    met = {RUNNERS: men >= TOO_MANY_MEN, BASES: bases >= TOO_MANY_BASES}
    return Trouble(inning, men, bases, earlier.criteria or tuple(filter(met.get, CRITERIA)))


def before_the_pitch(state: State, table: Table, stint: Stint, lost: int) -> list[Fact]:
    """What Loss of Pitching Effectiveness needs settled first, if anything."""
    may_tire = state.inning > LAST_FRESH_INNING and stint.started and LOSING_PITCHES in table.rules
    if may_tire and _count(state, "rolled") != state.inning:
        return _roll_for_tiring(state, table)
    return _choose_criterion(state, table, stint.tally(_latest_trouble, NO_TROUBLE)) if lost else []


def _choose_criterion(state: State, table: Table, trouble: Trouble) -> list[Fact]:
    """Paragraph 1: when one batter meets both criteria, the pitcher's manager picks."""
    if trouble.criteria != CRITERIA or trouble.inning != state.inning or _chosen_criterion(state):
        return []
    text = f"{state.pitcher.surname} loses a pitch. What costs him more?"
    # Most who reach base take only one, so bases come slower, unless they have cost a second pitch already.
    kinder = CRITERIA.index(BASES if trouble.lost_by(BASES) == 1 else RUNNERS)
    chosen = CRITERIA[table.choose(state.fielding, text, CRITERIA, advice=lambda: kinder)]
    return [Mark(_key(state, "criterion"), f"{state.inning} {chosen}")]


def _chosen_criterion(state: State) -> str | None:
    inning, _, chosen = state.marks.get(_key(state, "criterion"), "").partition(" ")
    return chosen if inning == str(state.inning) else None


def _roll_for_tiring(state: State, table: Table) -> list[Fact]:
    """Paragraph 2: a starter rolls at the start of each inning after the ninth."""
    extra = state.inning - LAST_FRESH_INNING
    name, rolled = state.pitcher.surname, Mark(_key(state, "rolled"), str(state.inning))
    (die,) = table.roll(f"{name} tires on {chart_forms.or_less(extra)}", (D6,))
    table.why.append(f"Die {die} in extra inning {extra} (rulebook)")
    if die > extra:
        return [rolled, announce("Still strong", f"{name} keeps his pitches.")]
    return [rolled, _one_more(state, "tired"), announce("Tiring", f"{name} loses his best pitch for good.")]


def _key(state: State, what: str) -> str:
    """The key of a mark that belongs to the man on the mound."""
    return f"{what} {state.fielding:d} {state.defence.pitcher}"


def _count(state: State, what: str) -> int:
    return int(state.marks.get(_key(state, what), 0))


def _one_more(state: State, what: str) -> Mark:
    return Mark(_key(state, what), str(_count(state, what) + 1))


def known_repertoire(state: State, table: Table) -> Repertoire | None:
    """None while his grade is still on the printed card."""
    if (grade := cards.known_grade(table, state.fielding, state.pitcher)) is None:
        return None
    stint = table.stint(state)
    return repertoire(state, table, stint, grade, pitches_lost(state, table, stint))


def note(state: State, table: Table) -> str | None:
    if (his := known_repertoire(state, table)) is None:
        return None
    grade = cards.known_grade(table, state.fielding, state.pitcher)
    saved = f", No Result x{his.no_results}" if his.no_results > 0 else ""
    return f"{grade}: {his.pitches[0]} to F{saved}"
