"""How the tests and benchmarks start Chromium."""

import shutil

_PROGRAMS = ("chromium", "chromium-browser", "chromium-headless-shell")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
LAUNCH = {
    # None means Playwright's own.
    "executable_path": next(filter(None, map(shutil.which, _PROGRAMS)), None),
    "args": ["--disable-gpu", "--disable-quic", "--disable-sync"],
}
