import pytest


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("two-cards", {}, "two_cards_one_size"),
        ("two-cards", {"players": 4, "seat": -1}, "not_a_whole_number"),
        ("chart.pdf", {"players": 4, "cards": 3}, "no_chart_for_so_many"),
        ("postcard.pdf", {"seat": 1}, "seat_needs_two_cards"),
        ("guide", {"players": 0}, "wrong_player_count"),
        ("guide.pdf", {"trump": "stars"}, "not_a_suit"),
    ],
)
def test_a_bad_question_is_refused(server, route, body, code):
    answer = server.post(f"/api/odds/{route}", body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
