"""Reading the card that the dice point to (section 3), and bracketed results (page 17)."""

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules.cards import BATTING_CARDS, HANDS, RESULTS
from pressbox_rules.games.baseball_classics.rules.dice import BATTERS_CARD, BINARY, PITCHERS_CARD
from pressbox_rules.table.table import NO_CARD, Table

KEYS = [[f"{face} {row}" for row in range(19)] for face in ("pitch", "bat")]  # by the binary die


def result(state: State, table: Table, card: int, row: int) -> str:
    if not table.explaining:
        side, player = (
            (state.batting, state.batter) if card == BATTERS_CARD else (state.fielding, state.pitcher)
        )
        if text := table.cards[side].get(player.id, NO_CARD).cells.get(KEYS[card][row]):
            return text
    return _batters_card(state, table, row) if card == BATTERS_CARD else _pitchers_card(state, table, row)


def _batters_card(state: State, table: Table, row: int) -> str:
    batter, key = state.batter, f"bat {row}"
    cells = table.card(state.batting, batter).cells
    if key not in cells and (batter.is_pitcher or "batting card" in cells):
        return _pitcher_batting_card(state, table, row)
    cell = table.read(
        state.batting, batter, key, RESULTS, f"What does {batter.surname}'s card say on row {row}?"
    )
    return table.cite(f"{batter.surname}'s card, row {row}", cell)


def _pitchers_card(state: State, table: Table, row: int) -> str:
    pitcher, key = state.pitcher, f"pitch {row}"
    cells = table.card(state.fielding, pitcher).cells
    if not pitcher.is_pitcher and not any(name.startswith("pitch ") for name in cells):
        return table.look_up("stand-ins", "fielder pitching", row)
    question = f"What does {pitcher.surname}'s pitching card say on row {row}?"
    cell = table.read(state.fielding, pitcher, key, RESULTS, question)
    return table.cite(f"{pitcher.surname}'s pitching card, row {row}", cell)


def _pitcher_batting_card(state: State, table: Table, row: int) -> str:
    """Page 10: the column is that of the hand he faces."""
    batter, pitcher = state.batter, state.pitcher
    question = f"Which pitcher batting card does {batter.surname} use?"
    card = table.read(state.batting, batter, "batting card", BATTING_CARDS, question).text
    question = f"Which hand does {pitcher.surname} throw with?"
    throws = pitcher.throws or table.read(state.fielding, pitcher, "throws", HANDS, question).text[0]
    return table.look_up("pitchers-vs-left" if throws == "L" else "pitchers-vs-right", card, row)


def unbracket(table: Table, result: str, card: int) -> str:
    """The result stands if the binary die names the same card again."""
    (again,) = table.roll(f"{result} stands on a {card}", (BINARY,))
    if again == card:
        table.why.append(f"Binary die {again}: the bracketed result stands (rulebook)")
        return result[1:-1]
    if card == PITCHERS_CARD:
        table.why.append(f"Binary die {again}: a lineout into as many outs as possible (rulebook)")
        return "Triple Play"
    return table.look_up("brackets", "result", result)
