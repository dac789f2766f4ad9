"""Follows a game and says what is new. It reads facts, open calls and questions, and never an answer."""

from collections.abc import Iterator, Sequence
from random import Random

from pressbox.game.session import shared_steps
from pressbox.play.announcer import phrases, plays, questions
from pressbox.play.announcer.phrases import Phrases
from pressbox.play.announcer.shorthand import said
from pressbox.play.roller import Roller
from pressbox.storage import Game
from pressbox.storage.game import Moment
from pressbox_hardware.speech import Speaker

SPEEDS = {"slow": 145, "normal": 175, "fast": 215}  # words a minute
OPEN_CALL = " (the computer)"  # ends the reason that records one of the computer's open calls


class Announcer:
    def __init__(self, roller: Roller, speaker: Speaker, chance: Random | None = None) -> None:
        self.roller, self.session, self.speaker = roller, roller.session, speaker
        self._pick = Phrases(chance or Random())
        self._game: Game | None = None
        self._doubt: object = None
        self._calls: list[str] = []  # the computer's, in the open play
        teams = self.session.game.setup.teams
        self._names = {team.nickname for team in teams}
        self._names |= {name for team in teams for one in team.players for name in (one.name, one.surname)}

    def follow(self, speed: str = "normal") -> None:
        """Call it as often as you like: it speaks only when something has changed, and never waits."""
        old, game, doubt = self._game, self.session.game, questions.doubt(self.roller)
        moved, doubted = old is None or old.steps != game.steps, doubt != self._doubt
        self._game, self._doubt = game, doubt
        lines: list[str] = []
        if moved:
            lines += self._opening() if old is None else self._since(old)
        if doubt and (moved or doubted):
            ways, die = doubt
            lines.append(self._pick(ways, die=die))
        elif moved:
            lines.append(questions.ask(self._pick, self.roller))
        if words := " ".join(filter(None, lines)):
            self.speaker.say(said(words, self._names), SPEEDS[speed])
        elif doubted:
            self.speaker.hush()

    def taken_back(self) -> None:
        """After an undo it stops, and has nothing to say until the game moves on."""
        self.speaker.hush()
        self._game, self._doubt = self.session.game, questions.doubt(self.roller)
        self._calls = self.session.computers_calls

    def _opening(self) -> Iterator[str]:
        state = self.session.state
        away, home = (team.nickname for team in state.setup.teams)
        if state.over:
            yield plays.score(self._pick, state)
        elif state.plays:
            yield f"We're in the {plays.half(state)}. {plays.score(self._pick, state)}"
        else:
            yield f"{away} at {home}. Play ball!"
        yield from self._new_calls()

    def _since(self, old: Game) -> Iterator[str]:
        game = self.session.game
        shared = shared_steps(old.steps, game.steps)
        if shared < len(old.steps):
            self._calls = []
            yield "Correction."
        known = sum(len(turn.facts) for step in game.steps[:shared] for turn in step.turns)
        if moments := game.moments()[known:]:
            if not plays.is_a_stretch(moments):
                yield from self._in_words([one for one in _calls_in(moments) if one not in self._calls])
            self._calls = []
            secrets = [pick.option for pick in self.session.turned_up() if pick.secret]
            yield from plays.call(self._pick, game.moments(), known, self.session.computer, secrets)
        yield from self._new_calls()

    def _new_calls(self) -> Iterator[str]:
        heard, self._calls = self._calls, self.session.computers_calls
        return self._in_words([call for call in self._calls if call not in heard])

    def _in_words(self, calls: Sequence[str]) -> Iterator[str]:
        for team, _, call in (one.partition(": ") for one in calls):
            yield self._pick(phrases.COMPUTERS_CALL, team=team, call=call)


def _calls_in(moments: Sequence[Moment]) -> list[str]:
    """The computer's calls, some of which end a play at once and so are never seen in an open one."""
    reasons = dict.fromkeys(why for moment in moments for why in moment.why)
    return [why.removesuffix(OPEN_CALL) for why in reasons if why.endswith(OPEN_CALL)]
