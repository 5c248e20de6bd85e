"""The check itself, on pages that are known to be wrong."""

from tests.browser.page.overlap import SCREENS, Screen, overlaps

FAULTS = {
    "<p>One</p><p style='margin-top: -2em'>Two</p>": "“One” overlaps “Two”",
    "<button>Go</button><button style='margin-left: -1em'></button>": "<button> Go overlaps <button>",
    "<p>One</p><p style='position: fixed; left: 310px'>Two</p>": "“Two” leaves the screen",
    "<button style='width: 2em; white-space: pre'>Far too long</button>": "spills out of its box",
    "<p>One</p><p style='height: 0.6em; overflow: hidden'>Two</p>": "“Two” is cut off",
    "<p>One</p><p style='font-size: 10px'>Two</p>": "“Two” is too small to read",
    "<button class='key' style='width: 60px; height: 38px'>Go</button>": "<key> Go is too small to tap",
}


def test_each_kind_of_fault_is_found_and_scrolling_is_none(page):
    for html, fault in FAULTS.items():
        page.set_content(html)
        assert fault in " ".join(overlaps(page, "wrong", SCREENS[:1]))
    page.set_content(f"<div style='height: 5em; overflow: auto'>{'<p>Line</p>' * 60}</div><p>After</p>")
    assert overlaps(page, "right", SCREENS[:1]) == []


def test_a_button_with_no_edge_is_a_fault_in_forced_colours(page):
    page.set_content("<button class='key' style='width: 60px; height: 60px; border: 0'>Go</button>")
    found = overlaps(page, "bare", [SCREENS[0], Screen(390, 664, forced_colours=True)])
    assert found == ["bare: <key> Go has no edge in forced colours (390x664 forced wide)"]


def test_the_two_fonts_differ(page):
    page.set_content(f"<p>One</p><p style='position: fixed; font-size: 20px'>{'m' * 17}</p>")
    assert overlaps(page, "long", SCREENS[:1]) == [f"long: “{'m' * 17}” leaves the screen (320x568 wide)"]
