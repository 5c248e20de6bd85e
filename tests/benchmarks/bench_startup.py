"""Time to the first bid, and download size, beside stock Pyodide with the same wheel."""

from collections import defaultdict
from contextlib import suppress
from math import nan
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spades.tools.site.builder import build_site
from tests.benchmarks.pages import Pages4G, fresh_browser, gzipped, stock_site
from tests.browser.hosting import Host
from tests.browser.playing import visit, wait_for, wait_until_cached

ROUNDS = 5
# A browser that has just been launched is still busy with itself.
BROWSER_SETTLES = 2000
# A player stays, and meanwhile the browser stores the WebAssembly that it has optimised.
STAY = 5000
RETURNS = ("second", "third", "fourth")
# Notes when each phase first comes, and taps level 1 as soon as it can be tapped.
STOPWATCH = """
window.reached = {};
new MutationObserver(() => {
  const { phase } = document.body?.dataset ?? {};
  if (!phase || phase in reached) return;
  reached[phase] = performance.now() / 1000;
  if (phase === "home") document.querySelector('button[data-level="1"]').click();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""


def timed_visit(host, profile):
    with fresh_browser(profile) as page:
        page.wait_for_timeout(BROWSER_SETTLES)
        page.add_init_script(STOPWATCH)
        visit(page, host)
        wait_for(page, "your-bid")
        times = page.evaluate("reached") | {"cpu": worker_cpu_seconds(page)}
        if "sw.js" in host.site:
            wait_until_cached(page)
        page.wait_for_timeout(STAY)
        return times


def worker_cpu_seconds(page):
    """Unlike the clock, this hardly changes on a busy machine. Only Linux tells it; elsewhere it is NaN."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    nanoseconds = 0
    for thread in (thread for each in processes for thread in Path("/proc").glob(f"{each['id']}/task/*")):
        with suppress(OSError):  # Threads come and go.
            if (thread / "comm").read_text().startswith("DedicatedWorker"):
                nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9 or nan


def row(label, ours, stock, target):
    print(f"{label:34}{ours:8.2f}{stock:8.2f}{ours / stock:8.2f}  {target}")


def main():
    site = build_site()
    sites = {"ours": site, "stock": stock_site(site)}
    megabytes = {
        name: sum(len(gzipped(each)) for each in files.values()) / 1e6 for name, files in sites.items()
    }
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, files in sites.items():
            with Host(files, Pages4G) as host, TemporaryDirectory() as profile:
                for occasion in ("first", *RETURNS):
                    for phase, seconds in timed_visit(host, profile).items():
                        times[name, occasion, phase].append(seconds)

    def typical(*key):
        return median(times[key])

    print(f"{f'Start-up, median of {ROUNDS}':34}{'Spades':>8}{'stock':>8}{'ratio':>8}  target")
    row("whole site, gzipped (MB)", *megabytes.values(), "at most 6.0 MB")
    stock_first = typical("stock", "first", "your-bid")
    row("first visit on 4G, to home (s)", typical("ours", "first", "home"), stock_first, "before Python")
    row("first visit on 4G, to a bid (s)", typical("ours", "first", "your-bid"), stock_first, "")
    for nth in RETURNS:
        row(f"{nth} visit, to a bid (s)", *(typical(name, nth, "your-bid") for name in sites), "ratio 0.4")
        row("  the worker's CPU (s)", *(typical(name, nth, "cpu") for name in sites), "")
        pairs = zip(*(times[name, nth, "your-bid"] for name in sites), strict=True)
        print("  ratio by round:", ", ".join(f"{ours / stock:.2f}" for ours, stock in pairs))


if __name__ == "__main__":
    main()
