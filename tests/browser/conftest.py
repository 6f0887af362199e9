import pytest
from playwright.sync_api import expect, sync_playwright

from support.site import Site
from tooling import chromium, server
from tooling.environment import DIST, NODE_MODULES

PATIENCE = 45_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium.launch_options())


@pytest.fixture(scope="session")
def address():
    assert (DIST / "index.html").exists(), "Run `python build.py` first."
    with server.serving({"/some/path/": DIST, "/stock/": NODE_MODULES / "pyodide"}) as origin:
        yield f"{origin}/some/path/"


@pytest.fixture
def visit(browser, address):
    """Opens the page. Any uncaught error, policy violation or outside request fails the test."""
    contexts, faults = [], []

    def opener(fragment="", *, context=None, url=address, prepare=None, **options):
        if context is None:
            defaults = {"locale": "en", "service_workers": "block", "reduced_motion": "reduce"}
            context = browser.new_context(**defaults | options)
            context.set_default_timeout(PATIENCE)
            contexts.append(context)
        page = context.new_page()
        local = ("http://127.0.0.1:", "data:", "blob:", "file:")
        page.on("pageerror", faults.append)
        page.on("request", lambda each: each.url.startswith(local) or faults.append(each.url))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        if prepare:
            prepare(page)
        page.goto(url + fragment)
        return Site(page)

    yield opener
    for context in contexts:
        context.close()
    assert faults == []
