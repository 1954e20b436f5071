"""What the `ohhell` command offers: its subcommands, their flags, and the fields of `--json`."""

import json
import re

from tests.release.lists import NEEDS, fields
from tests.support import SAMPLES, ohhell

RECORD, PAPER = SAMPLES / "record-format-1.json", SAMPLES / "sheets" / "paper.csv"
# Only a move that is marked has every field, and any coach must mark a hopeless bid.
BLUNDER = SAMPLES / "record-with-a-blunder.json"
POSITION = json.loads((SAMPLES / "positions.jsonl").read_text().splitlines()[0])["position"]

WITH_JSON = (
    "rules",
    "rules plump --players 5",
    "odds 5D --players 4 --lead",
    "odds 5D --players 3 --seat 1 --bids 0 --scores 100,105,80 --turned 8S",
    "odds --sees 5D,KS --players 3 --seat 0 --trump spades --rules blackout",
    "odds --table --players 3-4",
    "advise AS,KH --players 3 --turned 8S --bids 0,0,1 --played 5D,9D --seed 1",
    "advise AS,2H --players 3 --trump S --bids 1,0 --scores 10,20,30 --to-come 1",
    "play --auto --players 3 --bots novice --seed 1",
    "replay RECORD",
    "review RECORD --seed 1",
    "import RECORD PAPER --rename Cy=Cyrus --yes",
    "history",
    "history --people",
    "stats",
    "stats --player Ann --no-bots",
    "stats --save-season Ever --from 2000-01-01 --to 2999-12-31 --least-games 1",
    "stats --seasons",
    "arena novice random --games 2 --players 3 --rules oh-heck --workers 1",
    "arena steady random --games 2 --rules oh-heck --workers 1 --sequential 1 --to-win",
)


def printed(*arguments, **options):
    result = ohhell(*arguments, **options)
    assert result.returncode == 0, f"{arguments}: {result.stderr}"
    return result.stdout


def printed_json(*arguments):
    return json.loads(printed(*arguments, "--json"))


def flags():
    overview = printed("--help")
    names = re.findall(r"^  (\w+)  ", overview.partition("Commands:")[2], re.MULTILINE)
    helps = {f"ohhell {name}": printed(name, "--help") for name in names}
    return {name: _read_help(text) for name, text in ({"ohhell": overview} | helps).items()}


def _read_help(text):
    facts = set()
    for place, (_, notes) in enumerate(_entries(text, "Arguments")):
        facts.add(f"takes argument {place}")
        facts |= {f"{NEEDS}argument {place}"} if "[required]" in notes else set()
    for heading, notes in _entries(text, "Options"):
        spellings = re.findall(r"(?<!\S)--?[a-z][\w-]*", heading)
        value = "" if heading.endswith(spellings[-1]) else " VALUE"
        facts |= {f"takes {flag}{value}" for flag in spellings}
        flag = next(each for each in spellings if each.startswith("--"))
        facts |= {NEEDS + flag} if "required]" in notes else set()
        # The number of workers follows the computer's cores.
        if (default := re.search(r"\[default: ([^];]*)", notes)) and flag != "--workers":
            facts.add(f"{flag} = {default[1]}")
    return facts


def _entries(text, section):
    body = text.partition(f"\n{section}:\n")[2].partition("\n\n")[0]
    for entry in filter(None, re.split(r"(?:^|\n)  (?=\S)", body)):
        heading, _, notes = entry.replace("\n", "  ").partition("  ")
        yield heading, " ".join(notes.split())


def outputs(data_folder):
    found = {}
    for line in WITH_JSON:
        files = {"RECORD": BLUNDER if line.startswith("review") else RECORD, "PAPER": PAPER}
        words = (files.get(word, word) for word in line.split())
        found[f"{line} --json"] = fields(printed_json(*words, "--data", data_folder))
    answers = printed("bot", "steady", typed=f"{json.dumps(POSITION)}\n{{}}\n").splitlines()
    return found | {"bot steady": fields([json.loads(answer) for answer in answers])}
