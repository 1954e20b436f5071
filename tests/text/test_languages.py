import json
from io import BytesIO

import pytest
from babel.messages import Catalog
from pypdf import PdfReader

from ohhell import Card, Rules
from ohhell.core.cards import card_name, rank_letters, rank_name
from ohhell.formats import messages
from ohhell.odds.words import percent
from ohhell.reports.prints.rules_sheet import rules_sheet_pdf
from ohhell.text import quantities
from ohhell.text.languages import Language, codes, in_language, language_of
from ohhell.text.message import Message, dated, listed
from tests.browser.support.made_up_language import translations
from tests.support import SAMPLES, ohhell, refusal
from tests.support.server import heard


class WithForms(Language):
    def pgettext(self, context, message):
        return {
            "ace": "as|le=l’as",
            "king": "roi|le=le roi",
            "hearts": "cœur",
            "card": "{rank} de {suit}|le={rank:le} de {suit}",
            "one_and_another": "{first} et {last}",
            "wins": "{cards:Le}, {name:le}, {count:le}. {cards}.",
        }[context]


def test_a_translation_asks_for_a_form_and_a_list_hands_it_on():
    cards = listed(map(card_name, (Card("AH"), Card("KH"))))
    said = Message("wins", "", cards=cards, name="a|le=b", count=2).worded(WithForms())
    assert said == "L’as de cœur et le roi de cœur, a|le=b, 2. as de cœur et roi de cœur."


@pytest.mark.parametrize(
    ("items", "joiner", "said"),
    [
        (["Inés", "Ana"], "and", "Inés y Ana"),
        (["Ana", "Eva", "Íñigo"], "and", "Ana, Eva e Íñigo"),
        (["Ana", "Hilda"], "and", "Ana e Hilda"),
        (["Ana", "Hierro"], "and", "Ana y Hierro"),
        ([7, rank_name(6)], "or", "7 u ocho"),
        ([10, 11], "or", "10 u 11"),
        ([10, 110], "or", "10 o 110"),
    ],
)
def test_a_spanish_list_is_joined_to_suit_its_last_item(items, joiner, said):
    assert listed(items, joiner).worded(language_of("es")) == said


def test_numbers_dates_plurals_and_letters_are_the_languages_own():
    assert codes() == ["en", "de", "es", "fr", "nl", "ro", "sv"]
    french, german, romanian = map(language_of, ("fr", "de", "ro"))
    sizes = Message(
        "untranslated", "{count:,} {share:.1%} {file}", count=1234, share=0.5, file="a.b"
    )
    assert sizes.worded(german) == "1.234 50,0\xa0% a.b"
    assert (dated("2026-12-31").worded(french), str(dated("2026-12-31"))) == (
        "31 déc. 2026",
        "2026-12-31",
    )
    assert [quantities.points(n).worded(french) for n in (0, -5)] == ["0 point", "-5 points"]
    assert [quantities.points(n).worded(romanian) for n in (1, 2, 20)] == [
        "1 punct",
        "2 puncte",
        "20 de puncte",
    ]
    assert rank_letters("TJQK").worded(french) == "10VDR"
    stored = json.loads(json.dumps(messages.written(percent(0.125, 1))))
    assert messages.read(stored).worded(german) == "12,5\xa0%"


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("{name} deals.", "{name} donne.", None),
        ("{name} deals.", "", "no translation"),
        ("{name} dealt.", "{name} a donné.", "English has changed"),
        ("{name} deals.", "{nom} donne.", "places differ"),
        ("{name} deals.", "Il donne.", "places differ"),
        ("{name} deals.", "{name} donne.|le=Il donne.", "places differ"),
        ("{name} deals.", "{name:,} donne.", "places differ"),
        ("{name} deals.", "<b>{name}</b> donne.", "places differ"),
        ("{name} deals.", "{name donne.", "brace"),
        ("{name} deals.", "{name:le} donne.", "forms"),
    ],
)
def test_a_missing_outdated_or_unlike_translation_is_found(english, french, fault):
    now, old = Catalog(), Catalog(locale="fr")
    now.add("{name} deals.", context="deals")
    old.add(english, french, context="deals")
    faults = list(translations.faults_in(translations.in_step(now, old)))
    assert [fault in each for each in faults] == [True] * bool(fault)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("ja, EN;q=0.4, de-AT ; q=0.7", "de"),
        ("sv;q=0", "en"),
        ("../fr, *;q=x,;", "en"),
    ],
)
def test_a_refusal_is_in_the_language_asked_for_and_keeps_its_code(server, header, code):
    answer = server.get("/api/nowhere", headers={"Accept-Language": header}).json()
    wanted = Message("nothing_there", "There is nothing at that address.").worded(language_of(code))
    assert answer == {"detail": wanted, "code": "nothing_there"}


def test_a_socket_and_a_worker_each_answer_in_their_readers_language(server):
    ann = server.create(bots=["novice"] * 2, start=True)
    ann.send("schedule", to_come=[1])
    notice = Message("rounds_changed", "The host has changed the rounds to come.")
    question = {"card": "KH", "players": 4, "seat": 0}
    reasons = set()
    for code in ("ro", "en", "nl"):
        header = {"Accept-Language": code}
        with ann.live(additional_headers=ann.headers | header) as socket:
            assert heard(socket)["talk"][-1]["text"] == notice.worded(language_of(code))
        reasons.add(server.post("/api/odds", question, headers=header).json()["reason"])
    assert len(reasons) == 3


def test_a_stored_review_is_read_in_any_language():
    stored = json.loads((SAMPLES / "review-version-2.json").read_text("utf-8"))
    reason = messages.read(
        next(each["reason"] for each in stored["stored"]["decisions"] if each["reason"])
    )
    assert len({reason.worded(language_of(code)) for code in codes()}) == 7


def test_the_terminal_plays_in_french_and_its_json_keeps_its_keys():
    shown = ohhell("play", "--language", "fr_FR", "--seed", 1, typed="99\nquit\n").stdout
    assert "atout" in shown.lower() and "bid" not in shown.lower()
    english, german = (
        ohhell(*"odds KH --players 4 --lead --json".split(), *more).stdout
        for more in ([], ["--language=de"])
    )
    english, german = json.loads(english), json.loads(german)
    assert [key for key in english if english[key] != german[key]] == ["reason"]
    assert "fr" in refusal("rules", "--language", "klingon")


@pytest.mark.parametrize("code", codes())
def test_the_rules_fit_one_page_in_letters_that_print(code):
    pdf = in_language(code, lambda: rules_sheet_pdf(Rules.preset("romanian-whist"), 4))
    (page,) = PdfReader(BytesIO(pdf)).pages
    assert "□" not in page.extract_text()
