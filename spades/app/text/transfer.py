"""What an import would change, and what it can't keep."""

from collections.abc import Sequence
from datetime import date

from spades.app.model.ledger import Entry
from spades.app.model.past import PastMatch
from spades.app.model.sitting import Contest, Saved
from spades.app.text.english import count, mid_sentence
from spades.app.text.names import category_names, full_title, score_line

LABELS = {
    "won": "Levels won",
    "stars": "Stars",
    "lessons": "Lessons done",
    "puzzles": "Puzzles solved",
    "days": "Daily deals",
    "presets": "Saved tables",
    "unopened": "Saves that can’t be opened yet",
}
TIPS = "Which tips you have seen"
SETUP = "The hand that you set up"
SETUP_LEFT_OUT = "The file’s set-up hand: this device has its own."
LAST_PRESET = "Your last free-play table"


def change(what: str, before: int, after: int) -> str:
    label = LABELS[what]
    return f"{label}: {before} → {after}" if before != after else f"{label}: still {after}, but not the same"


def statistics(hands_before: int, hands_after: int) -> str:
    if hands_before == hands_after:
        return f"Statistics: some figures change, but hands played stays at {hands_after}"
    return f"Hands played: {hands_before} → {hands_after}"


def past_matches(added: int) -> str:
    return f"Past matches: {added} from the file"


def past_matches_dropped(dropped: int) -> str:
    return f"Past matches: {dropped} of this device’s dropped"


def settings(changed: int) -> str:
    return f"Settings: {changed} as in the file"


def match_ends(sitting: Saved, elsewhere: bool) -> str:
    return f"{full_title(sitting)}: {'ended on the other device' if elsewhere else 'dropped'}"


def match_arrives(sitting: Saved) -> str:
    return f"{full_title(sitting)}: from the file ({_standing(sitting)})"


def match_waits(sitting: Saved, behind_ours: bool) -> str:
    other = "yours" if behind_ours else "the file’s other one"
    return f"{full_title(sitting)}: from the file, waiting until {other} ends ({_standing(sitting)})"


def match_moves_on(sitting: Saved) -> str:
    return f"{full_title(sitting)}: as far as the file has it ({_standing(sitting)})"


def match_goes(sitting: Saved, here: bool, forked: bool) -> str:
    why = "went another way, and is further along" if forked else "has ended it, or has its own try"
    line = f"{full_title(sitting)}, as {_side(here)} has it ({_standing(sitting)}): {_side(not here)} {why}."
    counted = isinstance(sitting, Contest) and sitting.on_record and sitting.hands_over
    return f"{line} Its finished hands still count in your statistics." if counted else line


def recap_goes(past: PastMatch, here: bool) -> str:
    return (
        f"The recap of {past.title} as {_side(here)} has it: {_side(not here)} played that match another way."
    )


def recap_is_damaged(past: PastMatch) -> str:
    return f"The recap of {past.title}, {_day(past.day)}, as the file has it: it is damaged."


def recaps_go(matches: Sequence[PastMatch], here: bool) -> str:
    latest = max(it.day for it in matches)
    if len(matches) == 1:
        return (
            f"The recap of {_side(here)}’s oldest match, of {_day(latest)}: there is no room. "
            "That match still counts in your statistics."
        )
    return (
        f"The recaps of {_side(here)}’s {len(matches)} oldest, up to {_day(latest)}: there is no room. "
        "Those matches still count in your statistics."
    )


def first_try_goes(day: date, here: bool) -> str:
    return f"The daily result of {_day(day)}, as {_side(here)} has it: {_side(not here)} has a better one."


def figures_go(entry: Entry, here: bool) -> str:
    name = category_names().get(entry.category, "A match")
    return f"The figures of an old match ({name}) as {_side(here)} has them: {_side(not here)} has others."


def presets_left_out(number: int, most: int) -> str:
    return f"The file’s last {count(number, 'saved table')}: there is room for {most}."


def matches_left_out(number: int, most: int) -> str:
    oldest = "oldest match" if number == 1 else f"{number} oldest matches"
    return f"The file’s {oldest} under way: there is room for {most}."


def names_cut(number: int, longest: int) -> str:
    return f"The end of {count(number, 'table name')}: a name can have {longest} characters."


def _side(here: bool) -> str:
    return "this device" if here else "the file"


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _standing(sitting: Saved) -> str:
    return mid_sentence(score_line(sitting))
