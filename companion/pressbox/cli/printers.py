"""The two ways a terminal game is printed: for people, and as JSON lines."""

import sys
import textwrap
from collections.abc import Mapping, Sequence
from itertools import zip_longest

import click

from pressbox.cli.events import question_record, state_record
from pressbox.cli.output import print_json, warn
from pressbox.output.story import story_of
from pressbox.play.commentary.headline import headline_of
from pressbox.play.commentary.scene import Scene
from pressbox.play.commentary.telling import described, in_full
from pressbox.play.roller import BY_THE_APP
from pressbox.play.view import View
from pressbox.storage import Game
from pressbox.storage.game import Moment
from pressbox.wording import printable
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import BASE_NAMES, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.table.asks import Choice, Question, Reading, Roll, Rolled

ERASE_LAST_LINE = "\x1b[A\x1b[2K"


class JsonPrinter:
    def links(self, by_role: Mapping[str, str]) -> None:
        print_json({"event": "share", **by_role})

    def state(self, state: State) -> None:
        print_json({"event": "state"} | state_record(state))

    def ask(self, question: Question, view: View) -> None:
        notes = {"notes": list(view.notes)} if view.notes else {}
        print_json({"event": "ask"} | question_record(question) | notes)

    def hide_typing(self) -> None:
        """Nothing typed is echoed here."""

    def rolled(self, rolled: Rolled, source: str) -> None:
        values = list(rolled.faces or rolled.totals)
        source = "manual" if source == BY_THE_APP else source
        print_json({"event": "roll", "values": values, "source": source, "totals": list(rolled.totals)})

    def happened(self, so_far: Sequence[Moment]) -> None:
        moment = so_far[-1]
        text = narration.describe(moment.before, moment.fact)
        if isinstance(moment.fact, Play):
            play = {"event": "play", "result": narration.result(moment.fact), "text": text}
            print_json(play | state_record(moment.after) | {"why": list(moment.why)})
        elif text:
            print_json({"event": "note", "text": text})

    def rejected(self, text: str) -> None:
        print_json({"event": "rejected", "text": text})

    def note(self, text: str) -> None:
        warn(text)

    def final(self, game: Game) -> None:
        print_json({"event": "final", "game": game.id, "score": list(game.state.score)})


class PeoplePrinter:
    def __init__(self) -> None:
        self._greeted, self._scorefield = False, ""

    def links(self, by_role: Mapping[str, str]) -> None:
        click.echo("This table is shared. Give each manager only his own link.")
        for role, link in by_role.items():
            click.echo(f"  {role:6} {link}")
        click.echo("To change a link, type `withdraw` and its name.")

    def state(self, state: State) -> None:
        if not self._greeted:
            away, home = state.setup.teams
            click.echo(f"{away.name} at {home.name}. Type `help` for what you can type.")
        self._greeted, self._scorefield = True, ""  # so that the next question prints it again

    def ask(self, question: Question, view: View) -> None:
        scorefield = " | ".join([_scorefield(view.state), *view.notes])
        if scorefield != self._scorefield:
            self._scorefield = scorefield
            click.secho(f"\n{scorefield}", bold=True)
        if view.awaited is not None:
            click.echo(
                f"Waiting for the {view.state.team(view.awaited).nickname}. Press Enter to answer here."
            )
            return
        names = [f"{call.name} ({call.detail})" if call.detail else call.name for call in question.calls]
        calls = f" Or call: {', '.join(names)}." if names else ""
        if isinstance(question, Roll):
            stop = "" if question.text[-1] in ".?" else "."
            click.echo(f"{question.text}{stop} Roll {', '.join(die.words for die in question.dice)}.{calls}")
        else:
            click.echo(question.text + calls)
            details = question.details if isinstance(question, Choice) else ()
            rare = question.vocabulary.rare if isinstance(question, Reading) else ()
            if any(word.text.isdecimal() for word in rare):
                rare = ()  # a typed number is an option's, so these need theirs
            common = question.options[: len(question.options) - len(rare)]
            for number, (option, detail) in enumerate(zip_longest(common, details), 1):
                click.echo(f"  {number}. {option}" + (f" ({detail})" if detail else ""))
            if rare:
                click.echo(f"  Or type what it says, as in {rare[0].text}")

    def hide_typing(self) -> None:
        if sys.stdin.isatty() and sys.stdout.isatty():
            click.echo(f"{ERASE_LAST_LINE}(hidden)")

    def rolled(self, rolled: Rolled, source: str) -> None:
        if source != "manual":
            click.echo(f"Rolled {' '.join(map(str, rolled.faces))} ({source}).")

    def happened(self, so_far: Sequence[Moment]) -> None:
        """The last of them."""
        moment, text = so_far[-1], described(so_far[-1])
        if isinstance(moment.fact, Play):
            scene = Scene(so_far)
            text = f"{click.style(headline_of(scene).upper(), bold=True)}  {in_full(scene)}"
        if text:
            click.echo("\n".join([text, *(f"  {why}" for why in moment.why)]))

    def rejected(self, text: str) -> None:
        click.echo(f"rejected: {text}")

    def note(self, text: str) -> None:
        click.echo(text)

    def final(self, game: Game) -> None:
        click.secho(f"\nFinal: {narration.final_score(game.state)}.", bold=True)
        story = story_of(game.setup, game.facts)
        credits = [f"{credit.role}: {credit.name} ({credit.line})" for credit in story.credits]
        for line in ("", story.headline, *textwrap.wrap(story.words), *credits, ""):
            click.echo(printable(line))
        click.echo(f"For the box score: pressbox box {game.id}")


def _scorefield(state: State) -> str:
    score = ", ".join(
        f"{team.nickname} {runs}" for team, runs in zip(state.setup.teams, state.score, strict=True)
    )
    runners = ", ".join(f"{state.player_on(base).surname} on {BASE_NAMES[base]}" for base in state.occupied)
    return f"{narration.half_inning(state)} | {score} | {state.outs} out | {runners or 'bases empty'}"
