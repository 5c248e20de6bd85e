"""The events that the page animates and announces, each with the table as it then stands."""

from spades.app.fields import Json
from spades.app.game import Game
from spades.app.profile import Profile
from spades.app.views.table import table_view, trick_view
from spades.core.cards import card_words
from spades.core.moves import Move, bid_word
from spades.core.seats import NORTH, SEAT_NAMES, SEATS, SOUTH, Seat


def deal_step(game: Game, profile: Profile) -> Json:
    return _step("deal", table_view(game, profile), f"{game.caption}.")


def move_steps(before: Game, after: Game, profile: Profile) -> list[Json]:
    """What the player sees of the one move between two positions."""
    if before.hand.bidding:
        return _bid_steps(before, after, profile)
    seat, move, table = before.hand.turn, after.hand.moves[-1], table_view(after, profile)
    said = f"{_does(seat, 'play')} the {card_words(move.choice)}."
    if after.hand.table.trick.cards:
        return [_step("card", table, said, _shout(seat, move, profile))]
    trick = after.hand.table.finished[-1]
    # The fourth card lies on the table before the trick is counted.
    full = table_view(before, profile) | {key: table[key] for key in ("holding", "spadesBroken")}
    full |= {"trick": trick_view(after.hand, trick, profile), "turn": None}
    return [
        _step("card", full, said, _shout(seat, move, profile)),
        _step("trick", table, f"{_does(trick.winner, 'win')} the trick."),
    ]


def _bid_steps(before: Game, after: Game, profile: Profile) -> list[Json]:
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


def _step(event: str, table: Json, announcement: str, shout: Json | None = None) -> Json:
    return {"event": event, "table": table, "announcement": announcement, "shout": shout}


def _does(seat: Seat, verb: str) -> str:
    return f"You {verb}" if seat == SOUTH else f"{SEAT_NAMES[seat]} {verb}s"


def _shout(seat: Seat, move: Move, profile: Profile) -> Json | None:
    setting = profile.settings.chosen["shouts"]
    heard = setting == "everyone" or (setting == "ace" and seat == NORTH)
    return {"seat": seat, "text": move.say} if heard and move.say else None
