import pytest

from ohhell import InvalidRules, Rules
from ohhell.formats.rules_toml import rules_toml
from tests.support import refusal

KEY = ".".join("a" * 2000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{KEY} = 1", "8 parts"),
        (f"[{KEY}]", "8 parts"),
        (f"[[{KEY}]]", "8 parts"),
        (f"scoring = {{ {KEY} = 1 }}", "8 parts"),
        (KEY.replace(".", " .\t") + " = 1", "8 parts"),
        (KEY.replace("a", '"#\\""') + " = 1", "8 parts"),
        (KEY.replace("a", "'\"'") + " = 1", "8 parts"),
        (KEY.replace("a", "“ ”") + " = 1", "8 parts"),
        (f'# """\ngame_name = """a""""\n{KEY} = 1 # """', "8 parts"),
        (f"game_name = '''\\'''\n{KEY} = 1", "8 parts"),
        ("".join(f"[a{n}.b.c.d]\n" for n in range(5000)), "too many keys"),
        ("top = 0x" + "f" * 5000, "far too long"),
    ],
    ids=range(12),
)
def test_toml_that_would_cost_much_to_parse_is_refused(text, cause):
    with pytest.raises(InvalidRules, match=cause):
        Rules.from_toml(text)


def test_so_is_such_an_address(tmp_path):
    (tmp_path / "to.toml").write_text(f"{KEY} = 1")
    assert "8 parts" in refusal("postcard", "--to", tmp_path / "to.toml", "-o", tmp_path / "a.pdf")


@pytest.mark.parametrize("marks", ['""', "''", "“”", ['"""'] * 2, ["'''"] * 2])
def test_dots_in_text_and_comments_are_no_key(marks):
    name = KEY[:39]
    text = f"# {KEY * 100}\ngame_name = {name.join(marks)}\nscoring.made.points = 7"
    assert Rules.from_toml(text).game_name == name


def test_the_longest_rules_are_read():
    rules = Rules().replace(
        schedule=[10] * 200,
        trump=["diamonds"] * 200,
        top_trump=["diamonds"] * 200,
        round_trumps=dict.fromkeys(range(1, 201), "diamonds"),
        scoring={"special": dict.fromkeys(range(27), -10_000)},
    )
    assert Rules.from_toml(rules_toml(rules)) == rules
