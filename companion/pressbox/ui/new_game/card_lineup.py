"""Building the starting lineups by showing cards to the camera. An unmarked one is known by its name."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pressbox.devices.card_reader import Backlog
from pressbox.devices.events import Laid, Shown, Wanted
from pressbox.output.print.marker_codes import Code
from pressbox.play import card_lineup
from pressbox.play.cues import Cue
from pressbox.play.shown_cards import piece_codes, player_named, read_code
from pressbox.teams import find
from pressbox.teams.recent import ClubChoices
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.batting_order import MOUND, BattingOrder
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Box, Canvas, Option, TeamKey, icons, sets, theme
from pressbox_rules.baseball.teams import Lineup, Player, Side, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

NOT_KNOWN = "That name could not be read, or is on no team of yours. Scan a new card in Teams and cards."


class CardLineup(Screen):
    """`teams` gives the two as they now stand. `pick` is also told whether this is the first card of all."""

    adapts = True

    def __init__(
        self,
        console: Console,
        ruleset: Ruleset,
        teams: Callable[[], Sequence[Club]],
        pick: Callable[[Side, Club, bool], None],
        change: Callable[[Side, Lineup], None],
        start: Callable[[], None],
    ) -> None:
        super().__init__(console)
        self.ruleset, self._teams = ruleset, teams
        self._pick, self._change, self._start = pick, change, start
        self.side = Side.AWAY
        self.shown: tuple[list[Player], list[Player]] = ([], [])
        self._usual: dict[Side, Team] = {}  # each as it stood before its first card
        self._side_chosen = False
        self._names = Backlog[str | None](console.devices.card_reader)

    def wants(self, for_the_game: Wanted) -> Wanted:
        return Wanted(cards=True, not_yet=frozenset(piece_codes(self.ruleset)))

    def see(self, shown: Shown) -> None:
        heard = Cue.LOOK
        try:
            for number in shown.codes:
                self._add(read_code(number, self.ruleset))
            heard = Cue.TAKEN
        finally:
            self.console.sound(heard)

    def lay(self, laid: Laid) -> None:
        if laid.is_unmarked_and_new:
            self._names.add(laid, self.console.devices.card_reader.known_name, list(self._codes()))

    def tick(self) -> bool:
        if self._names.has_news:
            self.console.perform(self._see_named)
        return False

    def close(self) -> None:
        self._names.clear()

    def _see_named(self) -> None:
        codes = self._codes().get(self._names.pop()[1].result() or "")
        if not codes:
            self.console.sound(Cue.LOOK)
            raise RulesError(NOT_KNOWN)
        self.see(Shown((codes[0],)))

    def _codes(self) -> dict[str, list[int]]:
        """Of two with one name, the man on the team that is being lined up comes first."""
        here, other = (self._teams()[side].team for side in (self.side, self.side.other))
        return card_lineup.codes_by_name(self.ruleset, (here, other, *self._teams_with_cards))

    @cached_property
    def _teams_with_cards(self) -> list[Team]:
        return card_lineup.teams_with_cards(self.ruleset, self.console.store)

    def _add(self, code: Code) -> None:
        self.side = side = self._side_for(code)
        self._side_chosen = False
        team = self._teams()[side].team
        player, shown = player_named(code, self.ruleset, team), self.shown[side]
        if player in shown:
            raise RulesError(f"{player.name} is already in the lineup.")
        if not player.is_pitcher and card_lineup.is_full(team, shown):
            raise RulesError(f"There is no room for {player.name}. Undo takes out the last card.")
        self._line_up(side, [*shown, player])

    def _side_for(self, code: Code) -> Side:
        """A card of neither team picks a team, but not in the middle of a lineup: that is a stray."""
        here, teams = self.side, self._teams()
        for side in (here,) if self._side_chosen and not self.shown[here] else (here, here.other):
            if code.is_for(self.ruleset.id, teams[side].team.id):
                return side
        done = card_lineup.is_full(teams[here].team, self.shown[here])
        side = here.other if done else here
        if self.shown[side]:
            raise RulesError(f"That card is not from {teams[here].team.name}.")
        self._pick(side, self._club_of(code), not any(self.shown))
        if self.shown[side.other]:  # picking a home team may have reset the visitors' lineup
            self._line_up(side.other, self.shown[side.other])
        return side

    def _club_of(self, code: Code) -> Club:
        """A real team comes with mixed printed and Pressbox cards, if that was the player's choice for it."""
        club = card_lineup.club_of(code, self.ruleset)
        real = find.real_id(club.team.id)
        usual = ClubChoices(self.ruleset, self.console.notify).real(real) if real else club
        return usual if usual.team.id == club.team.id else club

    def _line_up(self, side: Side, shown: list[Player]) -> None:
        if not self.shown[side]:
            self._usual[side] = self._teams()[side].team
        usual = self._usual[side]
        self._change(side, card_lineup.lineup_from(usual, shown) if shown else usual.lineup)
        self.shown[side][:] = shown

    def draw(self, canvas: Canvas, room: Box) -> None:
        club, shown = self._teams()[self.side], self.shown[self.side]
        team, lineup = club.team, club.team.lineup
        tabs = [
            TeamKey(
                words, sets(self, side=side, _side_chosen=True), chosen=side is self.side, team=its.team.name
            )
            for side, words, its in zip(Side, ("Visitors", "Home"), self._teams(), strict=True)
        ]
        undo = Option(
            "Undo", partial(self._line_up, self.side, shown[:-1]) if shown else None, icon=icons.UNDO
        )
        title = (
            f"{team.name}: {self._next_card()}" if shown else "Show the camera each card, in batting order"
        )
        start = Option("Play ball", self._start, fill=theme.GOLD)
        body = self.frame(canvas, room, title, *tabs, undo, start, team=team.name)
        by_slot = {MOUND: lineup.pitcher} | {slot: spot.player for slot, spot in enumerate(lineup.order, 1)}
        tags = {slot: "shown" for slot, player in by_slot.items() if team.player(player) in shown}
        BattingOrder(Roster(self.ruleset, club), lineup.order, lineup.pitcher, tags).draw(canvas, body, self)

    def _next_card(self) -> str:
        team, shown = self._teams()[self.side].team, self.shown[self.side]
        if not card_lineup.is_full(team, shown):
            return f"show batter {len(card_lineup.batters_among(team, shown)) + 1}"
        return "ready" if card_lineup.starter_among(shown) else "show the pitcher"
