"""Help, fitted to the rules in force."""

from random import Random

from spades.app.views.rules import rules_view
from tests.browser.playing import page_module, visit, wait_for
from tests.core.rules import any_rules

FITTED = f"""async (views) => {{
    const {{ fitted }} = {page_module("screens/help.js")};
    const html = await (await fetch("screens/help.html")).text();
    return views.map((view) => fitted(html, view).textContent);
}}"""


def test_help_says_each_rule_once_even_one_that_it_has_no_place_for(page, host):
    views = [rules_view(any_rules(Random(seed)), "bold", "bold") for seed in range(40)]
    views.append({**views[0], "sentences": {"new-rule": "The dealer sings."}})
    visit(page, host)
    wait_for(page, "home")
    for view, text in zip(views, page.evaluate(FITTED, views), strict=True):
        assert [it for it in view["sentences"].values() if text.count(it) != 1] == []
        assert ("Nil" in text.replace("Nobody can bid Nil", "")) == (view["facts"]["nil"] != "off")
