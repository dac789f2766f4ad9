"""The JSON forms of questions, states and plays. command-line.md in the docs fixes their keys."""

from collections.abc import Sequence

from pressbox_rules.baseball import narration
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Fact, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.table.asks import Choice, Question, Reading, Roll

Record = dict[str, object]


def state_record(state: State) -> Record:
    return {
        "plays": state.plays,
        "inning": state.inning,
        "half": state.half,
        "outs": state.outs,
        "bases": state.bases,
        "score": list(state.score),
    }


def question_record(question: Question, cards_as: str = "choice") -> Record:
    record: Record
    if isinstance(question, Roll):
        record = {"ask": "roll", "dice": list(question.kinds)}
    else:
        record = {
            "ask": cards_as if isinstance(question, Reading) else "choice",
            "options": list(question.options),
        }
    record["text"] = question.text
    if isinstance(question, Choice):
        record |= {
            "side": question.side.name.lower(),
            "secret": question.secret,
            "details": list(question.details),
        }
    if question.calls:
        record["calls"] = [call.name for call in question.calls]
    return record


def outcome_record(before: State, facts: Sequence[Fact]) -> Record:
    """One turn's plays as one result. `outs` goes up to 3."""
    state, sentences = before, []
    for fact in facts:
        sentences.append(narration.describe(state, fact))
        state = apply(state, fact)
    plays = [fact for fact in facts if isinstance(fact, Play)]
    return {
        "result": narration.result(plays[-1]) if plays else "no_play",
        "runs": sum(play.runs for play in plays),
        "outs": before.outs + sum(play.outs for play in plays),
        "bases": state.bases,
        "text": " ".join(filter(None, sentences)),
    }
