from itertools import combinations

from ohhell.core.names import name_key

SPELLINGS = [
    *("Zo\u00eb", "Zoe\u0308", "ZO\u00cb", "Zoe", "Zo\u200b\u00eb", "\uff3a\uff4f\uff45"),
    *("O'Neil", "O\u2019NEIL", "Ann-Mai", "ann\u2013mai", "Ann Mai", " ann\u00a0 mai "),
    *("Stra\u00dfe", "STRASSE", "STRA\u1e9eE", "\u039d\u03af\u03ba\u03bf\u03c2"),
    *("\u039d\u038a\u039a\u039f\u03a3", "Il", "\u0131l", "\u0130l", "il"),
]


def test_the_pages_take_the_same_names_for_one_person_as_the_server_does(visit):
    keys = visit().evaluate(
        "async (names) => names.map((await import('/pages/shared/words/names.js')).nameKey)",
        SPELLINGS,
    )
    for (one, key), (other, others_key) in combinations(zip(SPELLINGS, keys, strict=True), 2):
        assert (key == others_key) == (name_key(one) == name_key(other)), (one, other)


def test_a_name_that_ends_in_a_stop_takes_no_second(visit):
    sentences = visit().evaluate(
        """async (names) => {
          const { say } = await import("/pages/shared/words/say.js");
          const { shortened } = await import("/pages/shared/words/names.js");
          return names.map((name) => say("x", "Pass it to {name}.", { name: shortened(name, 7) }));
        }""",
        ["Ann", "Tom Jr.", "Maximiliana"],
    )
    assert sentences == ["Pass it to Ann.", "Pass it to Tom Jr.", "Pass it to Maximi…"]
