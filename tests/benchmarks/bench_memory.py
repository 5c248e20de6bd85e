"""The worker's memory over five matches, beside that of stock Pyodide when it has dealt one hand."""

from tempfile import TemporaryDirectory

from spades.tools.site.builder import build_site
from tests.benchmarks.pages import fresh_browser, stock_site
from tests.browser.hosting import Host, HostHandler
from tests.browser.playing import SEND, visit, wait_for

MATCHES = 5
# Straight to the worker, since drawing takes time and none of the worker's memory. One hint a hand brings
# the Expert's weights in.
PLAY_MATCH = """
async () => {
  const send = SEND;
  const commands = {
    "your-bid": () => send({ do: "hint" }).then(() => send({ do: "bid", bid: 3 })),
    "your-play": (game) => send({ do: "play", card: game.turn.cards[0] }),
    "hand-over": () => send({ do: "next" }),
  };
  let reply = await send({ do: "start", level: 1 });
  while (reply.sitting.phase !== "match-over") {
    if (reply.error) throw new Error(reply.error);
    reply = await commands[reply.sitting.phase](reply.sitting);
  }
  await send({ do: "home" });
}
""".replace("SEND", SEND)
# The browser's own measure leaves out WebAssembly's memory, which is where Python lives.
KEEP_HEAP = b"""
{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const result = await instantiate(response, imports);
    self.heap = imports.env.memory ?? result.instance.exports.memory;
    return result;
  };
}
"""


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
    return (size + page.workers[-1].evaluate("heap.buffer.byteLength")) / 1e6


def measured(site, play):
    site = site | {name: KEEP_HEAP + site[name] for name in site if name.endswith("worker.js")}
    with (
        Host(site, Isolated) as host,
        TemporaryDirectory() as profile,
        fresh_browser(profile, "--enable-blink-features=ForceEagerMeasureMemory") as page,
    ):
        visit(page, host)
        return [worker_megabytes(page) for _ in play(page)]


def one_deal(page):
    yield wait_for(page, "your-bid")


def five_matches(page):
    for _ in range(MATCHES):
        yield page.evaluate(PLAY_MATCH)


def main():
    site = build_site()
    [stock], ours = measured(stock_site(site), one_deal), measured(site, five_matches)
    print("The worker's memory in MB (target: under 64, and flat)")
    print(f"stock, after one deal:    {stock:.1f}")
    print("Spades, after each match:", ", ".join(f"{size:.1f}" for size in ours))
    print(f"last to first: {ours[-1] / ours[0]:.2f}; last to stock: {ours[-1] / stock:.2f}")


if __name__ == "__main__":
    main()
