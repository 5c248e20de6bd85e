"""The worker's memory over ten matches, beside that of stock Pyodide when it has dealt one hand."""

from tempfile import TemporaryDirectory

from spades.tools.site.builder import build_site
from tests.benchmarks.pages import fresh_browser, stock_site
from tests.browser.hosting import Host, HostHandler
from tests.browser.playing import act, finish_hand, visit, wait_for

MATCHES = 10


class Isolated(HostHandler):
    """A browser measures memory only for a page that is isolated from other origins."""

    def answer(self, status, headers, content):
        headers |= {
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Embedder-Policy": "require-corp",
        }
        super().answer(status, headers, content)


def worker_megabytes(page):
    parts = page.evaluate("performance.measureUserAgentSpecificMemory()")["breakdown"]
    [size] = [
        part["bytes"]
        for part in parts
        if any(owner["scope"] == "DedicatedWorkerGlobalScope" for owner in part["attribution"])
    ]
    return size / 1e6


def measured(site, play):
    with (
        Host(site, Isolated) as host,
        TemporaryDirectory() as profile,
        fresh_browser(profile, "--enable-blink-features=ForceEagerMeasureMemory") as page,
    ):
        visit(page, host)
        return [worker_megabytes(page) for _ in play(page)]


def one_deal(page):
    yield wait_for(page, "your-bid")


def ten_matches(page):
    for _ in range(MATCHES):
        page.click('button[data-level="1"]')
        while finish_hand(page) == "hand-over":
            act(page, "next")
        yield
        act(page, "home")


def main():
    site = build_site()
    [stock], ours = measured(stock_site(site), one_deal), measured(site, ten_matches)
    print("The worker's memory in MB (target: under 100, and flat)")
    print(f"stock, after one deal:    {stock:.1f}")
    print("Spades, after each match:", ", ".join(f"{size:.1f}" for size in ours))
    print(f"last to first: {ours[-1] / ours[0]:.2f}; last to stock: {ours[-1] / stock:.2f}")


if __name__ == "__main__":
    main()
