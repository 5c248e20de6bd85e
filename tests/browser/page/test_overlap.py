"""The check itself, on pages that are known to be wrong."""

from tests.browser.page.overlap import SCREENS, overlaps

FAULTS = {
    "<p>One</p><p style='margin-top: -2em'>Two</p>": "“One” overlaps “Two”",
    "<button>Go</button><button style='margin-left: -1em'></button>": "<button> Go overlaps <button>",
    "<p>One</p><p style='position: fixed; left: 310px'>Two</p>": "“Two” leaves the screen",
    "<button style='width: 2em; white-space: pre'>Far too long</button>": "spills out of its box",
    "<p>One</p><p style='height: 0.6em; overflow: hidden'>Two</p>": "“Two” is cut off",
}


def test_each_kind_of_fault_is_found_and_scrolling_is_none(page):
    for html, fault in FAULTS.items():
        page.set_content(html)
        assert fault in " ".join(overlaps(page, "wrong", SCREENS[:1]))
    page.set_content(f"<div style='height: 5em; overflow: auto'>{'<p>Line</p>' * 60}</div><p>After</p>")
    assert overlaps(page, "right", SCREENS[:1]) == []


def test_the_two_fonts_differ(page):
    page.set_content(f"<p>One</p><p style='position: fixed; font-size: 20px'>{'m' * 17}</p>")
    assert overlaps(page, "long", SCREENS[:1]) == [f"long: “{'m' * 17}” leaves the screen (320x568 wide)"]
