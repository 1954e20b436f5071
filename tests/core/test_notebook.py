from ohhell import Card, Hand, Round, Rules, Sheet, one_card_odds
from tests.support.games import random_game


def test_things_draw_themselves():
    assert ">10♦<" in Card("TD")._repr_html_()
    round_ = (
        Round.dealt(Rules(), ["AS 2H", "KH 9D"], turned="8S", dealer=1).bid(1).bid(0).play("2H")
    )
    assert all(face in round_._repr_html_() for face in ("A♠", "2♥", "K♥", "spades", "1 (dealer)"))
    position = round_.position()
    assert ">K♥<" in position.hand._repr_html_() == Hand.of("KH 9D")._repr_html_()
    assert ("K♥" in position._repr_html_(), "A♠" in position._repr_html_()) == (True, False)
    assert "<td>0</td><td>8.42</td>" in one_card_odds("5D", players=4, lead=True)._repr_html_()
    sheet = random_game(Rules(top=2), 3, 1).sheet
    assert all(f"· {total}<" in sheet._repr_html_() for total in sheet.totals)


def test_a_name_stays_text():
    assert "&lt;b&gt;Ann" in Sheet.blank(Rules(), ["<b>Ann", "Ben"])._repr_html_()
