"""The results of a daily deal."""

from datetime import date

from spades.app.model.days import DailyHand, Day
from spades.app.text.english import against_the_expert, count, signed

STILL_TO_COME = "that day’s deal is still to come"
WAS_PRACTICE, FIRST_TRY_STANDS = "This was practice", "Your first try stands"


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def headline(result: Day) -> str:
    if result.cost is None:
        return "Four hands played"
    return f"Mistakes cost {count(result.cost, 'point')}" if result.cost else "No points given away"


def margin(result: Day) -> str:
    return f"Finished {against_the_expert(result.gap)}"


def closing_note(result: Day, standing: str) -> str:
    return f"You finished {against_the_expert(result.gap)}. {standing}."


def streak(days: int) -> str:
    return f"{count(days, 'day')} in a row"


def hand_cost(hand: DailyHand) -> str:
    return "" if hand.cost is None else f"Cost {hand.cost}" if hand.cost else "Clean"


def hand_gap(hand: DailyHand) -> str:
    return signed(hand.gap) if hand.gap else "even"


def to_share(day: date, result: Day, days: int) -> str:
    """It names no card and no bid."""
    costs = " · ".join(filter(None, map(hand_cost, result.hands)))
    lines = [f"Spades daily deal, {day.isoformat()}", headline(result), costs, margin(result), streak(days)]
    return "\n".join(filter(None, lines))
