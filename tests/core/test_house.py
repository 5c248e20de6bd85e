from itertools import product

import pytest

from spades.core.errors import SpadesError
from spades.core.house import HOUSE_RULES, choices_of, rules_from
from spades.core.rules import STANDARD


def test_every_combination_is_its_own_and_reads_back():
    combinations = [dict(zip(HOUSE_RULES, values, strict=True)) for values in product(*HOUSE_RULES.values())]
    tables = {rules_from(choices) for choices in combinations}
    assert len(tables) == len(combinations)
    assert all(rules_from(choices_of(rules)) == rules for rules in tables)
    assert rules_from(combinations[0]) == STANDARD


@pytest.mark.parametrize(
    ("choices", "cause"), [({"jokers": "on"}, "not a house rule"), ({"nil": 75}, "choose from 100, 50, off")]
)
def test_an_unknown_choice_is_refused(choices, cause):
    with pytest.raises(SpadesError, match=cause):
        rules_from(choices)
