"""Choosing one rule of the draft, and what follows for the others."""

from spades.app.model.preset import Draft
from spades.app.text import free_play as words
from spades.core.errors import SpadesError
from spades.core.house import GAME_RULES, all_choices, applies, clash_in, read_value, rules_from, with_choice
from spades.core.rulebook import RULEBOOK


def with_rule(draft: Draft, name: str, typed: str) -> Draft:
    before, games = all_choices(draft.preset.rules), all_choices(GAME_RULES[draft.game])
    chosen = with_choice(before, name, _value(name, typed))
    # A hidden rule can't be put right by hand, so it goes back to the game's value as soon as it can.
    for other in RULEBOOK:
        hidden = not (applies(other, before) and applies(other, chosen))
        if other != name and hidden and not clash_in(chosen | {other: games[other]}):
            chosen[other] = games[other]
    return draft._replace(preset=draft.preset._replace(rules=rules_from(chosen)))


def _value(name: str, typed: str) -> str:
    numbers = RULEBOOK[name].numbers
    # A phone's number pad has no minus sign.
    if numbers and numbers.high < 0 and typed.strip()[:1].isdigit():
        typed = f"-{typed.strip()}"
    try:
        return read_value(name, typed)
    except SpadesError:
        if not numbers:
            raise
        raise SpadesError(words.out_of_range(numbers)) from None
