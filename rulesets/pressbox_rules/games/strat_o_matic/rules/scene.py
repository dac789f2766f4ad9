"""One turn as it unfolds, with the verbs that the cards and the booklet's entries are written in."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball.facts import Mark, Play
from pressbox_rules.baseball.plays import settle
from pressbox_rules.baseball.running import fielder, wins_the_game
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.strat_o_matic.rules import dice, extra_bases, injuries, ratings, results, x_chances
from pressbox_rules.games.strat_o_matic.rules.cell_text import read_result
from pressbox_rules.games.strat_o_matic.rules.shorthand import written
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce


class Man(NamedTuple):
    side: Side
    player: Player


class Scene(Struct):
    """`state` stays as it was before the pitch. Bases name runners, and 0 the batter."""

    state: State
    table: Table
    infield_in: bool = False
    play_behind: bool = False  # the man on first is not held
    without_a_lead: tuple[int, ...] = ()  # the runners who meant to steal, and have stayed
    tested: Position = Position.UNKNOWN  # the fielder of an X chance
    marks: list[Mark] = []
    plays: list[Play] = []

    @property
    def two_out(self) -> bool:
        return self.state.outs == 2

    def runner(self, base: int) -> Man:
        return Man(self.state.batting, self.state.player_on(base))

    def fielder(self, position: Position) -> Man:
        return Man(self.state.fielding, fielder(self.state, position))

    def running(self, base: int) -> int:
        return ratings.running(self.state, self.table, base)

    def fielding(self, position: Position) -> int:
        return ratings.fielding(self.state, self.table, position)

    def standing(self) -> ratings.Standing:
        """That of the team in the field."""
        return ratings.standing(self.state, self.table, self.state.fielding)

    def pitchers_rating(self, key: str) -> int:
        return int(ratings.rating(self.table, self.state.fielding, self.state.pitcher, key))

    def fielder_check(self) -> str:
        """A, B or C for the tested fielder (page 1). There is no roll when every face gives the same."""
        rating, chart = str(self.fielding(self.tested)), self.table.charts["fielder-check"]
        text = f"Fielder check for {self.fielder(self.tested).player.surname}, {self.tested.short}-{rating}"
        settled = len({chart.cell(rating, row).text for row in chart.form.rows}) == 1
        return self.table.look_up("fielder-check", rating, 1 if settled else dice.d20(self.table, text))

    def outfielder(self) -> Position:
        row = dice.d20(self.table, "Which outfielder?")
        return Position.named(self.table.look_up("outfielder-assignment", "fielder", row))

    def tops(self, position: Position, what: str, ties: bool = False) -> bool:
        """Whether a d6 is above his fielding, or equal to it with `ties`. A sure thing is not rolled for."""
        needed = self.fielding(position) + (0 if ties else 1)
        text = f"{what} on {needed} or more" if needed < 6 else f"{what} on {needed}"
        return needed == 1 or dice.d6(self.table, text) >= needed

    def odd(self, text: str) -> bool:
        return dice.d6(self.table, text) % 2 == 1

    def beats_throw(self, start: int, to: int, bonus: int = 0) -> bool:
        return extra_bases.beats_throw(self.state, self.table, start, to, bonus)

    def sent(self, held: str, start: int, to: int, lead_in: str) -> bool:
        """`held` is the play, in shorthand, if he stays."""
        return extra_bases.sent(self.state, self.table, self.written(held), start, to, lead_in)

    def written(self, shorthand: str) -> Play:
        return written(shorthand, self.state.occupied, self.state.outs)

    def play(self, shorthand: str, words: str = "") -> None:
        """The words are dropped if the winning run comes in before the out or error that they tell of."""
        play = self.written(shorthand)
        kept = settle(self.state, play)
        if wins_the_game(self.state, kept) and (kept.outs, kept.misplays) != (play.outs, play.misplays):
            words = ""
        self.add(play, words)

    def card(self, text: str) -> None:
        """Play a result that is written as a card would print it."""
        self.add(results.play_for(self.state, self.table, read_result(text), self.infield_in))

    def x_chart(self, news: str = "") -> None:
        self.add(x_chances.x_chance(self.state, self.table, self.tested, self.infield_in, news))

    def no_play(self, headline: str, words: str = "") -> None:
        """The batter stays at the plate, and rolls again."""
        self.add(announce(headline, words))

    def add(self, play: Play, words: str = "") -> None:
        self.plays.append(play)
        if words:
            self.tell(words)

    def tell(self, words: str) -> None:
        """Say more about the latest play."""
        self.plays[-1] = replace(self.plays[-1], note=f"{self.plays[-1].note} {words}".strip())

    def injure(self, man: Man) -> None:
        self.marks += injuries.injure(*man)
        self.tell(f"{man.player.surname} is injured.")

    def eject(self, man: Man) -> None:
        self.marks += injuries.eject(*man)
        self.tell(f"{man.player.surname} is ejected.")
