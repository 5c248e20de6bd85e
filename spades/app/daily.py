"""The daily deal: four hands, the same for everyone, scored against the Expert's own try."""

from datetime import date

from spades.app.game import Game, Par, computers_at, lead_in
from spades.app.profile import Days
from spades.core.house import rules_from
from spades.core.match import Match
from spades.core.turns import play_on
from spades.players.ladder import LEVELS
from spades.players.roster import player_named


def daily_game(day: date) -> Game:
    # The seed's spelling fixes the deals in every release.
    match = Match.start(f"daily:{day.isoformat()}", rules_from({"play-to": "four-hands"}))
    return Game("daily", match, computers_at(LEVELS[-1], LEVELS[-1], "bold"), day=day)


def daily_par(game: Game) -> Par:
    """For the hand just played. The Expert plays its own match, so par is the same for everyone."""
    players = (player_named("expert"), *game.players[1:])
    match = Match.start(game.match.seed, game.match.rules)
    for _ in game.match.hands[1:]:
        match = match.with_hand(play_on(match.hand, players, match.seed)).next_hand()
    return Par(lead_in(play_on(match.hand, players, match.seed)), spread=0)


def streak(days: Days, today: date) -> int:
    """Days in a row up to today, or to yesterday while today's deal is still to play."""
    ordinals = {played.toordinal() for played in days}
    last = today.toordinal() - (today not in days)
    return next(length for length in range(len(days) + 1) if last - length not in ordinals)
