import json
import shlex
import sys
from random import Random

import psutil
import pytest

from ohhell.arena.verdict import error_of_mean, sequential_verdict
from ohhell.engine.network.weights import SHIPPED
from tests.support import OHHELL, SAMPLES, ohhell, refusal
from tests.support.server import until


@pytest.fixture
def short(tmp_path):
    (tmp_path / "short.toml").write_text("schedule = [3, 4]")
    return ("--rules", tmp_path / "short.toml", "--json")


def match(*arguments):
    result = ohhell("arena", *arguments)
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    for side in (report, report["opponent"]):
        assert side.pop("seconds_per_move")["slowest"] > 0
    return report


def test_a_seed_gives_the_same_match_with_any_number_of_workers(short):
    one, three = (match("master", "novice", *short, "--games", 3, "--workers", n) for n in (1, 3))
    assert one == three


def test_a_bot_is_exactly_level_with_itself_through_the_protocol(short):
    report = match(f"exec:{shlex.join([*OHHELL, 'bot', 'steady'])}", "steady", *short, "--games", 2)
    assert (report["margin"], report["interval"], report["wins"]) == (0, [0, 0], 0.25)


def test_the_sequential_test_stops_once_it_is_settled(short):
    better = match("steady", "random", *short, "--games", 500, "--sequential", 3, "--workers", 1)
    assert (better["verdict"], better["sets"] < 100, better["interval"][0] > 0) == (
        "better",
        True,
        True,
    )


def test_the_sequential_test_is_seldom_wrong():
    def verdict(true_margin, rng):
        margins = []
        while not (said := sequential_verdict(margins, 4)):
            margins.append(rng.gauss(true_margin, 9))
        return said

    assert [verdict(0, Random(seed)) for seed in range(100)].count("better") <= 10
    assert [verdict(4, Random(seed)) for seed in range(100)].count("better") >= 90


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (3, 4.303), (5, 2.776), (31, 2.042)])
def test_the_interval_follows_students_t(size, t):
    # One sample of `size` among zeros gives a standard error of exactly 1.
    assert error_of_mean([size] + [0] * (size - 1)) == pytest.approx(t, rel=0.01)


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("time.sleep(600)", "did not answer within 3 seconds"),
        ("os.close(1)", "stopped without answering"),
        ('print(\'{"move": "XX"}\', flush=True)', "made an illegal move"),
        ("print('hello', flush=True)", "gave no move"),
    ],
)
def test_a_bad_outside_bot_is_named_and_leaves_no_process_behind(tmp_path, behaviour, cause):
    (tmp_path / "bad.py").write_text(
        "import os, subprocess, sys, time\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time;time.sleep(99)'], stdout=2)\n"
        "open(sys.argv[0] + '.pids', 'a').write(f'{os.getpid()} {child.pid} ')\n"
        f"input()\n{behaviour}\ntime.sleep(600)\n"
    )
    command = shlex.join([sys.executable, str(tmp_path / "bad.py")])
    message = refusal("arena", f"exec:{command}", "random", "--games", 2, "--timeout", 3)
    assert "bad.py" in message and cause in message
    pids = {int(pid) for pid in (tmp_path / "bad.py.pids").read_text().split()}
    until(
        lambda: (
            not [
                p
                for p in psutil.process_iter(["status"])
                if p.pid in pids and p.info["status"] != "zombie"
            ]
        ),
        10,
    )


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_level_plays_with_the_weights_that_it_is_given(level, short):
    def against_novice(name):
        return match(name, "novice", *short, "--games", 2, "--workers", 1)

    other = against_novice(f"{level}:{SAMPLES / 'weights-format-2.npz'}")
    assert against_novice(f"{level}:{SHIPPED}") == against_novice(level) != other


def test_weights_that_cannot_be_read_stop_a_match_before_it_starts():
    assert "Cannot read" in refusal("arena", "master:missing.npz", "steady")
    assert "master:FILE.npz" in refusal("arena", "steady:weights.npz", "steady")
