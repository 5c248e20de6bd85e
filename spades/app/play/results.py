"""What a finished hand or match adds to the profile."""

from contextlib import suppress

from spades.app.model.days import DailyHand, Day
from spades.app.model.ledger import CountedHand, Entry, Result, added, nonzero
from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest, DailyDeal, LadderMatch, Par
from spades.app.saves.past import with_past
from spades.app.saves.records import short_id, write_sitting
from spades.core.cards import ACE, SPADES, rank_of, suit_of
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.seats import EAST, NORTH, SOUTH, US, WEST
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named


def abandon(profile: Profile, match: Contest) -> Profile:
    """Resigning and replacing are one thing: a loss, once the player has made a move."""
    if match.begun and match.on_record:
        profile = with_past(_recorded(profile, match, "resigned"), match)
    return profile.without(match)


def after_hand(profile: Profile, match: Contest, entropy: str) -> tuple[Profile, Contest]:
    number = match.hands_over - 1
    if isinstance(match, DailyDeal):
        match = match.with_par(number, _daily_par(match))
    if not match.on_record:
        return profile, match
    counts = nonzero(_counts_of(match.hand) | _judged(profile, match))
    result: Result = "won" if match.won else "lost" if match.over else "unfinished"
    profile = _recorded(
        profile, match, result, CountedHand(number, short_id(entropy)[:6], profile.today, counts)
    )
    if number in match.pars:
        profile = with_par(profile, match, number)
    if isinstance(match, LadderMatch):
        profile = _offering_careful_ace(profile, match)
    return (_after_match(profile, match) if match.over else profile), match


def with_par(profile: Profile, match: Contest, number: int) -> Profile:
    """Keeps a hand's par, which `match` now has, wherever that match is kept."""
    par = match.pars[number]
    gap = match.match.hands[number].margin() - par.margin
    return profile._replace(
        ledger=profile.ledger.with_gap_to_par(match.id, number, gap, profile.today),
        sittings=tuple(it.with_par(number, par) if it.id == match.id else it for it in profile.sittings),
        past=tuple(
            it._replace(record=write_sitting(match)) if it.id == match.id else it for it in profile.past
        ),
    )


def day_of(deal: DailyDeal) -> Day:
    return Day(tuple(DailyHand(gap, _cost_of(deal, number)) for number, gap in enumerate(deal.gaps)))


def _recorded(profile: Profile, match: Contest, result: Result, *hands: CountedHand) -> Profile:
    entry = Entry(match.category, reached=match.hands_over, result=result, hands=hands)
    return profile._replace(ledger=profile.ledger.with_latest(match.id, entry, profile.today))


def _after_match(profile: Profile, match: Contest) -> Profile:
    if isinstance(match, LadderMatch) and match.won:
        profile = profile._replace(progress=profile.progress.after_win(match.game, match.level, match.helped))
    if isinstance(match, DailyDeal):
        profile = profile.with_day(match.day, day_of(match))
    return with_past(profile, match)


def _counts_of(hand: Hand) -> dict[str, int]:
    score, nil = hand.scores()[US], hand.rules.is_nil(hand.bids[SOUTH])
    ours, theirs = hand.deal[SOUTH] + hand.deal[NORTH], hand.deal[WEST] + hand.deal[EAST]
    has_bid = score.target > 0 and not hand.rules.bids_itself(hand.number)
    return {
        "hands": 1,
        "bids": int(has_bid),
        "bids_made": int(has_bid and score.made),
        "bags": score.new_bags,
        "nils": int(nil),
        "nils_made": int(nil and not hand.table.won[SOUTH]),
        "deals": 1,
        "spades": sum(suit_of(card) == SPADES for card in ours),
        "their_spades": sum(suit_of(card) == SPADES for card in theirs),
        "aces": sum(rank_of(card) == ACE for card in ours),
    }


def unless_the_coach_is_out() -> suppress:
    """Damaged weights put the coach out of action, but must not stop a hand from ending."""
    from spades.players.expert.weights import DamagedWeightsError

    return suppress(DamagedWeightsError)


def _judged(profile: Profile, match: Contest) -> dict[str, int]:
    from spades.coach.review import review
    from spades.coach.skill import card_loss, care_of_rating, hands_to_settle, rating

    with unless_the_coach_is_out():
        hand, care = match.hand, match.care_in(match.hands_over - 1)
        faults, loss = review(hand, care), card_loss(hand, care)
        losses = [*profile.card_losses, loss]
        first_card = len(hand.moves) - len(hand.card_moves)
        return {
            **added({f"times:{it.kind}": 1, f"cost:{it.kind}": it.cost} for it in faults if it.cost),
            "blunders": sum(it.grade == "blunder" and it.index >= first_card for it in faults),
            "card_cost": loss.lost,
            "stakes": loss.at_random,
            "skill": round(100 * care_of_rating(rating(losses))),
            "rating": 0 if hands_to_settle(losses) else round(rating(losses)),
        }
    return {}


def _cost_of(match: Contest, number: int) -> int | None:
    from spades.coach.review import hand_cost

    with unless_the_coach_is_out():
        return hand_cost(match.match.hands[number], match.care_in(number))
    return None


def _offering_careful_ace(profile: Profile, match: LadderMatch) -> Profile:
    from spades.coach.careless import cost_the_team

    with unless_the_coach_is_out():
        if not profile.progress.careful_ace_offer and cost_the_team(match.hand, care_of(match.players)):
            offer = match.hand_name(match.hands_over - 1)
            return profile._replace(progress=profile.progress._replace(careful_ace_offer=offer))
    return profile


def _daily_par(deal: DailyDeal) -> Par:
    """For the hand just played. The Expert plays its own match, so par is the same for everyone."""
    players = (player_named("expert"), *deal.players[1:])
    match = Match.start(deal.match.seed, deal.match.rules)
    for _ in deal.match.hands[1:]:
        match = match.with_hand(play_on(match.hand, players, match.seed)).next_hand()
    return Par(play_on(match.hand, players, match.seed).margin(), spread=0)
