import gzip
import json
import pkgutil
import re
from fnmatch import filter as matching

import pytest

import spades
from spades.tools.site.builder import build_site
from spades.tools.site.compiler import imports_in
from spades.tools.site.files import BuildError
from spades.tools.site.page import (
    stamped_page,
    with_preloads,
    with_sprites_included,
    with_styles_joined,
    without_comments,
)
from spades.tools.site.wheel import unzipped
from tests.browser.pyodide import run_in_pyodide


@pytest.fixture(scope="module")
def wheel(site):
    [name] = matching(site, "python/*/spades-*.whl.pack")
    return unzipped(gzip.decompress(site[name]))


def test_the_site_and_what_the_first_bid_needs_fit_their_budgets_gzipped(site):
    sizes = {name: len(gzip.compress(content, 6)) for name, content in site.items()}
    release = json.loads(re.search(r'id="release">(.*?)</script>', site["index.html"].decode())[1])
    assert sum(sizes.values()) <= 7_500_000
    assert sum(sizes.values()) - sum(sizes[it["path"]] for it in release["python"]["later"]) <= 5_500_000


def test_the_same_sources_give_the_same_site(site):
    assert build_site() == site


def test_the_wheel_holds_the_game_and_none_of_the_tools(wheel):
    folders = {name.split("/")[1] for name in matching(wheel, "spades/*/*")}
    assert {"app", "core", "players"} <= folders
    assert not matching(wheel, "*/expert/*")
    assert not folders & {"coach", "tools", "training", "web"}


def test_the_site_leaves_out_the_tools_of_web(site):
    assert ".nojekyll" in site
    assert [
        name for name in site if re.search(r"node_modules|package|tsconfig|biome|npmrc|\.ts$", name)
    ] == []


def test_the_site_carries_every_licence(site):
    notices = site["NOTICES.txt"].decode()
    for words in ("MIT License", "Pyodide", "micropip", "Mozilla Public License Version 2.0", "PSF hereby"):
        assert words in notices


def test_the_policy_comes_before_any_script_and_no_script_is_inline(site):
    page = site["index.html"].decode()
    assert page.index("Content-Security-Policy") < page.index("<script")
    assert re.search(r"script-src (.*?);", page)[1] == "'self' 'wasm-unsafe-eval'"
    inline = [tag for tag in re.findall(r"<script[^>]*>", page) if "src=" not in tag]
    assert inline == [f'<script type="application/json" id="{name}">' for name in ("release", "first-visit")]


def test_the_page_preloads_each_import_once_and_keeps_its_data_inert():
    web = {
        "index.html": b'<!-- build --><script type="module" src="main.js"></script></head>',
        "main.js": b"import {\n  a,\n} from './parts/a.js'; import './b.js'",
        "parts/a.js": b'/** @import { T } from "./types.js" */\nexport { b } from "../b.js";',
        "b.js": b'export const b = () => import("./lazy.js");\n/*\nimport "./comment.js";\n*/',
    }
    page = stamped_page(with_preloads(web), {"home": "</script>"}).decode()
    assert re.findall(r'modulepreload" href="(.*?)"', page) == ["parts/a.js", "b.js"]
    assert page.count("</script>") == 2
    with pytest.raises(BuildError, match=r"imports gone\.js, which does not exist"):
        with_preloads(web | {"b.js": b'import "./gone.js";'})
    with pytest.raises(BuildError, match=r"b\.js: Unexpected"):
        with_preloads(web | {"b.js": b"import {"})


def test_imports_are_found_at_any_depth():
    source = b"import a.b\ndef later():\n    from c import d\n    from . import e"
    assert set(imports_in(source, "p")) == {"a.b", "c", "c.d", "p", "p.e"}


def test_the_trimmed_library_serves_every_module_of_the_game(site):
    found = (it.name for it in pkgutil.walk_packages(spades.__path__, "spades.", onerror=str))
    modules = [name for name in found if name.split(".")[1] in ("app", "coach", "core", "players")]
    code = f"""
import collections, importlib, importlib.metadata, importlib.util, traceback
for name in {modules}:
    importlib.import_module(name)
try:
    collections.Counter("aab").most_comon(1)
except AttributeError:
    print(traceback.format_exc().endswith("Did you mean: 'most_common'?\\n"))
print(collections.Counter("aab").most_common(1), importlib.util.find_spec("unittest"))
print(importlib.metadata.distribution("spades").read_text("INSTALLER"))
"""
    assert "spades.app.entry" in modules
    assert run_in_pyodide(site, code).splitlines() == ["True", "[('a', 2)] None", "micropip"]


def test_style_sheets_are_joined_in_the_order_linked():
    links = b'<link rel="stylesheet" href="b.css" />\n<link rel="stylesheet" href="a.css" />\n</head>'
    assert with_styles_joined({"index.html": links, "a.css": b"a {}", "b.css": b"b {}"}) == {
        "index.html": b'<link rel="stylesheet" href="styles.css"></head>',
        "styles.css": b"b {}\na {}",
    }


def test_a_sprite_moves_into_the_page():
    page = {"index.html": b"<p><!-- include art/a.svg --></p>"}
    assert with_sprites_included(page | {"art/a.svg": b"<svg/>"}) == {"index.html": b"<p><svg/></p>"}
    with pytest.raises(BuildError, match=r"needs art/a\.svg, which does not exist"):
        with_sprites_included(page)


def test_comments_go_but_code_strings_and_line_numbers_stay():
    code = b'// A `note\n/**\n * @param x\n */\n  /* a */ go("//"); /* b */\n  end();'
    text = b"const text = `\n  // kept\n`;"
    assert without_comments({"a.js": code, "b.js": text, "c.txt": code}) == {
        "a.js": b'\n\n\n\n/* a */ go("//"); /* b */\nend();',
        "b.js": text,
        "c.txt": code,
    }
