from spades.core.games import GAMES
from spades.core.rulebook import RULEBOOK
from spades.tools.rule_tables import PAGE, with_current_tables


def test_the_tables_in_the_docs_are_current():
    page = PAGE.read_text(encoding="utf-8")
    assert with_current_tables(page) == page, "run python -m spades.tools.rule_tables"
    assert [name for name in (*RULEBOOK, *GAMES) if f"| `{name}` |" not in page] == []
