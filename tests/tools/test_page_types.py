from typing import Literal

import pytest

from spades.tools.page_types import TARGET, declarations, typescript


def test_the_shells_types_are_those_of_the_commands_and_replies():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "run python -m spades.tools.page_types"


def test_nested_types_keep_their_shape():
    hint = dict[str, list[tuple[int, Literal["a", True]] | None]]
    assert typescript(hint) == 'Record<string, Array<[number, "a" | true] | null>>'


def test_a_type_that_json_cannot_carry_is_refused():
    with pytest.raises(TypeError, match="no form in JSON"):
        typescript(list[bytes])
