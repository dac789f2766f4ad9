"""One turn as it unfolds, with the verbs that the cards and the booklet's entries are written in."""

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball.facts import Mark, Play
from pressbox_rules.baseball.plays import settle
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.games.strat_o_matic.rules import dice, injuries, ratings, results, running
from pressbox_rules.games.strat_o_matic.rules.cell_text import read_cell
from pressbox_rules.games.strat_o_matic.rules.shorthand import written
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

Man = tuple[Side, Player]


class Scene(Struct):
    """`state` stays as it was before the pitch. Bases name runners, and 0 the batter."""

    state: State
    table: Table
    infield_in: bool = False
    tested: Position = Position.UNKNOWN  # the fielder of an X chance
    marks: list[Mark] = []
    plays: list[Play] = []

    @property
    def two_out(self) -> bool:
        return self.state.outs == 2

    def runner(self, base: int) -> Man:
        return self.state.batting, self.state.player_on(base)

    def fielder(self, position: Position) -> Man:
        return self.state.fielding, ratings.fielder(self.state, position)

    def running(self, base: int) -> int:
        return ratings.running(self.state, self.table, base)

    def fielding(self, position: Position) -> int:
        return ratings.fielding(self.state, self.table, position)

    def odd(self, text: str) -> bool:
        return dice.odd(self.table, text)

    def beats_throw(self, start: int, to: int, bonus: int = 0) -> bool:
        return running.beats_throw(self.state, self.table, start, to, bonus)

    def sent(self, held: str, start: int, to: int, lead_in: str) -> bool:
        """`held` is the play, in shorthand, if he stays."""
        play = written(held, self.state.occupied, self.state.outs)
        return running.sent(self.state, self.table, play, start, to, lead_in)

    def worth(self, shorthand: str) -> float:
        """The batting team's chance of winning after that play."""
        return worth_after(self.state, written(shorthand, self.state.occupied, self.state.outs))

    def play(self, shorthand: str, words: str = "") -> None:
        """The words are dropped if the winning run comes in before the out or error that they tell of."""
        play, needed = written(shorthand, self.state.occupied, self.state.outs), self.state.runs_to_win
        kept = settle(self.state, play)
        cut_short = (
            needed and kept.runs >= needed and (kept.outs, kept.misplays) != (play.outs, play.misplays)
        )
        self.add(play, "" if cut_short else words)

    def card(self, text: str, words: str = "") -> None:
        """A result as a card would print it."""
        self.add(results.play_for(self.state, self.table, read_cell(text)[0][1], self.infield_in), words)

    def x_chart(self) -> None:
        self.add(results.x_chance(self.state, self.table, self.tested, self.infield_in))

    def no_play(self, headline: str, words: str = "") -> None:
        """The batter stays at the plate, and rolls again."""
        self.add(announce(headline, words))

    def add(self, play: Play, words: str = "") -> None:
        self.plays.append(play)
        self.tell(words)

    def tell(self, words: str) -> None:
        """More about the latest play."""
        if words:
            self.plays[-1] = replace(self.plays[-1], note=f"{self.plays[-1].note} {words}".strip())

    def injure(self, man: Man) -> None:
        self.marks += injuries.injure(*man)
        self.tell(f"{man[1].surname} is injured.")

    def eject(self, man: Man) -> None:
        self.marks += injuries.eject(*man)
        self.tell(f"{man[1].surname} is ejected.")
