import pytest

from spades.tools.site.files import BuildError, default_cache, made_once, read_tree
from spades.tools.site.runtime import MICROPIP, PYODIDE, fetch
from tests.browser.hosting import Host, cut_short, dropped, garbled, missing


@pytest.fixture
def programs(tmp_path_factory, monkeypatch):
    """An empty folder that is all of PATH, as on a machine without Node."""
    folder = tmp_path_factory.mktemp("programs")
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture(scope="module")
def genuine():
    return {each.name: read_tree(fetch(each, default_cache())) for each in (PYODIDE, MICROPIP)}


@pytest.fixture
def cdn(genuine, programs):
    with Host(genuine[PYODIDE.name] | genuine[MICROPIP.name]) as host:
        yield host


def served_by(cdn, download=PYODIDE):
    return download._replace(cdn=cdn.address.rstrip("/"))


def test_without_npm_the_runtime_comes_from_the_cdn_once(cdn, genuine, tmp_path):
    for _ in range(2):
        assert read_tree(fetch(served_by(cdn), tmp_path)) == genuine[PYODIDE.name]
    assert cdn.requests == list(PYODIDE.hashes)


def test_without_pip_micropip_comes_from_the_cdn(cdn, genuine, tmp_path, monkeypatch):
    monkeypatch.setattr("spades.tools.site.runtime.find_spec", lambda _: None)
    assert read_tree(fetch(served_by(cdn, MICROPIP), tmp_path)) == genuine[MICROPIP.name]
    assert cdn.requests == list(MICROPIP.hashes)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (garbled, "python_stdlib.zip does not match its pinned hash"),
        (missing, "could not fetch pyodide-.*404"),
        (dropped, "could not fetch pyodide-.*closed connection"),
        (cut_short, "could not fetch pyodide-.*IncompleteRead"),
    ],
)
def test_a_bad_download_leaves_nothing_and_the_next_try_works(cdn, tmp_path, fault, cause):
    cdn.faults["python_stdlib.zip"] = fault
    with pytest.raises(BuildError, match=cause):
        fetch(served_by(cdn), tmp_path)
    assert list(tmp_path.iterdir()) == []

    cdn.faults.clear()
    assert (fetch(served_by(cdn), tmp_path) / "python_stdlib.zip").is_file()


def test_npm_s_own_complaint_is_passed_on_in_one_line(cdn, programs, tmp_path):
    npm = programs / "npm"
    npm.write_text("#!/bin/sh\necho 'npm error\nno network' >&2\nexit 1\n")
    npm.chmod(0o755)
    with pytest.raises(BuildError, match=r"could not fetch pyodide-.*: npm error no network$"):
        fetch(served_by(cdn), tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_cache_that_was_changed_is_refused(cdn, tmp_path):
    folder = fetch(served_by(cdn), tmp_path)
    (folder / "pyodide.mjs").write_text("// changed")
    with pytest.raises(BuildError, match=r"cached pyodide\.mjs is damaged: delete"):
        fetch(served_by(cdn), tmp_path)


def test_the_build_that_loses_a_race_uses_the_winner_s_folder(tmp_path):
    folder = tmp_path / "step"

    def slow(draft):
        made_once(folder, lambda rival: (rival / "by").write_text("winner"))
        (draft / "by").write_text("loser")

    assert read_tree(made_once(folder, slow)) == {"by": b"winner"}
    assert list(tmp_path.iterdir()) == [folder]
