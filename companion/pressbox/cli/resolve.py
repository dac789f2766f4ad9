"""`pressbox resolve`: one play, with no game and nothing saved."""

import sys
from functools import cache
from typing import Any

import click
import msgspec

from pressbox.cli.events import Record, question_record
from pressbox.cli.output import json_option, print_json
from pressbox.cli.stdin import LONGEST_LINE, lines_of
from pressbox.errors import PressboxError
from pressbox.game.lookup import Lookup
from pressbox_rules.errors import RulesError
from pressbox_rules.table.lookup import Query, Resolved

FLAGS = {"roll": "--roll", "card": "--card", "choice": "--choose"}


@click.command()
@click.argument("ruleset", required=False)
@click.option("--batter", metavar="ID", help="A built-in card, such as pitcher-1a, or an imported one.")
@click.option("--pitcher", metavar="ID")
@click.option("--throws", metavar="L|R", help="The pitcher's hand. Right by default.")
@click.option("--bats", metavar="L|R|S", help="The batter's side. His own, or else right, by default.")
@click.option("--bases", default="---", help="Such as 1-3.")
@click.option("--outs", default=0, help="Before the play.")
@click.option("--park", metavar="CODE")
@click.option("--with", "rules", multiple=True, metavar="RULE", help="Turn on an optional rule.")
@click.option("--call", multiple=True, metavar="NAME", help="A manager's call, such as walk.")
@click.option("--roll", multiple=True, metavar='"N N ..."', help="The next roll.")
@click.option("--card", multiple=True, metavar="TEXT", help="What the printed card says there.")
@click.option("--choose", multiple=True, type=int, metavar="N", help="The next choice, from 1.")
@click.option("--batch", is_flag=True, help="JSON lines in, JSON lines out.")
@json_option
def command(ruleset: str | None, batch: bool, as_json: bool, **situation: Any) -> None:
    """Look up one play."""
    if batch:
        for line in lines_of(sys.stdin.buffer) if sys.stdin else ():
            if line.strip():
                print_json(_batch_answer(line))
    elif ruleset is None:
        raise PressboxError("Name a ruleset, as in: pressbox resolve baseball-classics, or give --batch.")
    elif as_json:
        print_json(_answer(Query(ruleset, **situation)))
    else:
        click.echo(_in_words(_answer(Query(ruleset, **situation))))


_lookup = cache(Lookup)  # one for each ruleset that a batch names


def _answer(query: Query) -> Record:
    outcome = _lookup(query.ruleset).resolve(query)
    if isinstance(outcome, Resolved):
        return {name: getattr(outcome, name) for name in ("result", "runs", "outs", "bases", "text", "why")}
    return {"needs": question_record(outcome, cards_as="card")}


def _batch_answer(line: str) -> Record:
    if len(line) > LONGEST_LINE:
        return {"error": f"The line is longer than the limit of {LONGEST_LINE:,} characters."}
    try:
        return _answer(msgspec.json.decode(line, type=Query))
    except (msgspec.DecodeError, PressboxError, RulesError, RecursionError) as error:
        return {"error": str(error)}


def _in_words(answer: dict[str, Any]) -> str:
    if needs := answer.get("needs"):
        options = [f"  {number}. {option}" for number, option in enumerate(needs.get("options", ()), 1)]
        dice = f" ({', '.join(needs['dice'])})" if "dice" in needs else ""
        return "\n".join([needs["text"] + dice, *options, f"Add {FLAGS[needs['ask']]} to answer."])
    after = f"Runs {answer['runs']}, outs {answer['outs']}, bases {answer['bases']}."
    return "\n".join([answer["text"], after, *(f"  {why}" for why in answer["why"])])
