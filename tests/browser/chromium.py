"""How the tests and benchmarks start Chromium."""

import shutil

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
LAUNCH = {
    # None means Playwright's own.
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    "args": ["--disable-gpu", "--disable-quic", "--disable-sync"],
}
