"""Whether what is on the page fits and is large enough: on every screen, in a wide font and in a narrow one.

Set SHOTS to a folder to get a contact sheet of each scene too.
"""

import os
from base64 import b64encode
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple


class Screen(NamedTuple):
    width: int
    height: int
    notches: tuple = (0, 0, 0)
    """Top, sides and bottom."""
    text: str = "normal"
    forced_colours: bool = False

    def __str__(self):
        extras = [self.text] * (self.text != "normal") + ["forced"] * self.forced_colours
        return " ".join([f"{self.width}x{self.height}", *extras])


WHOLE_SCREENS = [
    Screen(320, 568),
    Screen(390, 844, (47, 0, 34)),
    Screen(768, 1024, (24, 0, 20)),
    Screen(568, 320),
    Screen(844, 390, (0, 47, 21)),
    Screen(1440, 900),
]
UNDER_BARS = [Screen(320, 454), Screen(360, 512), Screen(640, 280), Screen(568, 260)]
"""What a browser's own bars leave of a small phone."""
LOW_VISION = [
    Screen(320, 568, text="largest"),
    Screen(844, 340, text="largest"),
    Screen(1440, 900, text="largest"),
    Screen(320, 256),  # A desktop of 1280x1024, at 400% zoom.
    Screen(390, 664, forced_colours=True),
]
SCREENS = WHOLE_SCREENS + UNDER_BARS + LOW_VISION
_FONTS = {
    "narrow": {
        "font": '"DejaVu Sans Condensed", "Arial Narrow", sans-serif',
        "serif": '"DejaVu Serif Condensed", "Times New Roman", serif',
    },
    "wide": {"font": '"DejaVu Sans", Verdana, sans-serif', "serif": '"DejaVu Serif", Georgia, serif'},
}
_CHECK = Path(__file__).with_suffix(".js").read_text()
_TEXT_SIZE = "(size) => { document.documentElement.dataset.textSize = size; }"
# Measuring needs only the layout. Painting each size, or resizing the window itself, costs far more.
_SAME_WINDOW = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
_PAINT = """(paints) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
        main, dialog, ::backdrop { clip-path: inset(50%) }
        .card > svg, .icon > *, .sign > * { display: none !important }
        main:has(~ dialog[open]:not(.peek)) { content-visibility: hidden }`);
    document.adoptedStyleSheets = paints ? [] : [sheet];
}"""


def each_screen(page, screens=SCREENS, paints=True):
    """Makes the one page each screen in turn, and then puts it back. Unpainted, it can't be tapped."""
    devtools = page.context.new_cdp_session(page)
    paints = paints or "SHOTS" in os.environ

    def become(screen, before):
        size = {"width": screen.width, "height": screen.height}
        if paints:
            page.set_viewport_size(size)
        else:
            devtools.send("Emulation.setDeviceMetricsOverride", size | _SAME_WINDOW)
        if screen.notches != before.notches:
            top, sides, bottom = screen.notches
            insets = {"top": top, "left": sides, "right": sides, "bottom": bottom}
            devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        if screen.text != before.text:
            page.evaluate(_TEXT_SIZE, screen.text)
        if screen.forced_colours != before.forced_colours:
            page.emulate_media(forced_colors="active" if screen.forced_colours else "none")
        return screen

    first = now = Screen(**page.viewport_size)
    page.evaluate(_PAINT, paints)
    for screen in screens:
        now = become(screen, now)
        yield screen
    become(first, now)
    page.evaluate(_PAINT, True)


class Survey:
    """Gathers the faults of scenes, screen by screen."""

    def __init__(self, page):
        self._page = page
        self._places = defaultdict(list)
        self._shots = defaultdict(list)

    def check(self, scene, screen):
        # The narrow font is for the whole screens. Where room is short, it is the wide one that fails.
        fonts = _FONTS if screen not in UNDER_BARS + LOW_VISION else {"wide": _FONTS["wide"]}
        for font, faults in self._page.evaluate(_CHECK, screen._asdict() | {"fonts": fonts}).items():
            for fault in dict.fromkeys(faults):
                self._places[f"{scene}: {fault}"].append(f"{screen} {font}")
        if "SHOTS" in os.environ:
            self._shots[scene].append((screen.width, self._page.screenshot(type="jpeg")))

    def finish(self):
        """Saves the pictures, and returns each fault with where it was found."""
        for scene, shots in self._shots.items():
            _save_contact_sheet(self._page.context.browser, shots, Path(os.environ["SHOTS"], f"{scene}.png"))
        return [f"{fault} ({', '.join(where)})" for fault, where in self._places.items()]


def overlaps(page, scene, screens=SCREENS):
    """Each text or control that overlaps another, spills, leaves the screen or is too small."""
    survey = Survey(page)
    for screen in each_screen(page, screens, paints=False):
        survey.check(scene, screen)
    return survey.finish()


def _save_contact_sheet(browser, shots, path):
    sheet = browser.new_page(viewport={"width": 2000, "height": 600})
    pictures = "".join(
        f'<img width="{width * (1 if width < 700 else 0.5)}" src="data:;base64,{b64encode(shot).decode()}">'
        for width, shot in shots
    )
    style = "display: flex; flex-wrap: wrap; align-items: start; gap: 8px; background: gray"
    sheet.set_content(f'<body style="{style}">{pictures}')
    sheet.screenshot(path=path, full_page=True)
    sheet.close()
