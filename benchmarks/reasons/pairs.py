"""Pairs of positions that differ in one thing: do the best moves' reasons differ, and name it?

python -m benchmarks.reasons.pairs [tuning|later] [-v]

A pair counts only where the best moves differ. `tuning` was used in writing the reasons, and
`later` was written afterwards.
"""

import re
import sys
import tomllib
from pathlib import Path

from ohhell import Rules, advise

USUAL = {"players": 4, "turned": "7C"}


def best(pair: dict, side: str):
    facts = USUAL | pair.get("both", {}) | pair[side]
    if "trump" in facts:
        del facts["turned"]
    rules = Rules.from_dict(facts.pop("rules", {}))
    return advise(facts.pop("hand"), rules=rules, **facts).moves[0]


def main(which: str = "tuning", verbose: str = "") -> None:
    pairs = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))[which]
    counted, differ, in_one, in_both = 0, 0, 0, 0
    for pair in pairs:
        one, other = best(pair, "one"), best(pair, "other")
        naming = sum(bool(re.search(pair["named"], each.reason)) for each in (one, other))
        verdict = "same move" if one.move == other.move else f"named in {naming}"
        if verbose or verdict in ("same move", "named in 0"):
            print(f"{pair['thing']}: {verdict}")
            print(*(f"  {each.move}: {each.reason}" for each in (one, other)), sep="\n")
        if one.move != other.move:
            counted += 1
            differ += one.reason != other.reason
            in_one, in_both = in_one + (naming > 0), in_both + (naming == 2)
    print(
        f"{counted} of {len(pairs)} pairs call for different moves. The reasons differ in {differ}."
    )
    print(f"The thing is named by one or both in {in_one}, and by both in {in_both}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
