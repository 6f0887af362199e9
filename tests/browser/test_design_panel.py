from playwright.sync_api import expect

from support import brute
from support.cases import empty
from support.site import link


def test_what_if_shows_figures(visit):
    site = visit(link("queen", empty(4, 4)))
    site.press("Design", "Try every cell")
    site.hover(1, 1)
    maximum, count = brute.figures(["....", ".X..", "....", "...."], "queen")
    site.reads("what-if", f"with a pillar: {maximum} queens (now 4), {count} way")


def test_finding_printing_and_sharing_boards(visit):
    site = visit()
    site.press("Design", "Find boards")
    for label, value in (("Rows", 5), ("Columns", 5), ("Boards", 3)):
        site.fill(label, value)
    site.press("Search")
    site.reads("design-result", "Found 3 boards")
    site.page.get_by_test_id("designs").locator(".card").last.click()
    rows = site.rows()
    assert rows == rows[::-1]
    site.shows(brute.figures(rows.split("/"), "queen")[0], 1)

    site.page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')), null")
    site.press("Print with answer key")
    expect(site.page.locator(".printout h2")).to_have_text(["Queen Kingdom", "Answer key"])
    expect(site.page.locator(".printout canvas")).to_have_count(6)

    site.press("Copy a puzzle link")
    site.sees("Copied. This link works only on this computer.")
    shared = site.clipboard()
    site.fill("Pieces", 10)
    site.press("Search")
    site.sees("cannot be more than 9")
    site.page.goto(shared)
    site.reads("play-status", "0 queens placed")


def test_making_a_board_unique(visit):
    site = visit(link("queen", empty(6, 6)))
    site.press("Design", "Make unique", "Suggest pins")
    site.sees("With 1 more pin")
    site.press("Pin it")
    site.shows(6, 1)
