"""The player's own blunders, which come back as puzzles once they have had time to be forgotten."""

from typing import NamedTuple

from spades.app.features.puzzles.stock import Puzzle, following
from spades.app.model.profile import Profile
from spades.app.saves.past import kept_ids, sound_match
from spades.app.saves.records import write_lone_hand
from spades.app.text.puzzles import OWN
from spades.coach.review import review
from spades.core.cards import HAND_SIZE, card_name

DAYS_TO_FORGET = 3


class Blunder(NamedTuple):
    match: str
    hand: int
    rank: int
    """Among its hand's blunders with a card, from the costliest."""

    @property
    def id(self) -> str:
        return f"{self.match}:{self.hand}" + (f":{self.rank}" if self.rank else "")


def blunders_due(profile: Profile) -> dict[str, Blunder]:
    """By id, oldest first, from the matches that are kept and those under way."""
    kept = kept_ids(profile)
    blunders = (
        Blunder(match, hand.number, rank)
        for match, entry in profile.ledger.entries.items()
        if match in kept
        for hand in entry.hands
        if (profile.today - hand.day).days >= DAYS_TO_FORGET
        for rank in range(min(hand.counts.get("blunders", 0), HAND_SIZE))
    )
    return {it.id: it for it in blunders if it.id not in profile.progress.puzzles}


def next_own_puzzle(profile: Profile, after: str | None) -> tuple[Profile, Puzzle | None]:
    """A blunder that today's coach no longer faults is struck off."""
    due = blunders_due(profile)
    for name in following([*due], after):
        if puzzle := _puzzle_from(profile, due[name]):
            return profile, puzzle
        progress = profile.progress
        profile = profile._replace(progress=progress._replace(puzzles=progress.puzzles | {name}))
    return profile, None


def _puzzle_from(profile: Profile, blunder: Blunder) -> Puzzle | None:
    match = sound_match(profile, blunder.match)
    if not match or blunder.hand >= match.hands_over:
        return None
    hand, care = match.match.hands[blunder.hand], match.care_in(blunder.hand)
    first_card = len(hand.moves) - len(hand.card_moves)
    faults = [it for it in review(hand, care) if it.index >= first_card]
    if blunder.rank >= len(faults):
        return None
    fault = faults[blunder.rank]
    position = write_lone_hand(hand.replayed(hand.moves[: fault.index]))
    return Puzzle(blunder.id, OWN, "", card_name(fault.better[0]), position, care)
