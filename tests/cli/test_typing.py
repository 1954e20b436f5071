"""What a person types at the terminal's prompts, in their own language."""

from functools import partial
from io import StringIO

import pytest
from rich.console import Console

from ohhell import Round, Rules
from ohhell.cli.terminal.asking import agrees, numbered_answer
from ohhell.cli.terminal.drawing import cards_text, move_text
from ohhell.cli.terminal.game.typed_moves import card_typed, move_typed
from ohhell.core.cards import EVERY_CARD, rank_letters
from ohhell.core.errors import IllegalMove
from ohhell.text.languages import codes, in_language
from ohhell.text.message import verbatim

OUT = Console(file=StringIO())


@pytest.mark.parametrize("code", codes())
def test_a_card_may_be_typed_as_it_is_drawn_or_offered_or_in_any_fixed_spelling(code):
    def spellings(card):
        drawn, offered = str(cards_text(OUT, [card])), str(rank_letters(card))
        fixed = [card, card.face, card if card.is_joker else card[::-1]]
        return {card_typed(each) for each in (drawn, offered, offered.lower(), *fixed)}

    for card in EVERY_CARD:
        assert in_language(code, partial(spellings, card)) == {card}


@pytest.mark.parametrize(
    ("code", "move", "shown"),
    [
        ("en", "TD", "10♦"),
        ("fr", "QH", "D♥"),
        ("nl", "KH", "H♥"),
        ("sv", "JS", "Kn♠"),
        ("nl", "HI", "HI"),
        ("de", "H", "Herz"),
        ("de", 0, "0"),
    ],
)
def test_a_move_is_shown_in_the_local_letters(code, move, shown):
    assert in_language(code, lambda: move_text(OUT, move)) == shown


def test_what_is_no_card_is_answered_with_a_local_example():
    dealt = Round.dealt(Rules(hook=False), ["QH", "2S"], turned="8S", dealer=1)
    position = dealt.bid(0).bid(0).position()
    assert in_language("fr", lambda: move_typed(position, "dh")) == "QH"
    with pytest.raises(IllegalMove, match=r"DH \(dame de cœur\)"):
        in_language("fr", lambda: move_typed(position, "dame"))


@pytest.mark.parametrize(
    ("code", "typed", "default", "answer", "offer"),
    [
        ("en", "\n", True, True, "[Y/n]"),
        ("en", "perhaps\nYes\n", False, True, "[y/N]"),
        ("fr", "o\n", False, True, "[o/N]"),
        ("fr", "y\n", False, True, "[o/N]"),
        ("es", "si\n", False, True, "[s/N]"),
        ("de", "nein\n", True, False, "[J/n]"),
    ],
)
def test_a_yes_or_a_no_is_taken_in_either_language(
    monkeypatch, capsys, code, typed, default, answer, offer
):
    monkeypatch.setattr("sys.stdin", StringIO(typed))
    assert in_language(code, lambda: agrees(verbatim("?"), default=default)) is answer
    assert offer in capsys.readouterr().out


def test_a_numbered_question_is_asked_until_it_is_answered(monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO("\n3\n2\n"))
    assert numbered_answer(verbatim("?"), [verbatim("a"), verbatim("b")]) == 1
