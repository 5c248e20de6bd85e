"""The errors that the game raises on purpose. Each message names the cause."""


class SpadesError(ValueError):
    """Input that the game refuses."""


class MalformedMoveError(SpadesError):
    """Something that is no bid or card at all."""


class IllegalMoveError(SpadesError):
    """A real bid or card that the rules forbid now."""
