"""A hint, as the page marks it and says it."""

from typing import TypedDict

from spades.app.text.moves import hinted
from spades.app.views.why import spread_view
from spades.core.cards import SUIT_LETTERS, card_name
from spades.core.moves import BID, BLIND, PLAY, written
from spades.core.view import View


class TrickCount(TypedDict):
    """The tricks that a holding is worth. The figures are written out, so that they add up as shown."""

    suits: dict[str, str]
    total: str
    nil: str | None


class HintView(TypedDict):
    key: int | str | None
    """A bid, "blind" or "look"."""
    cards: list[str]
    reason: str
    announcement: str
    count: TrickCount | None
    spread: list[int] | None
    why: bool
    """Whether Why? has anything to add."""
    forfeit: str | None


def hint_view(view: View, forfeit: str | None, for_match: bool) -> HintView:
    from spades.coach.advice import equal_moves
    from spades.coach.hint import hint

    advice = hint(view, for_match)
    cards = () if view.phase in (BLIND, BID) else advice.choices
    has_alternatives = view.phase in (BID, PLAY) and len(equal_moves(view, advice.choice)) < len(view.choices)
    return {
        "key": None if cards else written(view.phase, advice.choice),
        "cards": [card_name(card) for card in cards],
        "reason": advice.reason,
        "announcement": hinted(view, advice.choices),
        "count": _count(advice.suits, advice.nil_chance) if advice.suits else None,
        "spread": spread_view(advice.spread),
        "why": bool(advice.spread) or has_alternatives,
        "forfeit": forfeit,
    }


def _count(suits: tuple[float, ...], nil_chance: float | None) -> TrickCount:
    shown = [round(tricks, 1) for tricks in suits]
    return {
        "suits": {letter: f"{tricks:.1f}" for letter, tricks in zip(SUIT_LETTERS, shown, strict=True)},
        "total": f"{sum(shown):.1f}",
        "nil": None if nil_chance is None else f"Nil {nil_chance:.0%}",
    }
