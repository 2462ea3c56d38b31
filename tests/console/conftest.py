import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens an address in a new page, which may neither fail nor ask another server for anything."""
    pages, faults = [], []

    def visit(http, path="/", lang=None, width=1280):
        pages.append(page := browser.new_page(viewport={"width": width, "height": 760}))
        page.on("pageerror", faults.append)
        page.on("request", lambda it: it.url.startswith((f"{http.base_url}/", "blob:")) or faults.append(it.url))
        address, _, place = path.partition("#")
        page.goto(f"{http.base_url}{address}{f'?lang={lang}' if lang else ''}#{place}")
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []
