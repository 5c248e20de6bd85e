"""How the tests and benchmarks start Chromium. `python -m tests.browser.chromium shell|whole` tries it."""

import shutil
import sys

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
ARGUMENTS = ["--disable-gpu", "--disable-quic", "--disable-sync"]
# A path of None means Playwright's own.
_WHOLE = shutil.which("chromium") or shutil.which("chromium-browser")
# The shell is the same engine with no windows to make, and so is quicker.
LAUNCH = {"executable_path": shutil.which("chromium-headless-shell") or _WHOLE, "args": ARGUMENTS}
# Benchmarks time what a player runs, and the shell can't measure memory.
WHOLE_BROWSER = {"executable_path": _WHOLE, "channel": "chromium"}

if __name__ == "__main__":
    with sync_playwright() as playwright:
        print(playwright.chromium.launch(**{"shell": LAUNCH, "whole": WHOLE_BROWSER}[sys.argv[1]]).version)
