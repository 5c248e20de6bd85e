"""What `"explain": true` adds to a reply."""

from spades.core.cards import card_name
from spades.core.view import View
from spades.fields import Json
from spades.players.expert.forecast import forecast
from spades.players.expert.holders import holders
from spades.tools.engine.protocol import answer_for

_POINT_DIGITS, _CHANCE_DIGITS = 2, 4


def explanation(view: View, chosen: int) -> Json:
    """Of moves that are worth the same, the one that the Expert has `chosen` comes first."""
    ranked = sorted(forecast(view).items(), key=lambda entry: (-entry[1].points, entry[0] != chosen))
    moves = [
        {
            "move": answer_for(view, choice),
            "points": round(outcome.points, _POINT_DIGITS),
            "makes": _chances(outcome.makes),
            "nils": _chances(outcome.nils),
        }
        for choice, outcome in ranked
    ]
    return {"moves": moves, "holders": {card_name(card): _chances(it) for card, it in holders(view).items()}}


def _chances(chances: tuple[float | None, ...]) -> list[float | None]:
    return [None if chance is None else round(chance, _CHANCE_DIGITS) for chance in chances]
