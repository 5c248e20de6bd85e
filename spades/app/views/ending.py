"""What a summary says beyond its sum: the par, the result of the match, and the way on."""

from datetime import date

from spades.app.daily import streak
from spades.app.fields import Json
from spades.app.game import Game, lead_in
from spades.app.profile import Profile
from spades.app.progress import EXPERT_LEVEL, level_name
from spades.app.views.review import par_line
from spades.app.views.words import count, signed
from spades.core.hand import Hand
from spades.core.seats import US
from spades.players.ladder import LEVELS


def ending_view(game: Game, profile: Profile) -> Json:
    par = {"par": par_line(game, game.hands_over - 1)}
    if game.original:
        return par | {"note": _comparison(game, game.original), "next": "Done"}
    if not game.over:
        return par | {"next": "Next hand"}
    if game.day:
        return par | _daily_ending(game, game.day, profile)
    if game.match.winner != US:
        return par | {"headline": "Duke and Vex win", "note": "A loss costs nothing.", "next": "Try again"}
    if game.level is None:
        return par | {"headline": "You win!", "next": "Play again", "cheer": "win"}
    return par | _ladder_win(game.level, game.helped)


def _comparison(game: Game, original: Hand) -> str:
    swapped = game.hand.deal != original.deal
    before = -lead_in(original) if swapped else lead_in(original)
    whose = "The rivals’" if swapped else "Your friend’s" if game.from_friend else "The first time, it"
    return f"Your margin with these cards is {signed(lead_in(game.hand))}. {whose} was {signed(before)}."


def _ladder_win(level: int, helped: bool) -> Json:
    if level == EXPERT_LEVEL:
        headline, note, following = "You beat the Experts!", "", "Play again"
    elif level == LEVELS[-1]:
        headline, note, following = "You topped the ladder!", "The Expert table is open.", "Face the Experts"
    else:
        above = level_name(level + 1)
        headline, note, following = "You win!", f"{above} is open.", f"Play {above.lower()}"
    return {
        "headline": headline,
        "note": note if helped else f"No hints, no undo: a star. {note}".strip(),
        "next": following,
        "cheer": "grand" if level >= LEVELS[-1] else "win",
    }


def _daily_ending(game: Game, day: date, profile: Profile) -> Json:
    result, total = daily_result(profile, day), sum(game.gaps)
    counted = game.gaps == profile.days[day]
    return {
        "headline": _against_par(total),
        "note": result["streak"] if counted else f"Your first try stands: {result['headline'].lower()}.",
        "next": "Done",
        "cheer": "win" if total >= 0 else None,
        "share": result["share"],
    }


def daily_result(profile: Profile, day: date) -> Json:
    """The day's first try. The text to share names no card and no bid."""
    gaps = profile.days[day]
    headline, run = _against_par(sum(gaps)), f"{count(streak(profile.days, day), 'day')} in a row"
    marks = "".join("▲" if gap > 0 else "▼" if gap < 0 else "●" for gap in gaps)
    return {
        "headline": headline,
        "gaps": gaps,
        "streak": run,
        "share": f"Spades daily deal, {day.isoformat()}\n{marks} {headline}\n{run}",
    }


def _against_par(gap: int) -> str:
    return f"{abs(gap)} {'above' if gap > 0 else 'below'} par" if gap else "Level with par"
