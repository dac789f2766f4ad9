"""The parts of the pages that show a game, and the sheets that a manager opens over them."""

from functools import cached_property
from itertools import groupby

from pressbox.output.story import Story, story_of
from pressbox.play import matchup
from pressbox.play.commentary.telling import described
from pressbox.storage.game import Moment
from pressbox.web.changes import changes_for
from pressbox.web.pages import PARTS, Parts, macro
from pressbox.web.snapshot import Snapshot
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore, box_score
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.table.cards import Card

PRIVATE = ("ask", "team")
OF_FACTS = ("box", "plays")  # these need not be made again until there is a new fact


class GameParts:
    """Those of one snapshot. Each is made once, however many pages show it."""

    def __init__(self, snapshot: Snapshot, earlier: "GameParts | None" = None) -> None:
        self.snapshot, self.view, self.state = snapshot, snapshot.view, snapshot.view.state
        self._made: dict[tuple[str, Side | None], str] = {}
        if earlier and earlier.state is self.state:
            self._made = {key: html for key, html in earlier._made.items() if key[0] in OF_FACTS}

    def of(self, kind: str, side: Side | None) -> Parts:
        return {name: self._part(name, side if name in PRIVATE else None) for name in PARTS[kind]}

    def _part(self, name: str, side: Side | None) -> str:
        if (name, side) not in self._made:
            made = (
                macro("game_parts", name)(self) if side is None else macro("manager_parts", name)(self, side)
            )
            self._made[name, side] = str(made)
        return self._made[name, side]

    def card_sheet(self, viewer: Side, side: Side, player_id: str) -> str | None:
        """A manager may see his own cards, and that of the man whom he faces."""
        player = self.state.team(side).by_id.get(player_id)
        facing = self.state.batter if side is self.state.batting else self.state.pitcher
        if player is None or (side is not viewer and player is not facing):
            return None
        faces = self.snapshot.ruleset.card_faces(player, self._card(side, player))
        return str(macro("manager_parts", "card_sheet")(player, faces))

    def change_sheet(self, side: Side, name: str) -> str | None:
        change = changes_for(self.state, side).get(name)
        return str(macro("manager_parts", "change_sheet")(self, side, name, change)) if change else None

    def about(self, side: Side, player: Player, pitching: bool) -> str:
        """His hand, his real season and his ratings, in a line."""
        insight, card = self.snapshot.ruleset.insight.under(self.snapshot.rules), self._card(side, player)
        usual = next(iter(player.positions), Position.UNKNOWN)
        ratings = insight.pitcher(player, card) if pitching else insight.batter(player, card, usual)
        words = [
            matchup.THROWS.get(player.throws) if pitching else matchup.BATS.get(player.bats),
            matchup.season_words(self.state.team(side), player, pitching),
            *(f"{rating.heading} {rating.text}" for rating in ratings if rating.text),
        ]
        return " · ".join(filter(None, words))

    def _card(self, side: Side, player: Player) -> Card:
        return self.snapshot.cards[side].get(player.id, Card())

    @cached_property
    def facts(self) -> list[Fact]:
        return [moment.fact for moment in self.snapshot.moments]

    def box(self) -> BoxScore:
        return box_score(self.state.setup, self.facts)

    def story(self) -> Story:
        return story_of(self.state.setup, self.facts)

    @cached_property
    def last_told(self) -> str:
        """A quick opponent may begin the next play before this one has been read."""
        return next(filter(None, map(described, reversed(self.snapshot.moments))), "")

    def halves(self) -> list[tuple[str, list[tuple[Moment, str]]]]:
        """The play-by-play by half-innings, with the latest first."""
        told = [(moment, words) for moment in self.snapshot.moments[::-1] if (words := described(moment))]
        grouped = groupby(told, lambda line: narration.half_inning(line[0].before))
        return [(half, list(lines)) for half, lines in grouped]
