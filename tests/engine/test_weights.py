import io
import json
import zipfile
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from ohhell import OhHellError, Position
from ohhell.bots import expert, seeded
from ohhell.engine.network import layout
from ohhell.engine.network.weights import SHIPPED, VERSION, read_weights
from tests.support import SAMPLES

RELEASED = SAMPLES / "weights-format-1.npz"
SECOND_FORMAT = SAMPLES / "weights-format-2.npz"


def test_the_shipped_weights_describe_themselves_and_fit_in_a_phone():
    _, about = read_weights()
    assert (about.version, about.inputs) == (VERSION, layout.INPUTS)
    assert SHIPPED.stat().st_size < 3_000_000
    manual = (Path(__file__).parents[2] / "docs" / "library" / "training.md").read_text()
    assert about.trained_by and all(command in manual for command in about.trained_by)


def test_the_released_weights_make_the_released_moves():
    choose = seeded(partial(expert.choose, weights=RELEASED), 0)
    cases = map(json.loads, (SAMPLES / "weights-format-1-moves.jsonl").read_text().splitlines())
    same = [choose(Position.from_dict(case["position"])) == case["move"] for case in cases]
    assert sum(same) >= 0.97 * len(same) > 90  # Rounding can turn a near tie.


def test_a_file_with_fewer_groups_in_another_order_is_laid_out_by_name():
    weights, about = read_weights(SECOND_FORMAT)
    assert (about.inputs, about.outputs) == ({"spite": 1, "keen_behind": 4}, {"naming": 4})
    assert weights.first[[layout.SPITE, layout.KEEN_BEHIND, layout.FROM_TOP], 0].tolist() == [
        1,
        2,
        0,
    ]
    assert weights.last_bias[layout.NAMING_OF - 1 :][:6].tolist() == [0, 1, 2, 3, 4, 0]


def altered(about=None, **changes):
    arrays = dict(np.load(SECOND_FORMAT))
    arrays["about"] = json.dumps(json.loads(arrays["about"].item()) | (about or {})).encode()
    kept = {name: each for name, each in (arrays | changes).items() if each is not None}
    np.savez(file := io.BytesIO(), **kept)
    return file.getvalue()


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("first.npy", bytes(50_000_000))
    return file.getvalue()


def replaced(name, content):
    with zipfile.ZipFile(file := io.BytesIO(altered(**{name: None})), "a") as archive:
        archive.writestr(f"{name}.npy", content)
    return file.getvalue()


def without_description():
    arrays = dict(np.load(SECOND_FORMAT))
    del arrays["about"]
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


FAULTS = {
    "empty": (lambda: b"", "not a file of weights"),
    "cut short": (lambda: RELEASED.read_bytes()[:300_000], "damaged"),
    "not an array": (lambda: replaced("first", "text"), "not a file of weights"),
    "pickled": (lambda: altered(first=np.array([{}])), "not a file of weights"),
    "bomb": (bomb, "unpacks to more than 40 MB"),
    "newer": (lambda: altered({"version": 3}), "version 3, and this ohhell reads up to 2"),
    "garbled": (lambda: altered({"widths": "wide"}), "'about', cannot be read"),
    "unknown input": (lambda: altered({"inputs": {"moon": 5}}), "group 'moon', of 5"),
    "resized output": (lambda: altered({"outputs": {"naming": 5}}), "group 'naming', of 5"),
    "too wide": (lambda: altered({"widths": [2, 2000, 2]}), "1 to 1024 units"),
    "missing": (lambda: altered(third=None), "array 'third' of 2 × 2"),
    "misshapen": (lambda: altered(first=np.ones((6, 2))), "array 'first' of 5 × 2"),
    "not finite": (lambda: altered(last_bias=np.full(4, np.nan)), "'last_bias' of 4 finite"),
    "undescribed": (without_description, "array 'first' of 840 × 320"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_file_that_does_not_fit_is_refused_with_the_cause(fault, tmp_path):
    content, cause = FAULTS[fault]
    (path := tmp_path / "odd.npz").write_bytes(content())
    with pytest.raises(OhHellError, match=f"odd.npz. .*{cause}"):
        read_weights(path)
