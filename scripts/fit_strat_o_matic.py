#!/usr/bin/env python3
"""Make Strat-O-Matic's house X charts, stand-in cards and sample teams, or measure how they play.

fit_strat_o_matic.py write
fit_strat_o_matic.py measure [GAMES]
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "rulesets/pressbox_rules/games/strat_o_matic"
POSITIONS = ["p", "c", "1b", "2b", "3b", "ss", "lf", "cf", "rf"]

# The AL and NL of 1983, for each plate appearance (SABR's Lahman database).
LEAGUE = {"1B": 0.1659, "2B": 0.0402, "3B": 0.0064, "HR": 0.0206, "BB": 0.0842 - 0.0086, "HBP": 0.0045}
LEAGUE["SO"] = 0.1352
# Faces of the d20 for ratings 1 to 5. A 3 errs on a tenth of 30 chances in 216: 1983's rate of reaching so.
X_HITS, X_ERRORS = (0, 2, 4, 4, 4), (1, 1, 2, 4, 7)
# The 30 X chances, at rows that are worth as many of the 36 throws.
X_CELLS = {
    (4, 7): "ss", (6, 12): "ss", (5, 7): "2b", (6, 10): "3b", (4, 4): "c", (5, 10): "cf",
    (6, 3): "1b", (5, 11): "lf", (4, 3): "rf", (6, 11): "p",
}  # fmt: skip
WAYS = {row: 6 - abs(row - 7) for row in range(2, 13)}
HITS = {
    "HR": ["HOMERUN"],
    "3B": ["TRIPLE"],
    "2B": ["DOUBLE**", "DOUBLE"],
    "1B": ["SINGLE**", "SINGLE*", "SINGLE"],
}
OUTS = [
    "groundball (ss) A", "flyball (cf) B", "groundball (2b) B", "flyball (lf) B", "popout (1b)",
    "groundball (3b) A", "flyball (rf) C", "groundball (1b) C", "lineout (2b)", "groundball (2b) A++",
    "flyball (rf) B?", "groundball (p) B", "popout (ss)", "flyball (cf) A", "foulout (c)", "flyball (lf) C",
]  # fmt: skip

# Name, bats, position, fielding, running, stealing, then contact, power and eye against the league's.
BATTERS = {
    "Copper Ridge Miners": """
        Eli Navarre L CF 2 16 AA 1.2 0.4 1.2; Sonny Brisco R 2B 2 14 B 1.1 0.5 1.0;
        Walt Okafor L RF 3 13 C 1.2 1.6 1.3; Gus Halloran R 1B 4 9 E 0.9 2.4 1.4;
        Ray Tamura R 3B 3 11 D 1.0 1.4 0.9; Lem Pruitt L DH 4 10 E 1.0 1.5 1.0;
        Nico Salcedo S LF 3 14 B 1.0 0.8 0.8; Otis Kemper R C 2 8 E 0.8 0.9 0.8;
        Jory Vance R SS 1 15 A 0.8 0.2 0.7; Abe Lindqvist R C 3 8 E 0.8 0.6 0.7;
        Milo Farrow S SS 3 14 B 0.8 0.3 0.8; Duke Arrieta L 1B 4 9 E 0.9 1.3 1.0;
        Kit Solano R CF 2 17 A 0.8 0.3 0.7; Ned Purcell R 3B 3 11 D 0.9 0.7 0.9""",
    "Lakeport Gulls": """
        Teo Marchetti S SS 2 17 AA 1.1 0.3 1.3; Cy Whitlock L LF 3 14 B 1.3 0.6 1.0;
        Ike Delacroix R CF 2 15 A 1.1 1.8 1.1; Boone Rasmussen L 1B 3 10 E 1.0 2.1 1.5;
        Hal Yoshida R DH 5 9 E 0.9 1.7 0.9; Vic Amador R RF 3 12 C 1.0 1.2 0.8;
        Russ Tolliver R 3B 2 11 D 0.9 1.0 0.9; Sal Brannigan L C 3 9 E 0.9 0.8 0.9;
        Perry Quill R 2B 3 13 C 0.9 0.2 0.7; Mack Dubois R C 2 8 E 0.7 0.6 0.7;
        Zeke Harlan S 2B 2 14 B 0.8 0.2 0.9; Lou Castellan L RF 4 11 D 1.0 1.1 0.9;
        Finn Ortega R LF 3 16 A 0.8 0.4 0.7; Bud Sorrel R 1B 4 9 E 0.8 1.4 0.8""",
}
# Name, throws, fielding, POW, then hits, walks and strikeouts against the league's.
PITCHERS = {
    "Copper Ridge Miners": """
        Amos Redfern R 2 7 0.95 0.9 1.3; Lyle Costigan L 3 6 1.05 1.1 1.0;
        Pete Zamora R 4 6 1.2 1.0 0.8; Hoyt Bellamy R 3 3 1.1 1.1 0.9;
        Curt Ishida L 2 2 1.0 1.2 1.1; Stan Merriweather R 3 2 1.1 0.9 0.9;
        Jed Kowalik R 3 1 0.7 1.0 1.7""",
    "Lakeport Gulls": """
        Gil Thackeray L 3 7 1.0 0.8 1.1; Rolf Medina R 2 6 1.0 1.3 1.4;
        Ward Ellery R 3 5 1.2 0.9 0.7; Chet Novak R 4 3 1.15 1.0 0.9;
        Manny Oakes L 3 2 1.0 1.2 1.2; Dell Prentiss R 2 2 1.05 1.0 1.0;
        Rex Aldana R 3 1 0.75 0.9 1.6""",
}


def x_column(position: str, rating: int) -> list[str]:
    """Hits at the low numbers, then errors, then outs. Better fielders get the better outs."""
    hits, errors = X_HITS[rating - 1], X_ERRORS[rating - 1]
    misplays = ["one-base error", "two-base error", "one-base error"]
    if position == "c":
        safe, outs = ["passed ball", "SINGLE*"], ["foulout", "popout", "groundball C"]
    elif position in POSITIONS[6:]:
        safe, outs = ["DOUBLE**", "SINGLE**", "DOUBLE***", "TRIPLE"], ["flyball C", "flyball B", "flyball A"]
        misplays = ["two-base error", "one-base error", "three-base error", "one-base error"]
    else:
        safe, outs = ["SINGLE*", "SINGLE**"], ["groundball A", "groundball B", "groundball C"]
    left, worst = 20 - hits - errors, rating
    best = round((left - worst) * (0.9 - 0.15 * rating))
    column = sorted((safe * 4)[:hits], key=safe.index) + (misplays * 3)[:errors]
    return column + [outs[2]] * worst + [outs[1]] * (left - worst - best) + [outs[0]] * best


def x_rate(what: str) -> float:
    """Of one kind of hit, for each plate appearance, against a field of 3s."""
    faces = (
        WAYS[row]
        for (_, row), at in X_CELLS.items()
        for text in x_column(at, 3)
        if text.rstrip("*") in HITS.get(what, ())
    )
    return sum(faces) / 20 / 216


def card(columns: range, scale: dict[str, float], seed: str) -> dict[tuple[int, int], str]:
    """Half of the league's rates times the player's own factors, less what the X chances allow."""
    chance, pitching = random.Random(seed), columns[0] == 4
    owed = {what: 216 * (rate / 2 * scale.get(what, 1) - x_rate(what) / 2) for what, rate in LEAGUE.items()}
    cells = {place: x_text(position) for place, position in X_CELLS.items() if pitching}
    if not pitching:
        cells[columns[0], 12] = "flyball (lf) B plus injury"
        cells[columns[1], 12] = "lineout (ss) into as many outs as possible"
    free = [(column, row) for column in columns for row in WAYS if (column, row) not in cells]
    chance.shuffle(free)
    free.sort(key=lambda place: -WAYS[place[1]] + chance.uniform(-1.5, 1.5))
    for what, text in {"HBP": "HBP", "BB": "WALK", "SO": "strikeout"}.items():
        left = round(owed[what])
        for place in list(free):
            if WAYS[place[1]] <= left:
                left -= WAYS[place[1]]
                cells[place] = text
                free.remove(place)
    for what, texts in HITS.items():
        left, turn = owed[what], 0
        while left > 0.05:
            # The smallest cell that holds the rest, split if it must be; else the largest.
            place = min(free, key=lambda place: (WAYS[place[1]] < left, abs(WAYS[place[1]] - left)))
            faces, text = min(round(20 * left / WAYS[place[1]]), 20), texts[turn % len(texts)]
            if not faces:
                break
            other = "lineout (ss)" if what == "1B" else "flyball (cf) B"
            cells[place] = text if faces == 20 else f"{text} {span(1, faces)} {other} {span(faces + 1, 20)}"
            free.remove(place)
            left, turn = (left - WAYS[place[1]], turn + 1)
    outs = [text.replace("++", "") if pitching else text for text in OUTS]
    return dict(sorted((cells | {place: outs[n % len(outs)] for n, place in enumerate(free)}).items()))


def span(low: int, high: int) -> str:
    return f"{low}-{high}" if high > low else str(low)


def x_text(position: str) -> str:
    if position == "c":
        return "CATCHER'S CARD X"
    return f"{'FLYBALL' if position in POSITIONS[6:] else 'GROUNDBALL'} ({position}) X"


def batter(contact: float, power: float, eye: float, whiffs: float, seed: str) -> dict[tuple[int, int], str]:
    scale = {"1B": contact, "2B": (contact + power) / 2, "HR": power, "BB": eye, "SO": whiffs, "HBP": 2}
    return card(range(1, 4), scale, seed)


def pitcher(hits: float, walks: float, whiffs: float, seed: str) -> dict[tuple[int, int], str]:
    return card(range(4, 7), dict.fromkeys(HITS, hits) | {"BB": walks, "SO": whiffs, "HBP": 0}, seed)


def chart(name: str, comment: str, title: str, columns: dict[str, list[str]], rows: range) -> None:
    lines = [f"# {comment}", "version: 1", f"title: {title}", f"columns: [{', '.join(columns)}]", "rows:"]
    for row, cells in zip(rows, zip(*columns.values(), strict=True), strict=True):
        lines.append(f"  {row}: [{', '.join(map(quoted, cells))}]")
    (FOLDER / "charts" / f"{name}.yaml").write_text("\n".join(lines) + "\n")


def quoted(text: str) -> str:
    return f'"{text}"' if "?" in text else text


def write_charts() -> None:
    made = "Written by scripts/fit_strat_o_matic.py."
    states = ["empty", "first", "second", "third", "first and second", "first and third", "second and third"]
    states.append("loaded")
    for position in POSITIONS:
        ratings = {str(rating): x_column(position, rating) for rating in range(1, 6)}
        comment = f"A d20 against the fielder's rating. {made}"
        chart(f"x-{position}", comment, f"{position.upper()} X chart", ratings, range(1, 21))
        if position != "p":
            blank = {state: ["X chart"] * 20 for state in states[5 if position == "c" else 0 :]}
            comment = "These pages of the booklet are lost. docs/strat-o-matic.md says how to type them in."
            chart(f"rare-{position}", comment, f"{position.upper()} rare plays", blank, range(1, 21))
    whole_cards = {
        "Average card": batter(1, 1, 1, 1, "average") | pitcher(1, 1, 1, "average"),
        "Out-of-role card": batter(0.25, 0.1, 0.1, 4, "pitcher") | pitcher(1.8, 1.8, 0.2, "fielder"),
    }
    for title, cells in whole_cards.items():
        columns = {str(column): [cells[column, row] for row in WAYS] for column in range(1, 7)}
        comment = f"Columns 1 to 3 bat and 4 to 6 pitch. {made}"
        chart(title.lower().replace(" ", "-"), comment, title, columns, range(2, 13))


def player(
    name: str, hand: str, position: str, ratings: dict[str, str], cells: dict[tuple[int, int], str]
) -> list[str]:
    lines = [f"  - name: {name}", f"    {hand}", f"    positions: [{position}]", "    card:"]
    lines += [f"      {key}: {value}" for key, value in ratings.items()]
    for column in sorted({column for column, _ in cells}):
        entries = [f"{row}: {quoted(cells[column, row])}" for row in WAYS]
        rows = (", ".join(entries[at : at + 3]) for at in range(0, len(entries), 3))
        lines.append(f"      column {column}: {{\n        " + ",\n        ".join(rows) + "}")
    return lines


def write_team(team: str) -> None:
    batters, pitchers = ([entry.split() for entry in group[team].split(";")] for group in (BATTERS, PITCHERS))
    lines = [
        "# A made-up team, written by scripts/fit_strat_o_matic.py.",
        "version: 1",
        "ruleset: strat-o-matic",
    ]
    lines += [f"name: {team}", f"short: {team.split()[-1]}", "origin: house"]
    starters = [f"{first} {last}" for first, last, *_ in pitchers[:4]]
    lines += [f"pitcher: {starters[0]}", f"rotation: [{', '.join(starters)}]", "lineup:"]
    lines += [f"  {first} {last}: {position}" for first, last, _, position, *_ in batters[:9]]
    lines.append("players:")
    for first, last, bats, position, fielding, running, stealing, *factors in batters:
        contact, power, eye = map(float, factors)
        glove = "1b" if position == "DH" else position.lower()
        ratings = {f"fielding {glove}": fielding, "running": f"1-{running}", "stealing": stealing}
        cells = batter(contact, power, eye, 0.7 + 0.3 * power, last)
        lines += player(f"{first} {last}", f"bats: {bats}", position, ratings, cells)
    for first, last, throws, fielding, point, *factors in pitchers:
        hits, walks, whiffs = map(float, factors)
        ratings = {"fielding p": fielding, "pow": point, "running": "1-9", "stealing": "E"}
        ratings |= {"wild pitch": str(round(5 * walks)), "balk": "2"}
        lines += player(
            f"{first} {last}", f"throws: {throws}", "P", ratings, pitcher(hits, walks, whiffs, last)
        )
    (FOLDER / "teams" / f"{team.lower().replace(' ', '-')}.yaml").write_text("\n".join(lines) + "\n")


def measure(games: int, stand_ins: bool) -> None:
    """Seeded games with rare plays, no calls, random choices, and a new pitcher once one is tired."""
    sys.path.insert(0, str(ROOT))
    from pressbox_rules.baseball.scoring import box_score
    from pressbox_rules.baseball.substitutions import relieve
    from pressbox_rules.formats.team_file import sample_clubs
    from pressbox_rules.games.strat_o_matic import RULESET
    from pressbox_rules.table.cards import Club
    from tests.rules.harness import AtRandom, Game

    clubs, total, answers = sample_clubs(RULESET), Counter[str](), AtRandom(random.Random(1))
    if stand_ins:
        hands = (
            {one.id: RULESET.stand_in(one, RULESET.charts) for one in club.team.players} for club in clubs
        )
        clubs = [Club(club.team, hand) for club, hand in zip(clubs, hands, strict=True)]
    began = time.process_time()
    for _ in range(games):
        game, half = Game(RULESET, rules=["rare-plays"], clubs=clubs), ""
        while not (state := game.state).over:
            pen = [one for one in state.bench(state.fielding) if one.is_pitcher]
            fresh_half, half = half != state.half, state.half
            if fresh_half and pen and "tired" in RULESET.notes(state, game.table())[0]:
                game.add(*relieve(state, pen[-1].id))
            game.add(*game.run(answers).facts)
        for team in box_score(game.setup, game.history).teams:
            total.update(runs=team.runs, errors=team.errors)
            for line in team.batting:
                total.update(PA=line.plate_appearances, AB=line.at_bats, H=line.hits, HR=line.home_runs)
                total.update(BB=line.walks, SO=line.strikeouts)
    print(f"{games} games in {time.process_time() - began:.1f} s: average {total['H'] / total['AB']:.3f}")
    print(*(f"{what} a team-game {total[what] / games / 2:.2f}" for what in ("runs", "errors")), sep=", ")
    print(*(f"{what} a PA {total[what] / total['PA']:.4f}" for what in ("HR", "BB", "SO")), sep=", ")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write"]:
            write_charts()
            for name in BATTERS:
                write_team(name)
        case ["measure", *count]:
            for title in ("Sample teams", "Average cards"):
                print(title)
                measure(int(count[0]) if count else 1000, stand_ins=title == "Average cards")
        case _:
            raise SystemExit(__doc__)
