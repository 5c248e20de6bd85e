"""What a finished hand or match adds to the profile. A hand ends once, so it counts once."""

from spades.app.game import Game
from spades.app.profile import Profile
from spades.app.state import State
from spades.core.seats import US


def after_hand(state: State, game: Game) -> State:
    if game.kind == "practice":
        return state.playing(game)
    profile = state.profile._replace(stats=state.profile.stats.after_hand(game.hand))
    if game.over:
        profile = after_match(profile, game, won=game.match.winner == US)
    return state._replace(profile=profile).playing(game)


def after_match(profile: Profile, game: Game, won: bool) -> Profile:
    progress = profile.progress
    if won and game.level is not None:
        progress = progress.after_win(game.level, game.helped)
    stats = profile.stats.after_match(str(game.level or game.kind), won)
    return profile._replace(progress=progress, stats=stats).with_part(game.kind, None)
