"""Export and import."""

from spades.app.fields import Json, day, field, one_of, optional, text
from spades.app.merging import changes_in_words, merged
from spades.app.saves.exports import read_export, write_export
from spades.app.state import Outcome, State


def export(state: State, request: Json) -> Outcome:
    name = f"spades-{field(request, 'today', day).isoformat()}.json"
    return Outcome(state, answer={"name": name, "text": write_export(state.profile)})


def import_(state: State, request: Json) -> Outcome:
    """Without a mode, only says what each mode would change."""
    theirs = read_export(field(request, "text", text))
    profiles = {"merge": merged(state.profile, theirs), "replace": theirs}
    if mode := field(request, "mode", optional(one_of(profiles))):
        return Outcome(State(profiles[mode]))
    return Outcome(
        state, answer={mode: changes_in_words(state.profile, new) for mode, new in profiles.items()}
    )
