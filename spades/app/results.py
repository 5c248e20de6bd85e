"""What a finished hand or match adds to the profile. A hand ends once, so it counts once."""

from contextlib import suppress

from spades.app.daily import daily_par
from spades.app.game import Game, Par, lead_in
from spades.app.profile import Profile
from spades.app.state import State
from spades.coach.review import review
from spades.core.errors import SpadesError
from spades.core.seats import US
from spades.core.turns import care_of


def after_hand(state: State, game: Game) -> State:
    if game.kind == "daily":
        state, game = with_par(state, game, len(game.match.hands) - 1, daily_par(game))
    profile = state.profile
    if profile.counts(game):
        profile = _with_hand_counted(profile, game)
        if game.over:
            profile = after_match(profile, game, won=game.match.winner == US)
    return state._replace(profile=profile).playing(game)


def after_match(profile: Profile, game: Game, won: bool) -> Profile:
    if won and game.level is not None:
        profile = profile._replace(progress=profile.progress.after_win(game.level, game.helped))
    if game.day is not None:
        profile = profile._replace(days={**profile.days, game.day: game.gaps})
    stats = profile.stats.after_match(str(game.level or game.kind), won)
    return profile._replace(stats=stats).with_part(game.kind, None)


def with_par(state: State, game: Game, number: int, par: Par) -> tuple[State, Game]:
    profile = state.profile
    if profile.counts(game):
        gap = lead_in(game.match.hands[number]) - par.lead
        profile = profile._replace(stats=profile.stats.after_par(gap))
    return state._replace(profile=profile), game._replace(pars={**game.pars, number: par})


def _with_hand_counted(profile: Profile, game: Game) -> Profile:
    stats = profile.stats.after_hand(game.hand)
    # Damaged weights put the coach out of action, but must not stop a hand from ending.
    with suppress(SpadesError):
        for decision in review(game.hand, care_of(game.players)):
            if decision.cost is not None:
                stats = stats.after_mistake(decision.kind, decision.cost)
    return profile._replace(stats=stats)
