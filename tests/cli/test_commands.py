import json
import signal
import subprocess
from importlib.metadata import version

import pytest

from ohhell import Rules
from ohhell.formats.presets import all_presets
from tests.support import OHHELL, SAMPLES, ohhell, refusal

EVERY_ANSWER = "\n".join(
    ["0", "1", *(rank + suit for rank in "23456789TJQKA" for suit in "CDHS"), ""]
)


@pytest.mark.parametrize("preset", [preset.name for preset in all_presets()])
def test_a_seed_gives_the_same_game_twice_and_replay_accepts_it(preset, tmp_path):
    play = ("play", "--auto", "--seed", 1, "--json", "--rules", preset)
    record = ohhell(*play, PYTHONHASHSEED="1").stdout
    assert record == ohhell(*play, PYTHONHASHSEED="2").stdout
    assert json.loads(record)["finished"] and "date" not in json.loads(record)
    (tmp_path / "game.json").write_text(record)
    assert ohhell("replay", tmp_path / "game.json", "--json").stdout == record


def test_a_game_left_with_ctrl_c_is_resumed_and_names_show_as_typed(tmp_path):
    (tmp_path / "short.toml").write_text("schedule = [2, 2]")
    play = [*OHHELL, "play", "--name", "[red]<b>:cat:", "--rules", tmp_path / "short.toml"]
    with subprocess.Popen(
        play,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        # A shell has its background jobs ignore Ctrl-C, and they pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        hand = next(line for line in game.stdout if line.startswith("Your hand"))
        game.send_signal(signal.SIGINT)
        assert "ohhell play --resume" in game.stdout.read()
    resumed = ohhell("play", "--resume", typed=EVERY_ANSWER * 8)
    assert (resumed.returncode, hand in resumed.stdout) == (0, True)
    assert "[red]<b>:cat: bids" in resumed.stdout
    assert "no game to resume" in refusal("play", "--resume")


def test_the_terminal_gives_help_and_hints_and_lets_a_player_quit():
    played = ohhell("play", "--seed", 1, typed="?\nhint\nquit\n")
    assert (played.returncode, played.stdout.count("You can also type hint")) == (0, 2)
    assert "The coach would bid" in played.stdout


def test_rules_are_listed_explained_and_written_out(tmp_path):
    assert "Kachuful" in ohhell("rules").stdout
    assert (
        "19 rounds. Cards in hand: 1 up to 10, then 9 down to 1."
        in ohhell("rules", "family").stdout
    )
    assert json.loads(ohhell("rules", "oh-heck", "--players", 10, "--json").stdout)["schedule"] == [
        5,
        4,
        3,
        2,
        1,
    ]
    (tmp_path / "ours.toml").write_text(ohhell("rules", "nommy", "--toml").stdout, encoding="utf-8")
    assert Rules.load(tmp_path / "ours.toml") == Rules.preset("nomination-whist")


def test_the_bot_protocol_answers_every_line_and_survives_bad_ones():
    position = json.dumps(
        json.loads((SAMPLES / "positions.jsonl").read_text().splitlines()[1])["position"]
    )
    lines = [position, "{", "[" * 100_000, "x" * 1_500_000, '{"players": 3}', position]
    answers = [
        json.loads(line)
        for line in ohhell("bot", "steady", typed="\n".join(lines)).stdout.splitlines()
    ]
    assert answers[0] == answers[-1] == {"move": "KH"}
    assert [list(answer) for answer in answers[1:-1]] == [["error"]] * 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --auto --players 11", "2 to 10 players, not 11"),
        ("play --rules famly", "Did you mean 'family'"),
        ("play --rules nowhere.toml", "Cannot read nowhere.toml"),
        ("bot genius", "Choose from random"),
        ("replay nowhere.json", "Cannot read nowhere.json"),
        ("serve --no-open --port 0 --database nonsense", "database URL"),
        ("paly", "Did you mean 'play'"),
        ("play --players", "See: ohhell play --help"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    (line,) = refusal(*arguments.split()).splitlines()
    assert cause in line


def test_help_is_found_as_people_ask_for_it_and_is_not_cut_short():
    overview = ohhell("-h", COLUMNS="80").stdout.partition("Commands:")[2]
    assert "--language" in overview and "..." not in overview
    assert ohhell("help", "play").stdout.startswith("Usage: ohhell play")


def test_the_version_and_the_shells_completion():
    assert ohhell("--version").stdout == f"ohhell {version('ohhell')}\n"
    asking = {"_OHHELL_COMPLETE": "complete_bash", "COMP_WORDS": "ohhell re", "COMP_CWORD": "1"}
    assert ohhell(**asking).stdout.split() == ["review", "replay", "restore"]
