import dataclasses
import pickle
from random import Random

import pytest

from ohhell import Rules, Sheet
from ohhell.core.pile import Pile


@pytest.mark.parametrize("most", [3, 70, 5000])
def test_a_pile_holds_what_a_tuple_would_and_earlier_ones_never_change(most):
    rng, pile, items, seen = Random(most), Pile(), (), []
    for item in range(2000):
        chance = rng.random()
        if chance < 0.75 or not items:
            pile, items = pile.plus(item, most), (*items, item)[-most:]
        elif chance < 0.98:
            pile, items = pile.without_last(), items[:-1]
        else:
            at = rng.randrange(len(items))
            pile, items = pile.spliced(at, (item,)), (*items[:at], item, *items[at + 1 :])
        seen.append((pile, items))
    for pile, items in seen[::7]:
        assert (pile.whole(), pile.size, pile) == (items, len(items), Pile(items))
        assert tuple(pile[at] for at in range(-pile.size, pile.size)) == items * 2
        for outside in (pile.size, -pile.size - 1):
            with pytest.raises(IndexError):
                pile[outside]


def test_a_sheet_written_line_by_line_is_like_one_given_all_its_lines():
    blank = Sheet.blank(Rules(), ["Ann", "Ben", "Cy"]).rescheduled([1] * 100)
    line = dataclasses.replace(blank.next_line(), bids=(1, 1, 0), tricks=(1, 0, 0))
    given = dataclasses.replace(blank, lines=(line,) * 100)

    def written():
        sheet = blank
        for _ in range(100):
            sheet = sheet.with_line(line)
        return sheet

    for look in (hash, repr, dataclasses.replace, lambda each: (each.lines, each.totals)):
        assert look(written()) == look(given)
    assert pickle.loads(pickle.dumps(written())) == given
    assert written().corrected(-1, line).lines == given.lines
    assert written().replace(lines=()).totals == (0, 0, 0)
