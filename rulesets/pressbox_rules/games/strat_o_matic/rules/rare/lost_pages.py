"""Pages 27 to 92 are lost. The play comes from the owner's file, from their booklet, or from the X chart."""

from itertools import product

from pressbox_rules.baseball.by_hand import Draft, drafts
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HOME, Event
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules import owner_entries
from pressbox_rules.games.strat_o_matic.rules.dice import d20
from pressbox_rules.games.strat_o_matic.rules.owner_entries import BASES, NO_ENTRY, NO_PLAY, RUNNERS
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

# Page 2, in the order of BASES.
PAGES = {
    Position.CATCHER: (23, 24, 24, 25, 26, 27, 28, 29),
    Position.FIRST_BASE: (30, 30, 31, 32, 33, 34, 36, 38),
    Position.SECOND_BASE: (39, 40, 41, 42, 43, 44, 46, 48),
    Position.THIRD_BASE: (50, 50, 51, 51, 52, 53, 54, 56),
    Position.SHORTSTOP: (58, 59, 60, 61, 62, 63, 65, 67),
    Position.LEFT_FIELD: (69, 70, 71, 71, 72, 73, 74, 75),
    Position.CENTRE_FIELD: (76, 78, 79, 80, 81, 82, 83, 84),
    Position.RIGHT_FIELD: (85, 86, 87, 88, 89, 90, 91, 92),
}
End = tuple[int, bool]  # a base, and whether he is out there


def play(s: Scene, own_booklet: bool) -> None:
    bases, table = s.state.bases, s.table
    page = PAGES[s.tested][BASES.index(bases)]
    name, column = owner_entries.chart_name(s.tested), owner_entries.COLUMNS[bases]
    chart = table.charts[name]
    if own_booklet or any(chart.cell(column, row).text != NO_ENTRY for row in chart.form.rows):
        row = d20(table, f"Rare play. {s.tested.words.capitalize()} chart, page {page}")
        if chart.cell(column, str(row)).text != NO_ENTRY:
            _from_the_file(s, table.look_up(name, column, row))
            return
        if own_booklet:
            table.why.append(f"Your booklet, page {page}, entry {row} (owner)")
            _from_the_player(s, f"Booklet page {page}, {s.tested.short} chart, entry {row}: what happens?")
            return
    table.why.append(f"Booklet page {page} is lost: the X chart instead (house)")
    s.x_chart("Rare-play page missing")


def _from_the_file(s: Scene, text: str) -> None:
    branches = owner_entries.read_entry(text, s.state.bases)
    branch = branches.get("") or branches[s.fielder_check()]
    if branch.play == NO_PLAY:
        s.no_play("No play")
    elif branch.on_a_card:
        s.card(branch.play)
    else:
        s.play(branch.play)
    for who, what in branch.effects:
        man = s.runner(RUNNERS.index(who)) if who in RUNNERS else s.fielder(Position.named(who))
        if what == "injured":
            s.injure(man)
        else:
            s.eject(man)


def _from_the_player(s: Scene, question: str) -> None:
    kinds = drafts(s.state)
    options = [*(draft.name for draft in kinds), "Nothing to score", "Use the X chart"]
    # The computer has no booklet to read from.
    picked = s.table.choose(s.state.batting, question, options, advice=lambda: len(options) - 1)
    if picked > len(kinds):
        s.x_chart()
    elif picked == len(kinds):
        s.no_play("No play")
        _casualties(s)
    else:
        _fill_in(s, kinds[picked])


def _fill_in(s: Scene, draft: Draft) -> None:
    """The usual form of a play costs one more tap."""
    side, table = s.state.batting, s.table
    if not table.choose(side, f"{draft.name}. Is there more to it?", ("No, that is all", "Yes")):
        s.add(draft.play())
        return
    if draft.usual.moves:
        _place_runners(s, draft)
    if draft.usual.event not in (Event.ERROR, Event.FOUL_ERROR, Event.INTERFERENCE):
        draft.error = bool(table.choose(side, "Was there an error?", ("No error", "An error")))
    s.add(draft.play())
    _casualties(s)


def _place_runners(s: Scene, draft: Draft) -> None:
    """Each is offered only the ends that leave the others a legal play."""
    starts = sorted(draft.ends, reverse=True)
    legal = [
        ends
        for ends in product(*map(_ends, starts))
        if _is_legal(draft, dict(zip(starts, ends, strict=True)))
    ]
    for index, start in enumerate(starts):
        options = list(dict.fromkeys(ends[index] for ends in legal))
        labels = [f"{'Out' if out else 'Safe'} at {BASE_NAMES[base]}" for base, out in options]
        picked = s.table.choose(s.state.batting, f"Where is {s.state.player_on(start).surname}?", labels)
        legal = [ends for ends in legal if ends[index] == options[picked]]
    draft.ends = dict(zip(starts, legal[0], strict=True))


def _ends(start: int) -> list[End]:
    return [(base, out) for out in (False, True) for base in range(max(start, 1), HOME + 1)]


def _is_legal(draft: Draft, ends: dict[int, End]) -> bool:
    on_base = [base for base, out in ends.values() if not out and base < HOME]
    if len(set(on_base)) < len(on_base):
        return False
    draft.ends = ends
    try:
        draft.play()
    except RulesError:
        return False
    return True


def _casualties(s: Scene) -> None:
    men = {RUNNERS[base]: s.runner(base) for base in (BATTER, *reversed(s.state.occupied))}
    men |= {position.short: s.fielder(position) for position in FIELD}
    while men:
        labels = ["No one", *(f"{player.surname}, {who}" for who, (_, player) in men.items())]
        text = "Is anyone else injured or ejected?" if s.marks else "Is anyone injured or ejected?"
        picked = s.table.choose(s.state.batting, text, labels)
        if not picked:
            return
        man = men.pop(list(men)[picked - 1])
        if s.table.choose(s.state.batting, f"What of {man.player.surname}?", ("Injured", "Ejected")):
            s.eject(man)
        else:
            s.injure(man)
