"""Draws the PNG icons from web/art/icon.svg: `python -m tests.browser.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import LAUNCH

ART = Path(__file__).parents[2] / "web" / "art"
# Android and iOS cut their own corners, so theirs are square.
ICONS = {
    "192": (192, "rounded"),
    "512": (512, "rounded"),
    "maskable": (512, "square"),
    "180": (180, "square"),
}


def main():
    rounded = (ART / "icon.svg").read_text()
    drawings = {"rounded": rounded, "square": rounded.replace(' rx="22"', "")}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**LAUNCH).new_page()
        for name, (size, shape) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            # One flat colour in place of the gradient makes the files a tenth of the size.
            page.set_content(f"<body style='margin:0'>{drawings[shape].replace('url(#lamp)', '#43283F')}")
            page.screenshot(path=ART / f"icon-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
