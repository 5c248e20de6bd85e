"""What a finished hand or match adds to the profile. A hand that ends twice still counts once."""

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from spades.app.game import Game, Par
from spades.app.ledger import Result, Tally, added
from spades.app.past import with_past
from spades.app.profile import Day, Profile
from spades.app.saves.records import match_id, write_game
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import NIL
from spades.core.seats import SOUTH, US
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named

_CAREFUL_ACE = "careful-ace:"


class WayOn(TypedDict):
    next: str
    note: NotRequired[str]
    cheer: NotRequired[Literal["win", "grand"] | None]
    share: NotRequired[str]


class EndingView(WayOn):
    headline: NotRequired[str]
    """Takes the place of the hand's own."""


def begin(profile: Profile, game: Game, entropy: str) -> tuple[Profile, Game]:
    """Gives a new match its id, and ends the one whose place it takes."""
    if displaced := profile.in_place_of(game):
        profile = abandon(profile, displaced)
    taken = {*profile.ledger.entries, *(other.id for other in profile.matches)}
    match = match_id(entropy)
    while match in taken:
        match = match_id(match)
    return profile, game._replace(id=match, skills=(profile.skill,))


def abandon(profile: Profile, game: Game) -> Profile:
    """Resigning and replacing are one thing: a loss, once the player has made a move."""
    if game.begun and profile.counts(game):
        profile = with_past(_reaching(profile, game, "resigned"), game)
    return profile.without(game)


def after_hand(profile: Profile, game: Game) -> tuple[Profile, Game]:
    number = game.hands_over - 1
    if game.day:
        game = game._replace(pars={**game.pars, number: daily_par(game)})
    if not profile.counts(game):
        return profile, game
    result: Result = "won" if game.won else "lost" if game.over else ""
    profile = _noting(
        _reaching(profile, game, result), game, number, _tally(game.hand) | _judged(profile, game)
    )
    profile = _offering_careful_ace(profile, game)
    if game.day:
        profile, game = with_par(profile, game, number, game.pars[number])
    return (_after_match(profile, game) if game.over else profile), game


def with_par(profile: Profile, game: Game, number: int, par: Par) -> tuple[Profile, Game]:
    """Keeps a hand's par wherever its match is kept."""
    game = game._replace(pars={**game.pars, number: par})
    if not profile.counts(game):
        return profile, game
    gap = game.match.hands[number].margin() - par.margin
    return _noting(profile, game, number, {"par_hands": 1, "over_par": gap})._replace(
        matches=tuple(it._replace(pars=game.pars) if it.id == game.id else it for it in profile.matches),
        past=tuple(it._replace(record=write_game(game)) if it.id == game.id else it for it in profile.past),
    ), game


def _reaching(profile: Profile, game: Game, result: Result) -> Profile:
    ledger = profile.ledger.reaching(game.id, game.table, game.hands_over, profile.today.toordinal(), result)
    return profile._replace(ledger=ledger)


def _noting(profile: Profile, game: Game, number: int, tally: Tally) -> Profile:
    return profile._replace(ledger=profile.ledger.noting(game.id, number, tally))


def _after_match(profile: Profile, game: Game) -> Profile:
    if game.ladder and game.level and game.won:
        profile = profile._replace(progress=profile.progress.after_win(game.ladder, game.level, game.helped))
    if game.day:
        profile = profile.with_day(game.day, Day(game.gaps, costs_in(game)))
    return with_past(profile, game)


def _tally(hand: Hand) -> dict[str, int]:
    score, nil = hand.scores()[US], hand.bids[SOUTH] == NIL
    has_bid = score.target > 0 and not hand.rules.bids_itself(hand.number)
    return {
        "hands": 1,
        "bids": int(has_bid),
        "bids_made": int(has_bid and score.made),
        "bags": score.new_bags,
        "nils": int(nil),
        "nils_made": int(nil and not hand.table.won[SOUTH]),
    }


def _judged(profile: Profile, game: Game) -> dict[str, int]:
    from spades.coach.review import review
    from spades.coach.skill import care_of_rating, rating, showing_in

    # Damaged weights put the coach out of action, but must not stop a hand from ending.
    with suppress(SpadesError):
        care = game.care_in(game.hands_over - 1)
        faults, showing = review(game.hand, care), showing_in(game.hand, care)
        skill = care_of_rating(rating([*profile.showings, showing]))
        first_card = len(game.hand.moves) - len(game.hand.card_moves)
        return {
            **added({f"times:{it.kind}": 1, f"cost:{it.kind}": it.cost} for it in faults if it.cost),
            "blunders": sum(it.grade == "blunder" and it.index >= first_card for it in faults),
            "card_cost": showing[0],
            "stakes": showing[1],
            "skill": round(100 * skill),
        }
    return {}


def costs_in(game: Game) -> tuple[int, ...]:
    """Of the player's decisions, by finished hand. Empty if the coach is out of action."""
    from spades.coach.review import review

    with suppress(SpadesError):
        hands = enumerate(game.match.hands[: game.hands_over])
        return tuple(sum(it.cost or 0 for it in review(hand, game.care_in(n))) for n, hand in hands)
    return ()


def careful_ace_offer(game: Game) -> str:
    """What `Progress.taught` holds if the one offer came after this hand."""
    return f"{_CAREFUL_ACE}{game.id}:{game.hands_over}"


def _offering_careful_ace(profile: Profile, game: Game) -> Profile:
    from spades.coach.careless import cost_the_team

    progress = profile.progress
    if game.kind == "ladder" and not any(name.startswith(_CAREFUL_ACE) for name in progress.taught):
        with suppress(SpadesError):
            if cost_the_team(game.hand, care_of(game.players)):
                return profile._replace(progress=progress.seeing(careful_ace_offer(game)))
    return profile


def daily_par(game: Game) -> Par:
    """For the hand just played. The Expert plays its own match, so par is the same for everyone."""
    players = (player_named("expert"), *game.players[1:])
    match = Match.start(game.match.seed, game.match.rules)
    for _ in game.match.hands[1:]:
        match = match.with_hand(play_on(match.hand, players, match.seed)).next_hand()
    return Par(play_on(match.hand, players, match.seed).margin(), spread=0)
