"""The real `Hand` that a simulated table stands for."""

from spades.core.hand import Hand
from spades.core.rules import Rules
from spades.core.scoring import Standing
from spades.core.seats import SEATS
from spades.players.expert.position import FAR
from spades.training.simulator import Table

_PLAY_TO = 500


def hand_at(table: Table) -> Hand:
    """The table must be as it was dealt."""
    scores = tuple(_PLAY_TO - int(gap) for gap in table["to_win"])
    to_lose = int(table["to_lose"][0])
    rules = Rules(
        open_bidding=bool(table["open_bidding"]),
        play_to=_PLAY_TO if table["scored"] else None,
        nil_value=int(table["nil_value"]),
        bag_limit=int(table["bag_limit"]),
        bag_penalty=int(table["bag_penalty"]),
        failed_nil_counts=bool(table["failed_nil_counts"]),
        lose_at=None if to_lose == FAR else scores[0] - to_lose,
        lead_spades_any_time=bool(table["lead_spades_any_time"]),
        ten_for_200=bool(table["ten_for_200"]),
    )
    holders = table["place"].tolist()
    deal = tuple(tuple(card for card, holder in enumerate(holders) if holder == seat) for seat in SEATS)
    return Hand.start(deal, int(table["leader"]), Standing(scores, tuple(table["bags"].tolist())), rules)
