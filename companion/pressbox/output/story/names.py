"""What to call players and teams in a sentence."""

from dataclasses import dataclass

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import SIDES, Player, Side

PLURAL_ENDINGS = ("s", "sox", "men")
# Places that only look plural, such as St. Louis and Columbus.
SINGULAR_ENDINGS = ("is", "us", "ss", "texas", "angeles", "dallas", "orleans", "vegas", "kansas", "moines")
SINGULAR_VERBS = {"are": "is", "have": "has", "go": "goes", "rally": "rallies", "stretch": "stretches"}
UNNAMED = ("Visitors", "Hosts")  # for a team that plays itself


@dataclass(frozen=True)
class TeamName:
    """`The Reds lead`, but `Boston leads`."""

    bare: str

    @property
    def plural(self) -> bool:
        name = self.bare.casefold()
        return name.endswith(PLURAL_ENDINGS) and not name.endswith(SINGULAR_ENDINGS)

    def __str__(self) -> str:
        needs_no_article = self.bare.casefold().startswith("the ") or "'s " in self.bare
        return f"the {self.bare}" if self.plural and not needs_no_article else self.bare

    def does(self, action: str) -> str:
        """`action` begins with a plural verb, as in `take the lead`."""
        return f"{self} {self._agreeing(action)}"

    def briefly(self, action: str) -> str:
        """With no article, as in a headline."""
        return f"{self.bare} {self._agreeing(action)}"

    def _agreeing(self, action: str) -> str:
        if self.plural:
            return action
        verb, space, rest = action.partition(" ")
        return SINGULAR_VERBS.get(verb, f"{verb}s") + space + rest


def team_name(state: State, side: Side) -> TeamName:
    """The shortest name that tells it from the other team."""
    team, other = state.team(side), state.team(side.other)
    if team.nickname != other.nickname:
        return TeamName(team.nickname)
    return TeamName(team.name if team.name != other.name else UNNAMED[side])


def surname(state: State, player: Player) -> str:
    """His whole name, if someone else with that surname has played."""
    played = (state.team(side).by_id[one] for side in SIDES for one in state.dugouts[side].used)
    shared = any(one.surname == player.surname and one.name != player.name for one in played)
    return player.name if shared and player.surname in player.name else player.surname


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"
