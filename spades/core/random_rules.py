"""Random house rules that don't clash, for training and for the property tests."""

from collections.abc import Callable, Collection, Mapping

from spades.core.house import DEFAULTS, with_choice
from spades.core.rule_types import Rule
from spades.core.rulebook import RULEBOOK

_ANY_NUMBER_SHARE = 1 / 3


def random_choices(
    fraction: Callable[[], float],
    start: Mapping[str, str] = DEFAULTS,
    share: float = 1.0,
    keep: Collection[str] = (),
) -> dict[str, str]:
    """A value for every rule. Each is drawn afresh with chance `share`, and is otherwise as in `start`.

    `fraction` draws from 0 up to 1, as `random.random` does. The rules in `keep` never change.
    """
    choices = DEFAULTS | dict(start)
    for name in sorted(RULEBOOK, key=lambda _: fraction()):
        if name not in keep and fraction() < share:
            changed = with_choice(choices, name, _any_value(RULEBOOK[name], fraction))
            if all(changed[kept] == choices[kept] for kept in keep):
                choices = changed
    return choices


def _any_value(rule: Rule, fraction: Callable[[], float]) -> str:
    if rule.numbers and fraction() < _ANY_NUMBER_SHARE:
        return str(rule.numbers.low + int(fraction() * (rule.numbers.high - rule.numbers.low + 1)))
    return rule.usual[int(fraction() * len(rule.usual))]
