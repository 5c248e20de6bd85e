import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from spades.tools.site.files import ROOT
from spades.tools.site.server import SiteHandler
from tests.browser.hosting import Host


@pytest.fixture
def server():
    with Host({"index.html": b"home", "python/a b.wasm": b"code"}, SiteHandler) as server:
        yield server


def get(server, path, method="GET", **headers):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def test_it_listens_on_loopback_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_it_serves_the_page_whatever_the_address_parameters(server):
    assert get(server, "/?seed=a/b")[:2] == (200, b"home")
    assert get(server, "/", "HEAD")[:2] == (200, b"")


def test_webassembly_has_the_type_that_browsers_insist_on(server):
    assert get(server, "/python/a%20b.wasm")[2]["Content-Type"] == "application/wasm"


def test_a_file_is_sent_again_only_once_it_has_changed(server):
    condition = {"If-None-Match": get(server, "/")[2]["ETag"]}
    assert get(server, "/", **condition)[:2] == (304, b"")
    server.site["index.html"] = b"next"
    assert get(server, "/", **condition)[:2] == (200, b"next")


@pytest.mark.parametrize(
    "path",
    ["/secret", "/../secret", "/%2e%2e/secret", "/python/../../secret", "/..\\secret", "/python/", "/%00"],
)
def test_it_serves_nothing_outside_the_site(server, tmp_path, monkeypatch, path):
    (tmp_path / "inner").mkdir()
    for folder in (tmp_path, tmp_path / "inner"):
        (folder / "secret").write_text("not for the web")
    monkeypatch.chdir(tmp_path / "inner")
    assert get(server, path)[0] == 404


@pytest.mark.parametrize("program", [["build.py"], ["-m", "spades.tools.cli"]])
@pytest.mark.parametrize("busy", [True, False])
def test_a_busy_or_impossible_port_gets_one_line(server, program, busy):
    port = server.server_port if busy else 70000
    command = [sys.executable, *program, "serve", "--port", str(port)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert f"can't listen on port {port}" in line
    assert "keeps progress by port" in line
    assert ("in use" if busy else "from 0 to 65535") in line
