"""The preview of an import, on a phone."""

from playwright.sync_api import expect

from tests.sheets.made_up.files import as_csv, as_xlsx
from tests.sheets.support import SHEETS, edited, rows_of
from tests.support.browser import check_page
from tests.support.pocket import on_both

UNHEADED = b"Cards,Ann,,Ben,\n1,1,0,0,1\n2,1,2,1,0\n"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, content, name="games.csv"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Bring in an old score sheet").set_input_files(file)
    expect(page.get_by_role("group", name="Your cells")).to_be_visible(timeout=60_000)


def last_totals(page):
    return page.get_by_role("group", name="Score sheet").locator("tr:last-child .total")


@on_both
def test_a_question_is_answered_and_an_old_workbook_is_read_and_taken_back(history):
    page = history()
    choose(page, UNHEADED)
    expect(button(page, "Save to the history")).to_be_disabled()
    check_page(page)
    button(page, "Cell C2 is a bid").click()
    expect(button(page, "C Ann Bids")).to_be_visible()
    button(page, "Save to the history").click()
    expect(page.get_by_text("Added 1 game.")).to_be_visible()
    choose(page, (SHEETS / "hidden-tab.xls").read_bytes(), "old.xls")
    button(page, "Save to the history").click()
    expect(page.get_by_role("link", name="Idris won")).to_be_visible()
    button(page, "Take that import back").click()
    page.wait_for_timeout(600)  # Any sooner, and it would be half of a double tap.
    button(page, "Sure? Take that import back").click()
    expect(page.get_by_role("link", name="won")).to_have_count(1)
    choose(page, UNHEADED)
    expect(page.get_by_text("Your choices for the last file like this")).to_be_visible()


def test_numbers_with_no_names_come_in_by_their_columns(history):
    page = history()
    choose(page, b"11,0\n0,12\n13,0\n")
    expect(page.get_by_role("dialog")).to_contain_text("no players' names")
    for letter, name in (("A", "Ann"), ("B", "Ben")):
        button(page, f"{letter} Not read").click()
        page.get_by_label(f"Column {letter} is").select_option("Points")
        page.get_by_label("Which player is it for?").fill(name)
        page.keyboard.press("Enter")
    expect(last_totals(page)).to_have_text(["24", "12"])
    check_page(page)


def test_a_fixed_cell_shows_at_once_and_outlasts_closing_the_preview(history):
    page = history()
    choose(page, as_csv(edited("bid-and-tricks.csv", B4="lots")))
    expect(page.get_by_text("Cell B4 has 'lots'")).to_be_in_viewport()
    page.locator("td.doubtful", has_text="lots").click()
    page.get_by_label("Cell B4").fill("7")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Cell B4")).to_have_value("lots")
    page.get_by_label("Cell B4").fill(rows_of("bid-and-tricks.csv")[3][1])
    page.keyboard.press("Enter")
    expect(last_totals(page)).to_have_text(["66", "45", "45"])
    button(page, "Close").click()
    button(page, "Go on with games.csv").click()
    expect(last_totals(page)).to_have_text(["66", "45", "45"])


def test_pasted_cells_are_read_and_a_name_is_merged(history, server):
    server.bring_in(as_xlsx(rows_of("paper.csv")))
    page = history()
    cells = as_csv(rows_of("hard/dash-for-zero.csv"), "\t").decode().replace("Nora", "Bjorn")
    page.get_by_label("Or paste its cells here").fill(cells)
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Yes, save as").click()
    expect(page.get_by_role("columnheader", name="Björn", exact=True)).to_be_visible()
    button(page, "Save to the history").click()
    expect(page.get_by_role("link", name="Idris won")).to_contain_text("Björn")
