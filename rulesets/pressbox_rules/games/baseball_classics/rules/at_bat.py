"""The batter swings away: the roll, whose card it is read on, and what changes the result."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_classics.rules import card_odds, cards, dice, fatigue, options, results
from pressbox_rules.games.baseball_classics.rules.dice import BATTERS_CARD, PITCHERS_CARD
from pressbox_rules.games.baseball_classics.rules.orders import Count, Orders
from pressbox_rules.table.table import Table

COLOURS_MATTER = (options.TEAM_FIELDING, options.CROWD_NOISE, options.FATIGUE)
NOISY_PAIRS, NOISY_PAIRS_IN_A_DOME = (2, 12), (2, 3, 11, 12)
LATE_INNING = 7
PITCHOUTS_FOR_A_WALK = {"Groundout*": 2, "Double Play": 3}
PICKOFFS_FOR_A_WALK = 2


def swing(state: State, table: Table, orders: Orders, count: Count, dropped: bool = False) -> Play:
    """With `dropped`, the simulator has said that the catcher will not hold a third strike."""
    text = (
        orders.describe(f"{state.batter.surname} against {state.pitcher.surname}") if table.explaining else ""
    )
    card, throw = dice.four(table, text, apart=not table.rules.isdisjoint(COLOURS_MATTER))
    stage = fatigue.read_stage(state, table)
    if stage != fatigue.FRESH:
        card = fatigue.card(table, stage, throw.odd)
    if stage != fatigue.SPENT and throw.pair in NOISY_PAIRS_IN_A_DOME:
        card = _crowds_card(state, table, card, throw.pair)
    result = read_card(state, table, card, throw.row)
    if card == PITCHERS_CARD and cards.finds_a_hole(result) and (cause := hole(state, table, orders, count)):
        table.why.append(f"{cause}: {result} becomes a Single (rulebook)")
        result = "Single"
    elif cards.is_bracketed(result):
        result = _unbracket(table, result, card)
    if options.SHOWDOWN in table.rules:
        changed, cause = showdown_change(result, orders, count)
        if cause:
            table.why.append(f"{cause}: {result} becomes a {changed} (rulebook)")
            result = changed
    if dropped and result == "Strikeout":
        moves = (*plays.advances(state.occupied), plays.BATTER_SAFE)
        loose = tuple(replace(move, cause=Event.PASSED_BALL) for move in moves)
        return Play(Event.STRIKEOUT, loose, note="Strike three gets away from the catcher.")
    return results.play_for(result, state, table, orders, throw)


def read_card(state: State, table: Table, card: int, row: int) -> str:
    """Section 3: the result on that row of the card that the binary die names."""
    if card == BATTERS_CARD:
        side, player, key, face = state.batting, state.batter, f"bat {row}", "card"
    else:
        side, player, key, face = state.fielding, state.pitcher, f"pitch {row}", "pitching card"
    his = table.card(side, player)
    if key not in his.cells:
        if card == BATTERS_CARD and (player.is_pitcher or "batting card" in his.cells):
            return _pitcher_batting_card(state, table, row)
        if card == PITCHERS_CARD and not card_odds.pitches(player, his):
            return table.look_up("stand-ins", "fielder pitching", row)
    elif not table.explaining:
        return his.cells[key]
    table.turn_to(side, player, key)
    name = f"{player.surname}'s {face}"
    cell = table.read(side, player, key, cards.RESULTS, f"What does {name} say on row {row}?")
    return table.cite(f"{name}, row {row}", cell)


def _pitcher_batting_card(state: State, table: Table, row: int) -> str:
    """Page 10: the column is that of the hand he faces."""
    batter, pitcher = state.batter, state.pitcher
    question = f"Which pitcher batting card does {batter.surname} use?"
    card = table.read(state.batting, batter, "batting card", cards.BATTING_CARDS, question).text
    question = f"Which hand does {pitcher.surname} throw with?"
    throws = pitcher.throws or table.read(state.fielding, pitcher, "throws", cards.HANDS, question).text[0]
    return table.look_up("pitchers-vs-left" if throws == "L" else "pitchers-vs-right", card, row)


def _unbracket(table: Table, result: str, card: int) -> str:
    """Page 17: the result stands if the binary die names the same card again."""
    table.news = f"Possible {result.strip('[()*]').lower()}"
    (again,) = table.roll(f"{table.news}. Throw the binary die again: a {card} keeps it", (dice.BINARY,))
    table.why.append(f"A result in [brackets] needs the binary die to show {card} again (rulebook)")
    if again == card:
        table.why.append(f"Binary die {again}: the bracketed result stands (rulebook)")
        return result.strip("[]")
    if card == PITCHERS_CARD:
        table.why.append(f"Binary die {again}: a lineout into as many outs as possible (rulebook)")
        return "Triple Play"
    return table.look_up("brackets", "result", result)


def _runs_behind(state: State) -> int:
    return state.defence.runs - state.offence.runs


def crowd_is_loud(state: State, table: Table) -> bool:
    if options.CROWD_NOISE not in table.rules:
        return False
    behind = _runs_behind(state)
    if state.batting is Side.HOME:
        # The tying run is on deck when the runners and two more batters would level it.
        return 0 <= behind <= len(state.occupied) + 2
    return behind == 1 and state.inning >= LATE_INNING


def _crowds_card(state: State, table: Table, rolled: int, pair: int) -> int:
    """Page 46: when the crowd is loud, a rare pair turns the roll to the home team's card."""
    pairs: tuple[int, ...] = NOISY_PAIRS
    home_card, whose = PITCHERS_CARD, "pitcher"
    if state.batting is Side.HOME:
        home_card, whose = BATTERS_CARD, "batter"
        if state.setup.info.get("park") == options.DOME:
            pairs = NOISY_PAIRS_IN_A_DOME
    if pair not in pairs or rolled == home_card or not crowd_is_loud(state, table):
        return rolled
    # The book has the tying run on deck, and says nothing of one at bat or on base.
    nearer = state.batting is Side.HOME and 0 < _runs_behind(state) <= len(state.occupied) + 1
    origin = "house" if nearer else "rulebook"
    table.why.append(f"Crowd noise, with {pair} on the matching dice: the {whose}'s card ({origin})")
    return home_card


def hole(state: State, table: Table, orders: Orders, count: Count) -> str:
    """Why the infield is out of place, if it is (pages 38, 39 and 42)."""
    if orders.held or (count.pickoffs and state.occupied):
        return "Runner held"
    playing_in = orders.infield_in and options.SHOWDOWN not in table.rules
    if playing_in and results.going_on_contact(state, table, orders):
        return "Infield in"
    return ""


def showdown_change(result: str, orders: Orders, count: Count) -> tuple[str, str]:
    """What the result becomes, and why (page 55). Pitchouts and pickoffs count all the at-bat (page 56)."""
    if result in PITCHOUTS_FOR_A_WALK and count.pitchouts >= PITCHOUTS_FOR_A_WALK[result]:
        return "Walk", f"{count.pitchouts} pitchouts"
    if result == "Groundout*" and (count.pickoffs >= PICKOFFS_FOR_A_WALK or count.rattled):
        return "Walk", "Pickoff tries"
    if result == "Groundout*" and orders.infield_in:
        return "Single", "Infield in"
    return result, ""
