#!/usr/bin/env python3
"""Write Statis-Pro's house clutch-defence chart and sample teams, or measure how they play.

fit_statis_pro.py write
fit_statis_pro.py measure [GAMES]
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Play
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import statis_pro
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.rules import stamina
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.table.asks import Roll
from pressbox_rules.table.cards import Club
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import take_turn

FOLDER = Path(statis_pro.__file__).parent
CD4_FIRST_BASEMAN = (32, 16, 12)  # numbers for two out, one out and a single; the rest are doubles
A_GRADE_BETTER = (8, 0, -6)

# How many of the 64 numbers each kind of player has. The rest are outs.
BATTERS = {
    #          1b 2b 3b hr deep k  w hbp
    "slap":    (13, 5, 1, 1, 1, 9, 6, 1),
    "contact": (11, 6, 1, 2, 2, 10, 5, 1),
    "average": (9, 6, 0, 4, 2, 15, 5, 2),
    "slugger": (7, 6, 0, 7, 2, 20, 8, 1),
    "star":    (10, 6, 1, 5, 2, 13, 8, 2),
    "glove":   (9, 5, 0, 2, 2, 18, 4, 1),
}  # fmt: skip
PITCHERS = {
    #        1b bk k  w wp cd-c
    "2-9": (8, 1, 18, 4, 1, 1),
    "2-8": (9, 1, 16, 5, 1, 1),
    "2-7": (10, 1, 14, 5, 1, 1),
    "4-7": (10, 1, 13, 6, 1, 1),
    "2-6": (11, 1, 12, 6, 1, 2),
    "2-5": (11, 1, 11, 7, 1, 2),
}  # fmt: skip
# Name, kind, Cht, its numbers, OBR/STL, hit and run, Sac, arm, then each position with its CD and E.
# The first nine bat in that order. Pitchers: name, hand, PB, SR, RR, innings a start, innings in relief.
TEAMS = {
    "Canal City Barges": (
        """Remy Okafor|slap|LN|12/88|A/AA|2|AA|T3|CF 4 1, LF 4 +1
        Teo Vandermeer|contact|RN|--/--|B/B|1|BB||2B 3 2, SS 2 +2
        Gus Halloran|star|LP|13/87|C/C|1|DD|T5|RF 4 2
        Ike Brannock|slugger|RP|87/12|E/E|0|DD||1B 2 2
        Nico Salcedo|average|SN|--/--|C/D|0|CC||3B 3 4, 1B 2 +1
        Walt Pruitt|slugger|LP|12/88|D/E|0|DD||DH, 1B 1 4
        Jody Kessler|average|RN|88/11|C/C|0|DD|T2|LF 2 2
        Abe Lindqvist|glove|RN|--/--|E/E|0|CC|TA|C 4 1
        Sonny Maravich|glove|SN|--/--|B/B|1|AA||SS 5 3, 2B 4 +0
        Lou Tabor|glove|LN|12/88|E/E|0|CC|TC|C 2 2
        Kit Fennimore|slap|SN|--/--|A/A|1|BB|T3|CF 3 2, LF 3 +0, RF 3 +1
        Ossie Crane|glove|RN|--/--|B/C|1|BB||SS 3 4, 2B 3 +0, 3B 3 +1
        Dell Hartigan|average|RP|87/11|D/D|0|DD|T3|1B 3 3, RF 2 +1""",
        """Milo Stroud|L|2-7|14|5|5.6|2.0
        Ben Achterberg|R|2-8|15|5|6.1|2.0
        Cy Dunleavy|R|4-7|13|5|5.2|2.0
        Paco Irizarry|R|2-6|12|6|4.8|2.3
        Hal Whitlock|R|4-7|8|6|3.0|1.8
        Otis Renner|L|2-7|4|4|1.0|1.2
        Van Sorrell|R|2-6|5|5|1.5|1.4
        Ezra Malloy|R|2-8|3|3|1.0|1.0
        Jun Takeda|R|2-9|3|3|1.0|0.9""",
    ),
    "Prairie Junction Signals": (
        """Lonnie Abara|contact|RN|88/11|A/A|1|BB||SS 4 3
        Eli Prochaska|slap|LN|12/88|B/B|2|AA|T2|LF 3 1, CF 2 +1
        Marco Delacroix|star|SP|--/--|B/B|1|DD|T4|CF 4 2
        Boone Tillery|slugger|LP|14/86|D/E|0|DD||1B 4 1
        Russ Yamada|slugger|RP|86/12|E/E|0|DD|T2|DH, LF 1 4
        Clay Oduya|average|RP|--/--|C/C|0|DD|T4|RF 3 2
        Finn Gallardo|average|LN|11/88|C/D|0|CC||3B 4 3
        Hub Wexler|glove|RN|88/11|E/E|0|CC|TB|C 3 1
        Ari Castellan|glove|SN|--/--|B/C|1|AA||2B 4 2, SS 3 +2
        Ned Sokolov|glove|RN|--/--|D/E|0|BB|TB|C 3 2
        Tavi Moreau|slap|LN|12/88|A/AA|1|BB|T3|CF 3 2, LF 4 +0, RF 3 +0
        Wick Landry|glove|RN|--/--|C/C|1|BB||2B 3 3, 3B 3 +1, SS 2 +2
        Burl Hennessy|average|LP|13/88|D/E|0|DD||1B 2 3, 3B 1 +3""",
        """Sal Quintero|R|2-7|14|5|5.8|2.0
        Drew Falkner|L|2-8|15|5|5.9|2.0
        Amos Kirkby|R|4-7|13|5|5.3|2.0
        Lev Mirsky|L|2-5|11|6|4.6|2.4
        Roy Ballentine|R|4-7|8|6|3.0|1.9
        Chet Novak|R|2-7|4|4|1.0|1.2
        Dario Pell|L|2-6|5|5|1.5|1.3
        Sid Everhart|L|2-8|3|3|1.0|1.0
        Knox Adeyemi|R|2-9|3|3|1.0|1.0""",
    ),
}


def ranges(counts: dict[str, int], rest: str = "out") -> str:
    """Lay the counts along the 64 numbers, in order."""
    cells, used = [], 0
    for result, count in (counts | ({rest: 64 - sum(counts.values())} if rest else {})).items():
        if count:
            first, last = NUMBERS[used], NUMBERS[used + count - 1]
            cells.append(f"{result}: {first}" + f"-{last}" * (count > 1))
            used += count
    return "{" + ", ".join(cells) + "}"


def spray(hit: str, count: int, pulls_left: bool) -> dict[str, int]:
    """A third to each field, and what is over to the pull side first."""
    order = "789" if pulls_left else "987"
    return {hit + field: count // 3 + (order.index(field) < count % 3) for field in "789"}


def batter(line: str) -> list[str]:
    name, kind, cht, split, speed, hit_and_run, sac, arm, fielding = line.strip().split("|")
    singles, doubles, *rest = BATTERS[kind]
    (left, right), (obr, stl) = split.split("/"), speed.split("/")
    infield, pulls_left = 1 + (obr == "A"), cht[0] != "L"
    counts = {"1bf": infield} | spray("1b", singles - infield, pulls_left) | spray("2b", doubles, pulls_left)
    counts |= dict(zip(("3b8", "hr", "deep", "k", "w", "hbp"), rest, strict=True))
    positions = [entry.split() for entry in fielding.split(", ")]
    gloves = [entry for entry in positions if entry[0] != "DH"]
    return [
        f"name: {name}",
        f"bats: {cht[0]}",
        f"positions: [{', '.join(entry[0] for entry in positions)}]",
        "card:",
        f"  bat: {ranges(counts)}",
        f"  bd: {ranges({'2b': doubles, 'hr': 2 * counts['hr']}, rest='')}",
        f"  cht: {cht}",
        f"  vs: {{left: {left}, right: {right}}}",
        *(f"  {key}: {grade}" for key, grade in (("obr", obr), ("stl", stl), ("sac", sac))),
        f"  hit and run: {hit_and_run}",
        *[f"  {'outfield' if arm[1:].isdigit() else 'catcher'} arm: {arm}"] * bool(arm),
        f"  cd: {{{', '.join(f'{position}: {cd}' for position, cd, _ in gloves)}}}",
        f"  e: {{{', '.join(f'{position}: {e}' for position, _, e in gloves)}}}",
    ]


def pitcher(line: str) -> list[str]:
    name, hand, pb, sr, rr, start_innings, relief_innings = line.strip().split("|")
    singles, *rest = PITCHERS[pb]
    counts = {"1bf": 1} | spray("1b", singles - 1, hand == "L")
    counts |= dict(zip(("bk", "k", "w", "wp", "cd-c"), rest, strict=True))
    hits = {"1b": 6, "2b": 1} if int(sr) > 10 else {"1b": 3}
    return [
        f"name: {name}",
        f"throws: {hand}",
        "positions: [P]",
        "card:",
        f"  pitch: {ranges(counts)}",
        f"  bat: {ranges(hits | {'k': 32 - sum(hits.values()), 'w': 1})}",
        *(f"  {key}: {grade}" for key, grade in (("pb", pb), ("sr", sr), ("rr", rr))),
        f"  ip: {{start: {start_innings}, relief: {relief_innings}}}",
        *("  obr: E", "  stl: E", "  cd: {P: 3}", "  e: {P: 3}"),
    ]


def write_team(name: str, batters: list[str], pitchers: list[str]) -> None:
    lines = ["# A made-up team with made-up cards.", "version: 1", "ruleset: statis-pro", f"name: {name}"]
    lines += [
        f"short: {name.split()[-1]}",
        "origin: house",
        f"pitcher: {pitchers[0].split('|')[0]}",
        f"rotation: [{', '.join(line.strip().split('|')[0] for line in pitchers[:4])}]",
        "lineup:",
    ]
    lines += [f"  {line.strip().split('|')[0]}: {line.split('|')[-1][:2].strip()}" for line in batters[:9]]
    lines.append("players:")
    for first, *rest in (*map(batter, batters), *map(pitcher, pitchers)):
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    (FOLDER / "teams" / f"{name.lower().replace(' ', '-')}.yaml").write_text("\n".join(lines) + "\n")


def write_clutch_defence() -> None:
    lines = [
        "# Where each range ends; past the last is a double. docs/statis-pro.md gives the method.",
        *("version: 1", "title: Clutch defence", "columns: [two out, one out, single]"),
        *('rulebook: [["*", 1B CD4]]', "rows:"),
    ]
    for position in ("P", "1B", "2B", "3B", "SS", "LF", "CF", "RF"):
        for grade in range(1, 6):
            two, one, single = (
                n + (grade - 4) * step for n, step in zip(CD4_FIRST_BASEMAN, A_GRADE_BETTER, strict=True)
            )
            ends = (two // 4 if position.endswith("F") else two, two + one, two + one + single)
            lines.append(f"  {position} CD{grade}: [{', '.join(f'to {NUMBERS[end - 1]}' for end in ends)}]")
    (FOLDER / "charts" / "clutch-defence.yaml").write_text("\n".join(lines) + "\n")


class Plain:
    """Makes no call, and sends a runner who is at least three times as likely safe as out."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance

    def call(self, offered):
        return None

    def answer(self, question):
        if isinstance(question, Roll):
            return question.by_faces([self.chance.choice(die.faces) for die in question.dice])
        if question.details[-1:] and question.details[-1].endswith("% out"):
            safe, out = (int(part.partition("%")[0]) for part in question.details[-1].split(","))
            return question.pick(int(safe >= 3 * out))
        return question.pick(0)


def play_game(clubs: list[Club], answers: Plain):
    """A tired pitcher gives way to one of the five in the bullpen, at random."""
    setup, facts = Setup((clubs[0].team, clubs[1].team)), []
    state = start(setup)
    while not state.over:
        table = Table(answers, (clubs[0].cards, clubs[1].cards), RULESET.charts, history=facts)
        bullpen = [one for one in state.team(state.fielding).players[-5:] if one.id not in state.defence.used]
        if bullpen and any("Tired" in note for note in stamina.notes(state, table)):
            turn = substitutions.relieve(state, answers.chance.choice(bullpen).id)
        else:
            turn = take_turn(RULESET, state, table)
        state = fold(state, turn)
        facts += turn
    return setup, facts


def measure(title: str, clubs: list[Club], games: int) -> None:
    answers, events, sums, began = Plain(random.Random(1)), Counter(), Counter(), time.process_time()
    for _ in range(games):
        setup, facts = play_game(clubs, answers)
        plays = [fact for fact in facts if isinstance(fact, Play)]
        events.update(play.event for play in plays)
        sums.update(runs=sum(play.runs for play in plays), errors=sum(len(play.misplays) for play in plays))
        for team in box_score(setup, facts).teams:
            sums.update(at_bats=sum(line.at_bats for line in team.batting), hits=team.hits)
    appearances = sum(events[event] for event in PLATE_APPEARANCES)
    rates = ", ".join(
        f"{event} {events[event] / appearances:.3f}" for event in ("home_run", "walk", "strikeout")
    )
    print(
        f"{title}: average {sums['hits'] / sums['at_bats']:.3f}, runs {sums['runs'] / games / 2:.2f}, "
        f"errors {sums['errors'] / games / 2:.2f}, {rates} ({time.process_time() - began:.0f} s)"
    )


def main(command: str, games: str = "1000") -> None:
    if command == "write":
        write_clutch_defence()
        for name, (batters, pitchers) in TEAMS.items():
            write_team(name, batters.splitlines(), pitchers.splitlines())
        return
    clubs = sample_clubs(RULESET)
    measure("Sample teams", clubs, int(games))
    hands = ({one.id: RULESET.stand_in(one, RULESET.charts) for one in club.team.players} for club in clubs)
    measure(
        "Stand-in cards", [Club(club.team, hand) for club, hand in zip(clubs, hands, strict=True)], int(games)
    )


if __name__ == "__main__":
    if sys.argv[1:2] not in (["write"], ["measure"]):
        raise SystemExit(__doc__)
    main(*sys.argv[1:3])
