"""Whether what is on the page fits: at every size, in a wide font and in a narrow one.

Set SHOTS to a folder to get a contact sheet of each scene too.
"""

import os
from base64 import b64encode
from collections import defaultdict
from pathlib import Path

# Width, height, and the notches: top, sides, bottom.
SCREENS = [
    (320, 568, 0, 0, 0),
    (390, 844, 47, 0, 34),
    (768, 1024, 24, 0, 20),
    (568, 320, 0, 0, 0),
    (844, 390, 0, 47, 21),
    (1440, 900, 0, 0, 0),
]
FONTS = {
    "narrow": {
        "font": '"DejaVu Sans Condensed", "Arial Narrow", sans-serif',
        "serif": '"DejaVu Serif Condensed", "Times New Roman", serif',
    },
    "wide": {"font": '"DejaVu Sans", Verdana, sans-serif', "serif": '"DejaVu Serif", Georgia, serif'},
}
_CHECK = Path(__file__).with_suffix(".js").read_text()


def each_screen(page, screens=SCREENS):
    """Resizes the page to each in turn, and then puts it back."""
    devtools, before = page.context.new_cdp_session(page), page.viewport_size
    for screen in screens:
        width, height, top, sides, bottom = screen
        page.set_viewport_size({"width": width, "height": height})
        insets = {"top": top, "left": sides, "right": sides, "bottom": bottom}
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        yield screen
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    page.set_viewport_size(before)


def overlaps(page, scene, screens=SCREENS):
    """Each text or control that overlaps another, spills or leaves the screen, and where it does."""
    places, shots, folder = defaultdict(list), [], os.environ.get("SHOTS")
    for width, height, *notches in each_screen(page, screens):
        for name, fonts in FONTS.items():
            for fault in set(page.evaluate(_CHECK, fonts | {"notches": notches})):
                places[fault].append(f"{width}x{height} {name}")
        if folder:
            shots.append((width, page.screenshot()))
    if folder:
        _save_contact_sheet(page.context.browser, shots, Path(folder, f"{scene}.png"))
    return [f"{scene}: {fault} ({', '.join(where)})" for fault, where in places.items()]


def _save_contact_sheet(browser, shots, path):
    sheet = browser.new_page(viewport={"width": 1720, "height": 600})
    pictures = "".join(
        f'<img width="{width * (1 if width < 700 else 0.7)}" src="data:;base64,{b64encode(shot).decode()}">'
        for width, shot in shots
    )
    style = "display: flex; flex-wrap: wrap; align-items: start; gap: 8px; background: gray"
    sheet.set_content(f'<body style="{style}">{pictures}')
    sheet.screenshot(path=path, full_page=True)
    sheet.close()
