"""The version of the format that storage, exports and links are written in."""

from spades.core.errors import SpadesError

VERSION = 3


class NewerSaveError(SpadesError):
    """Sound, as far as anyone can tell, but in a format that this release does not know."""

    def __init__(self) -> None:
        super().__init__("it comes from a newer release of Spades")
