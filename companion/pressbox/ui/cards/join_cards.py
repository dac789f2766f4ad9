"""Putting cards on their real teams by touch, and saying which player a card is when two fit."""

from collections.abc import Sequence
from functools import partial

from pressbox.teams import majors
from pressbox.teams.cards.joining import Join, Joining, Standing
from pressbox.teams.cards.real_players import RealPlayer
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.card import about
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.ui.new_game.pick_team import Search
from pressbox.wording import counted
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

# In the order that cards are listed.
WORDS = {
    Standing.OPEN: "tap to say who he is",
    Standing.DIFFERENT: "differs on the {}",
    Standing.NEW: "joins the {}",
    Standing.JOINED: "on the {}",
    Standing.UNKNOWN: "tap to find his team",
}
MOST_DIFFERENCES = 3
HOW_TO_PLAY = "Play with My printed cards."


def standing_words(joining: Joining, join: Join) -> str:
    return WORDS[joining.standing(join)].format(_team_of(join.real) if join.real else "")


def _team_of(real: RealPlayer) -> str:
    return f"{real.entry.year} {real.entry.short}"


def join_cards(console: Console, ruleset: Ruleset, club: Club) -> None:
    joining = Joining(ruleset, [club])
    console.show(JoinCards(console, "Join real teams", joining, joining.joins))


class JoinCards(Screen):
    """One key joins all that are sure. A tap on a card chooses its player."""

    adapts = True

    def __init__(self, console: Console, title: str, joining: Joining, joins: Sequence[Join]) -> None:
        super().__init__(console)
        self.title, self.joining = title, joining
        self.joins = sorted(joins, key=lambda join: list(WORDS).index(joining.standing(join)))

    def draw(self, canvas: Canvas, room: Box) -> None:
        ready = self.joining.ready()
        go = Option(f"Join {counted(len(ready), 'card')}", partial(self._join, ready), fill=theme.GOLD)
        done = Option("Done", self.console.back, fill=theme.GOLD)
        options = [self._option(join) for join in self.joins]
        empty = "These are blank cards or Pressbox's own, so none can join."
        self.draw_list(canvas, room, self.title, options, go if ready else done, empty=empty)

    def _option(self, join: Join) -> Option:
        waits = self.joining.standing(join) in (Standing.OPEN, Standing.DIFFERENT)
        name, detail = join.caption.player.name, standing_words(self.joining, join)
        return Option(name, partial(self._ask_who, join), detail, fill=theme.GREEN if waits else theme.KEY)

    def _ask_who(self, join: Join) -> None:
        name = join.caption.player.name
        fitting = join.fitting or self.joining.finder.in_any_season(name)
        options = [self._candidate(join, real) for real in fitting]
        options.append(Option("Someone else", partial(self._search, join), "search for his team"))
        if join.real and self.joining.standing(join) is Standing.JOINED:
            options.append(Option("Take him off", partial(self.joining.undo, join), _team_of(join.real)))
        self.console.pick(f"Who is {name}?", options)

    def _candidate(self, join: Join, real: RealPlayer) -> Option:
        detail = f"{_team_of(real)}, {about(real.player)}"
        return Option(real.player.name, partial(self._choose, join, real), detail, name=real.id)

    def _search(self, join: Join) -> None:
        def show_players(entry: majors.Entry) -> None:
            self.console.leave(search)
            players = sorted(majors.load_team(entry.id).team.players, key=lambda one: one.surname)
            options = [self._candidate(join, RealPlayer(entry, one)) for one in players]
            self.console.pick(f"Who is {join.caption.player.name}?", options)

        search = Search(self.console, show_players)
        self.console.show(search)

    def _choose(self, join: Join, real: RealPlayer) -> None:
        join.real = real
        if not (differences := self.joining.differences(join)):
            self._join([join])
            return
        lines = [f"Pressbox already knows a card for {real.player.name}.", *differences[:MOST_DIFFERENCES]]
        if more := len(differences[MOST_DIFFERENCES:]):
            lines.append(f"And {more} more.")
        go = Option("Use this card", partial(self._join, [join]))
        self.console.tell("Change his card?", "\n".join(lines), go)

    def _join(self, joins: Sequence[Join]) -> None:
        self.joining.carry_out(joins)
        self.console.notify(f"{counted(len(joins), 'card')} joined. {HOW_TO_PLAY}")
