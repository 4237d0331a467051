import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

import reportgen

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium isn't installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def tab(browser):
    """A tab on which an error of script, or a file that doesn't load, fails the test."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(20_000)
    tab, errors = context.new_page(), []
    tab.on("pageerror", lambda error: errors.append(error))
    tab.on("response", lambda answer: answer.status >= 400 and errors.append(answer.url))
    yield tab
    context.close()
    assert errors == []


class _Silent(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def published(specs_folder, tmp_path_factory):
    """The shipped site under a sub-path, and beside it the pseudo-R² entry built alone."""
    root = tmp_path_factory.mktemp("published")
    reportgen.build(specs_folder, root / "sub/path", formats="html", strict=True)
    reportgen.build(specs_folder / "pseudo-r2.yaml", root / "alone", formats="html")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Silent, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield root, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
