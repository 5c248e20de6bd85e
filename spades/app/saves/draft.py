"""The free-play form's draft as JSON: a preset, with whatever else the form held."""

from spades.app.model.preset import Draft
from spades.app.saves.records import PresetRecord, read_preset, write_preset
from spades.core.games import GAMES
from spades.fields import field, one_of, optional, or_else, record, text


class DraftRecord(PresetRecord):
    game: str
    name: str
    opened: str | None


def read_draft(value: object) -> Draft:
    """A preset alone is a draft too."""
    data = record(value)
    bare = Draft.of(read_preset(data))
    return bare._replace(
        game=field(data, "game", or_else(one_of(GAMES), bare.game)),
        name=field(data, "name", or_else(text, "")),
        opened=field(data, "opened", optional(text)),
    )


def write_draft(draft: Draft) -> DraftRecord:
    return {**write_preset(draft.preset), "game": draft.game, "name": draft.name, "opened": draft.opened}
