"""A short game with its review, in which Ann, Ben and Cy each bid too high."""

import json

from tests.support import SAMPLES

SAMPLE = json.loads((SAMPLES / "review-version-2.json").read_text("utf-8"))
RECORD, STORED, SHOWN = SAMPLE["record"], SAMPLE["stored"], SAMPLE["shown"]


def _without_stand_ins(keys):
    return {key: value for key, value in keys.items() if key != "stand_in_moves"}


RELEASED = _without_stand_ins(SHOWN) | {"players": list(map(_without_stand_ins, SHOWN["players"]))}
"""As release 0.1.0 stored it."""
