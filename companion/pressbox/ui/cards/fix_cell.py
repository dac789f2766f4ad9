"""Putting a card right in the middle of a game."""

from functools import partial

from pressbox.game.session import Session
from pressbox.teams.cards.cell_words import cell_name
from pressbox.teams.cards.editor import Binder
from pressbox.ui.app import Console
from pressbox.ui.dialogs.card import CardScreen, Holder
from pressbox.ui.dialogs.players import pick_player
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Option
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Read
from pressbox_rules.table.cards import Card, Club

MOST_CELLS = 8
LONGEST_DETAIL = 30


def pick_cell(console: Console, session: Session) -> None:
    """The cells read out in this game, the latest first, then each team's cards."""
    teams = session.game.setup.teams
    said = (step.amendment.read if step.amendment else step.answer for step in reversed(session.game.steps))
    reads: dict[tuple[Side, str, str], Read] = {}
    for read in said:
        if isinstance(read, Read) and read.player and read.key in session.ruleset.cell_forms:
            reads.setdefault((read.side, read.player, read.key), read)
    cells = [_cell_option(console, session, read) for read in list(reads.values())[:MOST_CELLS]]
    cards = [
        Option(
            f"{teams[side].nickname} {men}",
            partial(_pick_player, console, session, side, pitching),
            "their cards",
        )
        for side in Side
        for men, pitching in (("batters", False), ("pitchers", True))
    ]
    console.pick("Fix what? Finished plays stay as they are", [*cells, *cards])


def _cell_option(console: Console, session: Session, read: Read) -> Option:
    player = session.game.setup.teams[read.side].player(read.player)
    card = session.game.cards[read.side].get(read.player, Card())
    words = f"{player.surname}: {cell_name(session.ruleset, player, card, read.key)}"
    fix = partial(_show, console, session, read.side, read.player, read.key)
    return Option(words, fix, read.text[:LONGEST_DETAIL])


def _pick_player(console: Console, session: Session, side: Side, pitching: bool) -> None:
    team = session.game.setup.teams[side]
    roster = Roster(session.ruleset, Club(team, session.game.cards[side]))
    players = [one for one in team.players if one.is_pitcher == pitching]
    pick_player(console, "Whose card?", roster, players, partial(_show, console, session, side), pitching)


def _show(console: Console, session: Session, side: Side, player_id: str, key: str = "") -> None:
    """With a key, straight to that cell and then back to the game."""

    def card() -> Card:
        known = session.game.cards[side].get(player_id, Card())
        for read in session.game.under_way:
            if isinstance(read, Read) and (read.side, read.player) == (side, player_id):
                known = known.learn(read.key, read.text)
        return known

    def save(new: Card) -> None:
        old = card().cells
        changes = {one: text for one, text in new.cells.items() if old.get(one) != text}
        for one, text in changes.items():
            session.amend(Read(side, player_id, one, text))
        if session.game.header.named[side]:
            Binder(session.ruleset, session.store, Club(team, {})).correct(player_id, changes)
        if key:
            console.notify(f"{player.surname}'s card now says {new.cells[key]}.")

    team = session.game.setup.teams[side]
    player = team.player(player_id)
    screen = CardScreen(console, session.ruleset, Holder(lambda: player, card, save, may_blank=False))
    if key:
        screen.edit(key)
    else:
        console.show(screen)
