"""The shipped pages in Chromium."""

import re
from html import unescape
from urllib.parse import unquote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("shipped")
CLIPBOARD = "async (type) => (await (await navigator.clipboard.read())[0].getType(type)).text()"


@pytest.fixture
def visit(tab, published):
    def visit(address):
        tab.goto(f"{published[1]}/{address}")
        return tab

    return visit


def test_tabs_by_mouse_and_keyboard(visit):
    page = visit("alone/en/pseudo-r2.html")
    panel = page.get_by_role("tabpanel")
    expect(panel).to_contain_text("set.seed(181)")
    page.get_by_role("tab", name="Python").click()
    expect(panel).to_contain_text("pd.read_csv")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tab", name="R", exact=True)).to_be_focused()
    expect(panel).to_contain_text("glm(")


def test_copying_keeps_italics_and_code(visit):
    page = visit("alone/pl/pseudo-r2.html")
    page.locator(".rg-report .rg-copy").click()
    expect(page.locator(".rg-report .rg-copy")).to_have_text("Skopiowano")
    assert "<em>p</em>" in page.evaluate(CLIPBOARD, "text/html")
    assert "69.50" in page.evaluate(CLIPBOARD, "text/plain")
    panel = page.get_by_role("tabpanel")
    panel.get_by_role("button").click()
    assert page.evaluate(CLIPBOARD, "text/plain") == panel.locator("pre").first.text_content()


@pytest.mark.parametrize("folder", ["alone", "sub/path"])
def test_the_language_switch_stays_on_the_entry(visit, folder):
    page = visit(f"{folder}/pl/pseudo-r2.html")
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("h1")).to_contain_text("疑似決定係数")
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def test_everything_reads_without_javascript(browser, published):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto((published[0] / "alone/en/pseudo-r2.html").as_uri())
    text = page.locator("main").inner_text()
    assert "set.seed(181)" in text and "pd.read_csv" in text
    assert page.locator("button:visible").count() == 0


@pytest.mark.parametrize(
    ("address", "scheme"),
    [
        ("alone/pl/pseudo-r2.html", "light"),
        ("alone/en/pseudo-r2.html", "dark"),
        ("alone/ja/pseudo-r2.html", "light"),
        ("sub/path/index.html", "light"),
        ("sub/path/pl/index.html", "dark"),
        ("sub/path/ja/index.html", "light"),
        ("sub/path/en/odds-ratio.html", "light"),
        ("sub/path/pl/guide-ordinal-regression.html", "dark"),
        ("sub/path/ja/bayes-bmi.html", "light"),
    ],
)
def test_no_sideways_scroll_and_no_axe_violation(tab, visit, address, scheme):
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.emulate_media(color_scheme=scheme)
    page = visit(address)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    violations = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in violations] == []


def test_the_contents_follow_the_reader(tab, visit):
    tab.set_viewport_size({"width": 1400, "height": 800})
    page = visit("sub/path/en/bayes-bmi.html")
    link = page.locator(".rg-of-headings a").nth(4)
    link.click()
    expect(link).to_have_attribute("aria-current", "location")
    expect(link).to_be_in_viewport()


@pytest.mark.parametrize(
    ("language", "query", "first"),
    [
        ("pl", "iloraz szans", "odds-ratio"),
        ("pl", "ilorazu szans", "odds-ratio"),
        ("pl", "wspolczynnik determinacji", "r-squared"),
        ("en", "Odds Ratios", "odds-ratio"),
        ("en", "nagelkerke", "pseudo-r2"),
        ("ja", "疑似決定", "pseudo-r2"),
        ("ja", "交通手段", "pseudo-r2"),
        ("ja", "おっず比", "odds-ratio"),
    ],
)
def test_search(visit, language, query, first):
    page = visit(f"sub/path/{language}/index.html")
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".rg-results a").first).to_have_attribute("href", f"{first}.html")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"/sub/path/{language}/{first}.html$"))


def test_search_says_when_it_finds_nothing_and_its_results_are_accessible(visit):
    page = visit("sub/path/pl/pseudo-r2.html")
    page.get_by_role("searchbox").fill("<b>qqq(")
    expect(page.get_by_role("status")).to_have_text("Nic nie znaleziono")
    page.get_by_role("searchbox").fill("wiarygodnosc")
    expect(page.locator(".rg-results mark").first).to_contain_text("iarygodnoś")
    assert Axe().run(page, ".rg-masthead").response["violations"] == []


def test_the_site_has_no_dead_link_and_light_entries(published):
    site = published[0] / "sub/path"
    pages = {file: file.read_text("utf-8") for file in site.rglob("*.html")}
    assets = sum(file.stat().st_size for file in (site / "assets").iterdir())
    assert len(pages) > 3 * 26
    for file, html in pages.items():
        identifiers = re.findall(r' id="([^"]+)"', html)
        assert len(identifiers) == len(set(identifiers)), file
        for link in re.findall(
            r'<(?:a|link|script) [^>]*?(?:href|src)="(?!https?:|data:)([^"]*)"', html
        ):
            address, _, anchor = unquote(unescape(link)).partition("#")
            target = (file.parent / address).resolve() if address else file
            assert target.is_file() and (not anchor or f' id="{anchor}"' in pages[target]), (
                file,
                link,
            )
        if '<article class="rg-glossary">' in html:
            assert len(html.encode()) + assets < 300_000, file
