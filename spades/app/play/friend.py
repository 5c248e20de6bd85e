"""The friend's hand that is waiting, and whether it may be seen yet."""

from datetime import date, timedelta
from itertools import product

from spades.app.model.days import DAILY_HANDS
from spades.app.model.profile import Profile
from spades.app.model.sitting import DailyDeal, FriendsDeal, daily_seed
from spades.app.text import sharing as words
from spades.core.cards import Cards
from spades.core.deal import deal_from
from spades.core.errors import IllegalMoveError
from spades.core.seats import SOUTH


def waiting_deal(profile: Profile) -> FriendsDeal | None:
    """The last that was opened or played."""
    return next((it for it in profile.sittings if isinstance(it, FriendsDeal)), None)


def open_deal(profile: Profile) -> FriendsDeal:
    deal = waiting_deal(profile)
    if not deal or day_given_away(profile, deal.original.deal[SOUTH]):
        raise IllegalMoveError(words.NO_HAND)
    return deal


def day_given_away(profile: Profile, cards: Cards) -> date | None:
    """The day, if these are the cards of a daily deal whose counted try is still to come or to end."""
    # A friend further east is already in tomorrow.
    days = {profile.today, profile.today + timedelta(1)} - profile.days.keys()
    days |= {it.day for it in profile.under_way(DailyDeal) if it.first_try}
    for day, number in product(days, range(1, DAILY_HANDS + 1)):
        if cards in deal_from(daily_seed(day), number):
            return day
    return None
