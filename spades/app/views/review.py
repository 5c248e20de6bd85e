"""A finished hand with every card face up, what the player's decisions cost, and its par."""

from spades.app.fields import Json
from spades.app.game import Game, lead_in
from spades.app.profile import Profile
from spades.app.saves.links import write_link
from spades.app.views.reasons import explanation
from spades.app.views.table import trick_view
from spades.app.views.words import signed
from spades.coach.par import verdict
from spades.coach.review import Decision, review
from spades.core.cards import card_name
from spades.core.house import choices_of
from spades.core.moves import bid_word
from spades.core.seats import SEATS, SOUTH
from spades.core.turns import care_of


def review_view(game: Game, number: int, profile: Profile, own: bool) -> Json:
    hand = game.match.hands[number]
    decisions = review(hand, care_of(game.players)) if own else []
    return {
        "hand": number,
        "hands": game.hands_over,
        "deal": [[card_name(card) for card in holding] for holding in hand.deal],
        "bids": [
            {"seat": seat, "bid": move.choice, "why": None if seat == SOUTH else explanation(move)}
            for seat, move in hand.bid_moves.items()
        ],
        "tricks": [trick_view(hand, trick, profile) for trick in hand.table.finished],
        "decisions": [_decision(decision) for decision in decisions],
        "par": par_view(game, number, own),
        "link": write_link(hand, game.computers),
    }


def _decision(decision: Decision) -> Json:
    trick = decision.index // len(SEATS)
    name = card_name if trick else bid_word
    return {
        "move": decision.index,
        "trick": trick,
        "played": name(decision.played),
        "better": name(decision.better),
        "cost": decision.cost,
        "why": decision.why,
    }


def par_view(game: Game, number: int, own: bool = True) -> Json:
    done = len(game.pars) == game.hands_over
    leads = [(lead_in(game.match.hands[each]), game.pars[each].lead) for each in sorted(game.pars)]
    return {"done": done, "line": par_line(game, number, own), "leads": leads if done else []}


def par_line(game: Game, number: int, own: bool = True) -> str | None:
    if not (par := game.pars.get(number)):
        return None
    result = lead_in(game.match.hands[number])
    gap = abs(result - par.lead)
    judged = {"above": f"{gap} above", "below": f"{gap} below", "level": "level, allowing for luck"}
    facts = f"{'Your' if own else 'Their'} margin was {signed(result)} and par {signed(par.lead)}"
    return f"{facts}: {judged[verdict(result, *par)] if gap else 'level'}."


def invitation(shared: Game) -> Json:
    """What a friend's link says before it is played. It gives away neither cards nor result."""
    duke, ace, _ = (
        "the Expert" if name == "expert" else " ".join(name.split(":")[:2]) for name in shared.computers
    )
    house = " House rules apply: see Help at the table." if choices_of(shared.match.rules) else ""
    return {"table": f"The rivals play as {duke}, and Ace as {ace}.{house}"}
