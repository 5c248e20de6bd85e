"""The table as South sees it, at rest and step by step. Hidden cards and unrevealed bids never get in."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from spades.app.game import Game
from spades.app.profile import Profile
from spades.core.cards import SUIT_WORDS, card_name, card_words
from spades.core.hand import Hand
from spades.core.moves import NIL, Move, bid_word
from spades.core.scoring import TeamScore, score_team
from spades.core.seats import NORTH, SEAT_NAMES, SEATS, SOUTH, TEAMS, Seat, Team, seats_of
from spades.core.table import Trick
from spades.core.view import View
from spades.players import playbook
from spades.players.expert import reasons as expert

_EXPLANATIONS = expert.EXPLANATIONS | playbook.EXPLANATIONS


class Play(TypedDict):
    seat: Seat
    card: str
    why: str | None


class TrickView(TypedDict):
    plays: list[Play]
    winner: Seat | None


class SeatView(TypedDict):
    bid: int | None
    tricks: int
    nil: Literal["alive", "broken"] | None
    cards: int


class TeamView(TypedDict):
    score: int
    bags: int
    newBags: int
    status: str
    warning: str | None


class TableView(TypedDict):
    caption: str
    helps: bool
    dealt: list[str]
    holding: list[str]
    bidding: bool
    leader: Seat
    turn: Seat | None
    seats: list[SeatView]
    teams: list[TeamView]
    bagLimit: int | None
    totalBid: int | None
    spadesBroken: bool
    trick: TrickView
    lastTrick: TrickView | None


def table_view(game: Game, profile: Profile) -> TableView:
    """The part of the screen that every step of an animation redraws."""
    hand, view = game.hand, game.view
    table = view.table
    return {
        "caption": game.caption,
        "helps": profile.may_help(game),
        "dealt": [card_name(card) for card in hand.deal[SOUTH]],
        "holding": [card_name(card) for card in view.holding],
        "bidding": view.bidding,
        "leader": view.leader,
        "turn": None if hand.over else hand.turn,
        "seats": [_seat(view, seat, len(hand.holdings[seat])) for seat in SEATS],
        "teams": [_team(hand, view, team) for team in TEAMS],
        "bagLimit": view.rules.bag_limit if view.rules.bag_penalty else None,
        "totalBid": None if view.bidding else sum(map(view.target, TEAMS)),
        "spadesBroken": table.spades_broken,
        "trick": trick_view(hand, table.trick, profile),
        "lastTrick": trick_view(hand, table.finished[-1], profile) if table.finished else None,
    }


def trick_view(hand: Hand, trick: Trick, profile: Profile) -> TrickView:
    moves = {move.choice: move for move in hand.moves[len(SEATS) :]}
    rivals_tell = hand.over or profile.settings.chosen["shouts"] == "everyone"

    def why(seat: Seat, card: int) -> str | None:
        if seat == SOUTH:
            return None
        return (
            explanation(moves[card])
            if seat == NORTH or rivals_tell
            else "Rivals explain only after the hand."
        )

    return {
        "plays": [
            {"seat": seat, "card": card_name(card), "why": why(seat, card)} for seat, card in trick.plays()
        ],
        "winner": trick.winner if trick.cards else None,
    }


class Turn(TypedDict):
    bids: Sequence[int]
    cards: list[str]
    prompt: str
    note: str
    """Heads the bid keys, or says why an inactive card can't be played."""


def turn_view(view: View) -> Turn:
    """What the player may do on their turn."""
    if view.bidding:
        leads = "You lead" if view.leader == SOUTH else f"{SEAT_NAMES[view.leader]} leads"
        note = "Bids go round in turn" if view.rules.open_bidding else "All four show together"
        return {"bids": view.choices, "cards": [], "prompt": leads, "note": note}
    trick, free = view.table.trick, view.choices == view.holding
    if trick.cards:
        follow = f"Follow {SUIT_WORDS[trick.suit]}"
        prompt, refusal = "Play any card" if free else follow, follow
    else:
        prompt, refusal = "Your lead", "Spades aren’t broken yet"
    return {
        "bids": [],
        "cards": [card_name(card) for card in view.choices],
        "prompt": prompt,
        "note": refusal,
    }


def _seat(view: View, seat: Seat, cards_held: int) -> SeatView:
    bid = view.bids[seat]
    return {
        "bid": bid,
        "tricks": view.table.won[seat],
        "nil": None if bid != NIL else "alive" if view.nil_alive(seat) else "broken",
        "cards": cards_held,
    }


def _team(hand: Hand, view: View, team: Team) -> TeamView:
    rules, standing = view.rules, hand.standing
    score, bags = standing.scores[team], standing.bags[team]
    status, new_bags, warning = "", 0, None
    if not view.bidding and not hand.over:
        need, prospect = view.need(team), _in_prospect(view, team)
        status = "made" if need <= 0 else "set" if need > view.table.tricks_left else f"need {need}"
        new_bags = prospect.new_bags
        if rules.play_to is not None and score + prospect.points >= rules.play_to:
            warning = "match point"
        elif prospect.penalty:
            warning = f"bags −{-prospect.penalty}"
    if rules.bag_penalty and bags + new_bags == rules.bag_limit - 1 and not hand.over:
        warning = warning or f"next bag −{rules.bag_penalty}"
    return {"score": score, "bags": bags, "newBags": new_bags, "status": status, "warning": warning}


def _in_prospect(view: View, team: Team) -> TeamScore:
    """The team's hand if it makes all that it still can, and takes no further bag."""
    seats = sorted(seats_of(team), key=lambda seat: view.bids[seat] == NIL)
    to_come = min(max(0, view.need(team)), view.table.tricks_left)
    tricks = [view.table.won[seats[0]] + to_come, view.table.won[seats[1]]]
    return score_team(view.rules, [view.bids[seat] or 0 for seat in seats], tricks, view.standing.bags[team])


def explanation(move: Move) -> str:
    if move.why is None:
        return "It was a careless move, made without a thought."
    # A save or a link may hold a reason that a later release added.
    return _EXPLANATIONS.get(move.why, "It was a considered move.")


Event: TypeAlias = Literal["deal", "bids", "card", "trick"]


class Shout(TypedDict):
    seat: Seat
    text: str


class Step(TypedDict):
    event: Event
    table: TableView
    announcement: str
    shout: Shout | None


def deal_step(game: Game, profile: Profile) -> Step:
    return _step("deal", table_view(game, profile), f"{game.caption}.")


def move_steps(before: Game, after: Game, profile: Profile) -> list[Step]:
    """What the player sees of the one move between two positions."""
    if before.hand.bidding:
        return _bid_steps(before, after, profile)
    seat, move, table = before.hand.turn, after.hand.moves[-1], table_view(after, profile)
    said = f"{_does(seat, 'play')} the {card_words(move.choice)}."
    if after.hand.table.trick.cards:
        return [_step("card", table, said, _shout(seat, move, profile))]
    trick = after.hand.table.finished[-1]
    # The fourth card lies on the table before the trick is counted.
    full = table_view(before, profile) | {"holding": table["holding"], "spadesBroken": table["spadesBroken"]}
    full |= {"trick": trick_view(after.hand, trick, profile), "turn": None}
    return [
        _step("card", full, said, _shout(seat, move, profile)),
        _step("trick", table, f"{_does(trick.winner, 'win')} the trick."),
    ]


def _bid_steps(before: Game, after: Game, profile: Profile) -> list[Step]:
    hand, moves = after.hand, after.hand.bid_moves
    if hand.rules.open_bidding:
        shown = [before.hand.turn]
    elif hand.bidding:
        return []
    else:
        shown = list(SEATS)
    said = " ".join(f"{_does(seat, 'bid')} {bid_word(moves[seat].choice)}." for seat in shown)
    speaker = NORTH if NORTH in shown else shown[0]
    return [_step("bids", table_view(after, profile), said, _shout(speaker, moves[speaker], profile))]


def _step(event: Event, table: TableView, announcement: str, shout: Shout | None = None) -> Step:
    return {"event": event, "table": table, "announcement": announcement, "shout": shout}


def _does(seat: Seat, verb: str) -> str:
    return f"You {verb}" if seat == SOUTH else f"{SEAT_NAMES[seat]} {verb}s"


def _shout(seat: Seat, move: Move, profile: Profile) -> Shout | None:
    setting = profile.settings.chosen["shouts"]
    heard = setting == "everyone" or (setting == "ace" and seat == NORTH)
    return {"seat": seat, "text": move.say} if heard and move.say else None
