"""What a finished hand or match adds to the profile. A hand ends once, so it counts once."""

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from spades.app.game import Game, Par, lead_in
from spades.app.profile import Profile
from spades.coach.review import review
from spades.core.errors import SpadesError
from spades.core.match import Match
from spades.core.seats import US
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named


class WayOn(TypedDict):
    next: str
    note: NotRequired[str]
    cheer: NotRequired[Literal["win", "grand"] | None]
    share: NotRequired[str]


class Ending(WayOn):
    headline: NotRequired[str]
    """Takes the place of the hand's own."""


def after_hand(profile: Profile, game: Game) -> tuple[Profile, Game]:
    if game.kind == "daily":
        profile, game = with_par(profile, game, len(game.match.hands) - 1, daily_par(game))
    if profile.counts(game):
        profile = _with_hand_counted(profile, game)
        if game.over:
            profile = after_match(profile, game, won=game.match.winner == US)
    return profile, game


def after_match(profile: Profile, game: Game, won: bool) -> Profile:
    if won and game.level is not None:
        profile = profile._replace(progress=profile.progress.after_win(game.level, game.helped))
    if game.day is not None:
        profile = profile._replace(days={**profile.days, game.day: game.gaps})
    stats = profile.stats.after_match(str(game.level or game.kind), won)
    return profile._replace(stats=stats).with_part(game.kind, None)


def with_par(profile: Profile, game: Game, number: int, par: Par) -> tuple[Profile, Game]:
    if profile.counts(game):
        gap = lead_in(game.match.hands[number]) - par.lead
        profile = profile._replace(stats=profile.stats.after_par(gap))
    return profile, game._replace(pars={**game.pars, number: par})


def _with_hand_counted(profile: Profile, game: Game) -> Profile:
    stats = profile.stats.after_hand(game.hand)
    # Damaged weights put the coach out of action, but must not stop a hand from ending.
    with suppress(SpadesError):
        for decision in review(game.hand, care_of(game.players)):
            if decision.cost is not None:
                stats = stats.after_mistake(decision.kind, decision.cost)
    return profile._replace(stats=stats)


def daily_par(game: Game) -> Par:
    """For the hand just played. The Expert plays its own match, so par is the same for everyone."""
    players = (player_named("expert"), *game.players[1:])
    match = Match.start(game.match.seed, game.match.rules)
    for _ in game.match.hands[1:]:
        match = match.with_hand(play_on(match.hand, players, match.seed)).next_hand()
    return Par(lead_in(play_on(match.hand, players, match.seed)), spread=0)
