"""Home: each game's ladder, the next thing to play, and all that the page needs before Python is up."""

from typing import TypedDict

from spades.app.features.daily import DailyTile, daily_tile
from spades.app.features.ladder import LadderView, NextMatch, Tier, ladder_view, skip_offer, tiers
from spades.app.features.lessons import first_steps
from spades.app.model.profile import Profile
from spades.app.model.settings import Preferences
from spades.app.play.friend import waiting_deal
from spades.app.text.home import result_waiting
from spades.app.views.turn import Key, key_for
from spades.core.games import GAMES


class HomeView(TypedDict):
    tiers: list[Tier]
    ladders: list[LadderView]
    """All of them, so that choosing a game never waits for Python."""
    next: NextMatch
    """On the ladder last chosen."""
    offer: Key | None
    resumes: bool
    friendWaits: bool
    daily: DailyTile
    settings: Preferences


def home_view(profile: Profile) -> HomeView:
    ladders = {game: ladder_view(profile, game) for game in GAMES}
    return {
        "tiers": tiers(),
        "ladders": [*ladders.values()],
        "next": ladders[profile.settings.chosen["game"]]["next"],
        "offer": _offer(profile),
        "resumes": profile.resumed is not None,
        "friendWaits": waiting_deal(profile) is not None,
        "daily": daily_tile(profile),
        "settings": profile.settings.chosen,
    }


def _offer(profile: Profile) -> Key | None:
    if match := profile.result:
        return key_for(result_waiting(match), {"do": "result"})
    step = first_steps(profile)
    return key_for(*step) if step else skip_offer(profile)
