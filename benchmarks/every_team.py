"""Makes every bundled team's cards in every ruleset, checks them, and plays a game with them."""

import argparse
import sys

from pressbox.teams import find, majors
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.ruleset import Ruleset


def check(ruleset: Ruleset, team_id: str, known: set[tuple[str, str]], simulator: Simulator) -> None:
    club = find.real_club(ruleset, team_id)
    lineups.check(club.team)
    for player in club.team.players:
        card = club.cards[player.id]
        for key, text in card.cells.items() - known:
            if ruleset.cell_forms[key].parse(text) != text:
                raise RulesError(f"{player.name}'s {key} is not spelt as Pressbox keeps it.")
            known.add((key, text))
        for flaw in ruleset.sheets.flaws(card.cells):
            raise RulesError(f"{player.name}: {flaw}")
    simulator.play(Setup((club.team, club.team), info=ruleset.park(None)), (club.cards, club.cards))
    if simulator.stood_in:
        raise RulesError(f"The card of {simulator.stood_in.pop()} lacks a cell.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", action="append", choices=ruleset_ids())
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth team")
    arguments = parser.parse_args()
    teams = [team for year in majors.years() for team in majors.team_ids(year)][:: arguments.every]
    faults = 0
    for ruleset in map(find_ruleset, arguments.ruleset or ruleset_ids()):
        simulator, known, before = Simulator(ruleset, ruleset.level("advanced"), 1), set(), faults
        for team in teams:
            try:
                check(ruleset, team, known, simulator)
            except RulesError as error:
                print(f"{ruleset.name}, {team}: {error}")
                faults += 1
        print(f"{ruleset.name}: {len(teams) - faults + before} of {len(teams)} teams are sound.", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
