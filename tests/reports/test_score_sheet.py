import io
from dataclasses import replace

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from ohhell import Rules
from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.core.sheet import Adjustment, Sheet
from ohhell.reports import lettering
from ohhell.reports.pdf import Pdf
from ohhell.reports.prints.score_sheet import blank_sheet_pdf, finished_sheet_pdf
from tests.support.games import NAMES
from tests.support.lob import fonts_are_embedded

SHORT = Rules().replace(schedule=[1, 2], trump=["hearts", "none"])


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pages(pdf)).split())


def says(pdf, text):
    """PDF readers guess at the spaces between cells."""
    return text.replace(" ", "") in words(pdf).replace(" ", "")


def played(sheet, bids, tricks, **more):
    return sheet.with_line(replace(sheet.next_line(), bids=bids, tricks=tricks, **more))


def one_round(*names):
    sheet = Sheet.blank(Rules().replace(schedule=[1]), names, 0)
    return Record(played(sheet, (1,) * len(names), (1,) + (0,) * (len(names) - 1)))


def test_a_finished_sheet_has_bids_totals_rings_and_the_winner(monkeypatch):
    rings = []
    monkeypatch.setattr(Pdf, "ring", lambda _, x, y, *__: rings.append((x, y)))
    sheet = played(Sheet.blank(SHORT, ["Ann", "Ben"], 0), (1, 1), (1, 0))
    pdf = finished_sheet_pdf(Record(played(sheet, (2, 1), (1, 1)), date="2024-03-01T20:00:00"))
    assert says(pdf, "Oh Hell, 2024-03-01 Ann wins with 12 points.")
    assert says(pdf, "1 1 ♥ Ann 1 11 1 0  2 2 none Ben 2 12 1 11  Total 12 11")
    assert says(pdf, "The totals, round by round")
    (ann, first), (ben, second) = rings
    assert ann < ben and first < second
    assert all(fonts_are_embedded(page) for page in pages(pdf))


def test_overruled_rounds_penalties_joiners_and_leavers_are_marked():
    sheet = Sheet.blank(SHORT, ["Ann", "Ben"], 0)
    sheet = played(sheet, (1, 0), (1, 0), adjustments=(Adjustment(1, -5, "revoked"),))
    pdf = finished_sheet_pdf(Record(played(sheet.joined("Cy", 7).reseated([1, 2]), (2, 2), (2, 0))))
    assert says(pdf, "1* 1 ♥ Ann 1 11 0 †5 –  2 2 none Ben – 2 17 2 7")
    assert says(pdf, "* Round 1 was overruled. The bids add up to the tricks")
    assert says(pdf, "† Round 1: Ben −5 (revoked).")
    assert says(pdf, "Cy started with a total of 7.")


def test_an_unfinished_game_has_no_winner_and_an_empty_cell_is_not_zero():
    sheet = Sheet.blank(SHORT, ["Ann", "Ben"], 0)
    assert says(finished_sheet_pdf(Record(sheet)), "Not finished: 0 rounds played.")
    pdf = finished_sheet_pdf(Record(played(sheet, (None, 1), (None, None))))
    assert says(pdf, "1 1 ♥ Ann 1 Total 0 0")
    assert "wins" not in words(pdf)


def test_a_blank_sheet_fills_in_cards_trump_and_dealer():
    pdf = blank_sheet_pdf(SHORT.replace(schedule=[1, 2, 3]), ["Ann", "", ""])
    assert says(pdf, "1 1 ♥ Ann  2 2 none No. 2  3 3 ♥ No. 3  Total")
    special = blank_sheet_pdf(SHORT.replace(blind_rounds=[1], multipliers={2: 3}), ["Ann", "Ben"])
    assert says(special, "1 1 ♥ blind Ann  2 ×3 2 none Ben  Total")


def test_two_decks_allow_bigger_hands():
    assert says(blank_sheet_pdf(Rules(), NAMES), "3 rounds for 20 players")
    assert says(blank_sheet_pdf(Rules(), NAMES, decks=2), "9 rounds for 20 players, with 2 decks")


@pytest.mark.parametrize(
    ("players", "paper", "size"), [(8, "a4", (595, 842)), (9, "letter", (792, 612))]
)
def test_a_big_table_turns_the_paper(players, paper, size):
    names = NAMES[:players]
    for pdf in (
        blank_sheet_pdf(SHORT, names, paper=paper),
        finished_sheet_pdf(one_round(*names), paper),
    ):
        box = pages(pdf)[0].mediabox
        assert (round(box.width), round(box.height)) == size


def test_a_long_game_repeats_the_names_on_each_page():
    first, second = pages(blank_sheet_pdf(Rules().replace(schedule=[1] * 50), ["Ann", "Ben"]))
    for page in first, second:
        assert "DealerAnnBen" in "".join(page.extract_text().split())
    assert "Page 2 of 2" in second.extract_text()


def test_names_stay_text():
    names = ["$x^2$", "\\frac{(", "Зоя", "W" * 40, "{nb}", "**Ann**"]
    pdf = finished_sheet_pdf(one_round(*names))
    assert all(says(pdf, name) for name in names)


@pytest.mark.parametrize("can_shape", [True, False])
def test_a_name_from_the_right_keeps_its_number_and_leaves_the_sentence_in_order(
    can_shape, monkeypatch
):
    monkeypatch.setattr("ohhell.reports.pdf._CAN_SHAPE", can_shape)
    with PdfDocument(finished_sheet_pdf(one_round("שרה 2", "Ben"))) as document:
        text = document[0].get_textpage()
        number, last, first, verb = (
            text.get_charbox(text.get_text_range().index(letter))[0] for letter in "2השw"
        )
    assert number < last < first < verb


def test_a_vowel_mark_leaves_an_arabic_name_joined():
    """Letters that stand alone are wider, and a mark takes no room."""
    pdf = Pdf(100, 100)
    pdf.add_page()
    assert pdf.measure("محمّد", 10) == pytest.approx(pdf.measure("محمد", 10))


def test_a_persian_non_joiner_is_not_printed_as_a_box():
    assert lettering.legible("علی\u200cرضا") == "علی\u200cرضا"


def test_a_letter_that_no_font_has_is_explained_and_does_not_stop_the_print():
    pdf = finished_sheet_pdf(one_round("Ann\U0010fffd", "Ben"))
    assert says(pdf, "Ann□ wins")
    assert says(pdf, "□ stands for a letter that no font on this computer can print.")


def test_an_installed_font_stands_in_for_ours():
    if lettering.legible("王") != "王":
        assert says(blank_sheet_pdf(SHORT, ["王 Li", "Ben"]), "□ Li")
        return
    pdf = blank_sheet_pdf(SHORT, ["王 Li", "Ben"])
    assert says(pdf, "王 Li")
    assert fonts_are_embedded(pages(pdf)[0])


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (["Ann"], {}, "2 to 20 players"),
        (["Ann", "ann"], {}, "Two players are called"),
        (["Ann", "Ben"], {"paper": "a3"}, "a4 or letter"),
        (["Ann", "Ben"], {"decks": 0}, "number of decks"),
    ],
)
def test_bad_input_is_refused(players, options, reason):
    with pytest.raises(OhHellError, match=reason):
        blank_sheet_pdf(SHORT, players, **options)
