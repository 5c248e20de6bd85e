"""What the player is told when a save, a file or a link can't be opened."""

from spades.core.errors import SpadesError
from spades.fields import BrokenJsonError

NEWER_SAVES = (
    "Some progress was saved by a newer release of Spades, and can’t be shown here. "
    "It is untouched, and your exports hold it."
)
NOT_JSON = "it is not an export from Spades, which is a .json file of UTF-8 text"
NOT_AN_EXPORT = "it is not an export from Spades"
CUT_LINK = "it was cut short or changed on the way, so ask for it again"
_PARTS = {
    "progress": "progress",
    "settings": "settings",
    "presets": "saved tables",
    "lastPreset": "last free-play table",
    "setup": "set-up hand",
    "ledger": "statistics",
    "totals": "statistics",
    "days": "daily results",
    "past": "past matches",
    "queue": "list of matches",
    "match": "match",
}


def set_aside(part: str, error: SpadesError) -> str:
    return (
        f"Your {_PARTS.get(part, 'save')} could not be opened. "
        f"A copy is kept, and your exports hold it. The fault: {error}."
    )


def not_importable(error: SpadesError) -> str:
    return f"this file can't be imported: {error}"


def too_large(megabytes: int) -> str:
    return f"it is over {megabytes} MB"


def broken_file(error: BrokenJsonError) -> str:
    if error.cut_short:
        return f"its end is missing, so download or export it again (it stops at {error.where})"
    return f"it has been changed or damaged, so export it again (the fault is at {error.where})"


def damaged_part(name: str, error: SpadesError) -> str:
    return f"a part of it is damaged, so export it again ({name:.40}: {error})"


def bad_link(error: SpadesError) -> str:
    return f"this link can't be opened: {error}"
