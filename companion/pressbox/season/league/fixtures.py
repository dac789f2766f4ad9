"""Turning a fixture into a saved game, to be played with dice or by the computer."""

import datetime
import itertools
import secrets
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.game.computer import name_of, stand_ins
from pressbox.game.session import Session
from pressbox.season.league.available_players import Squad
from pressbox.season.league.league import League
from pressbox.season.league.plan import ELSEWHERE, Plan
from pressbox.season.schedules import date_of
from pressbox.storage import Header, compression
from pressbox.storage.compression import SharedHand
from pressbox.storage.game import Absence
from pressbox.storage.leagues import Match, Status
from pressbox.teams.game_logs.real_games import real_info, scheduled_innings
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.table.cards import Hand
from pressbox_rules.table.ruleset import RULES_VERSION


def check_due(league: League, match: Match) -> None:
    now = league.match(match.number)
    if now.status == Status.FINAL:
        why = "is over"
    elif now.game:
        why = "has been begun"
    elif now.status == Status.SPARE:
        why = "is played only if the series needs it"
    elif now.status != Status.DUE or now.teams != match.teams:
        why = "has changed"
    else:
        return
    raise PressboxError(f"Game {match.number} of {league.name} {why}.")


def shared_hand(league: League, team: int, quick: bool = False) -> SharedHand:
    """The league's cards, with whatever has been read off printed ones."""
    if quick and (made := league.entrant(team).quick_hand):
        return SharedHand(made, league.rows.hand(made))
    club = league.club(team)
    cards = league.store.with_learned_cells(league.plan.ruleset, club).cards
    if cards == club.cards:
        return SharedHand(league.entrant(team).hand, club.cards)
    with league.store.database.writing() as connection:
        return compression.share(connection, cards)


def _dealt(hand: Hand, changed: Hand) -> Hand:
    """A changed card keeps any cells that the league's own copy lacks."""
    return hand | {
        player: replace(card, cells=hand.get(player, card).cells | card.cells)
        for player, card in changed.items()
    }


def _date(plan: Plan, match: Match) -> str:
    """A real season's games are dated in it, and so are scored by its rules."""
    if real := plan.real_date(match.day):
        return real.isoformat()
    return date_of(plan.year, match.day - 1)[0] if plan.year else datetime.date.today().isoformat()


def _park(league: League, host: int) -> dict[str, str]:
    own = league.entrant(host).park if league.plan.park is None and host != ELSEWHERE else {}
    return league.ruleset.park(league.plan.park) | own


def header_of(
    league: League,
    match: Match,
    squads: Sequence[Squad],
    shared: Sequence[SharedHand],
    computer: Collection[Side],
    seed: str,
) -> Header:
    plan, ruleset = league.plan, league.ruleset
    entrants = [league.entrant(team) for team in match.teams]
    rated = [one.ratings | squad.readiness.ratings for one, squad in zip(entrants, squads, strict=True)]
    ratings = {
        one.key(side): rated[side].get(one.id, one.default) for one in ruleset.team_ratings for side in Side
    }
    away, home = (squad.roster(squad.side in computer) for squad in squads)
    real = plan.real_fixtures.get(match.number)
    info = _park(league, real.park_of if real else match.home) | ratings
    setup = Setup((away, home), plan.innings, date=_date(plan, match), info=info)
    if real:
        setup = replace(
            setup,
            innings=min(plan.innings, scheduled_innings(setup.date, real.number)),
            home_bats_first=real.home_bats_first,
            info=info | real_info(real.runs, real.number, real.forfeit),
        )
    hands = (_dealt(hand.cards, squad.readiness.cards) for hand, squad in zip(shared, squads, strict=True))
    return Header(
        setup,
        ruleset.id,
        plan.rules,
        tuple(hands),
        (entrants[Side.AWAY].named, entrants[Side.HOME].named),
        plan.printed_charts,
        name_of(computer),
        seed,
        tuple(absence for squad in squads for absence in squad.absences),
        RULES_VERSION,
    )


def free_id(league: League, match: Match) -> str:
    """The plain id may be taken, if an earlier game of the fixture was brought back to Past games."""
    plain = f"L{league.id}-{match.number}"
    ids = (f"{plain}_{n}" if n > 1 else plain for n in itertools.count(1))
    return next(one for one in ids if not league.store.has(one))


def begin(league: League, match: Match, squads: Sequence[Squad], computer: Collection[Side] = ()) -> Session:
    """Saves the match as a new game, to be played with dice."""
    store = league.store
    for squad in squads:
        lineups.check(squad.team)
    with store.database.writing():
        check_due(league, match)
        shared = [shared_hand(league, team) for team in match.teams]
        header = header_of(league, match, squads, shared, computer, secrets.token_hex(8))
        game = store.create(header, day=f"{datetime.date.today():%Y%m%d}", shared=shared)
        league.count(replace(match, game=game.id), game)
        league.rows.touch()
        return Session(store, game, league.ruleset)


def admit(session: Session, absence: Absence) -> None:
    """Puts one who is out on the bench of the saved roster, to which another copy may have added."""
    store, player = session.store, absence.player
    with store.database.writing():
        setup = store.load(session.game.id, whole=False).setup
        away, home = (
            replace(team, players=(*team.players, player))
            if side is absence.side and player.id not in team.by_id
            else team
            for side, team in zip(Side, setup.teams, strict=True)
        )
        game = store.enlarge(session.game, replace(setup, teams=(away, home)))
    session.game = game
    session.reload()


def finish(league: League, match: Match) -> str:
    """The computer plays out a game that was left unfinished. Gives any caveat."""
    session = Session(league.store, league.store.load(match.game or ""), league.ruleset)
    return stand_ins(session.quick_play(whole_game=True))
