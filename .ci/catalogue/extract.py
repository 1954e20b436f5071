"""Gathers every message of the Python and the pages into the English catalogue.

python .ci/catalogue/extract.py            writes it
python .ci/catalogue/extract.py --check    fails if it is out of date
"""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parents[1] / "src" / "ohhell"
CATALOGUE = PACKAGE / "text" / "catalogues" / "en.pot"
HEADER = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
LITERALS = {"Message": 2, "Counted": 3}

faults: list[str] = []


class Entry(NamedTuple):
    file: str
    code: str
    template: str
    plural: str | None = None


def in_python() -> Iterator[Entry]:
    trees = {path: ast.parse(path.read_bytes()) for path in sorted(PACKAGE.rglob("*.py"))}
    refusals = _kinds_of("OhHellError", list(trees.values()))
    for path, tree in trees.items():
        file = path.relative_to(PACKAGE).as_posix()
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            name, place = getattr(call.func, "id", None), f"{file}:{call.lineno}"
            if name in refusals and call.args and _is_text(call.args[0]):
                faults.append(f"{place}: a refusal needs a Message, for its code.")
            if name not in LITERALS:
                continue
            texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
            if len(texts) == LITERALS[name]:
                _check_places(place, texts[1:], {each.arg for each in call.keywords})
                yield Entry(file, *texts)
            elif file != "text/message.py" and file != "formats/messages.py":
                faults.append(f"{place}: the code and the template must be literals.")


def in_pages() -> Iterator[Entry]:
    listed = subprocess.run(["node", HERE / "pages.mjs"], stdout=subprocess.PIPE)
    if listed.returncode:
        sys.exit(listed.returncode)
    return (Entry(**each) for each in json.loads(listed.stdout))


def _kinds_of(base: str, trees: list[ast.Module]) -> set[str]:
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    kinds, known = {base}, 0
    while known < (known := len(kinds)):
        kinds |= {each.name for each in classes if kinds & set(map(ast.unparse, each.bases))}
    return kinds


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr | ast.Constant)


def _check_places(place: str, templates: list[str], given: set[str | None]) -> None:
    """With no values, or with `**`, the places are filled elsewhere."""
    wanted = {name for each in templates for _, name, _, _ in Formatter().parse(each) if name}
    if given and None not in given and (missing := wanted - given):
        faults.append(f"{place}: no value is given for {sorted(missing)}.")


def _check_codes(entries: list[Entry]) -> None:
    first: dict[str, Entry] = {}
    for entry in entries:
        if (other := first.setdefault(entry.code, entry))[2:] != entry[2:]:
            faults.append(f"{entry.file}: {entry.code!r} has other words in {other.file}.")


def catalogue() -> bytes:
    python, gathered, written = list(in_python()), Catalog(), BytesIO()
    _check_codes(python)
    for file, code, template, plural in (*python, *in_pages()):
        words = (template, plural) if plural else template
        gathered.add(words, context=code, locations=[(file, None)])
    # With no line numbers and no date, it changes only when the words do.
    write_po(written, gathered, width=0, omit_header=True, sort_by_file=True)
    return HEADER + written.getvalue()


if __name__ == "__main__":
    fresh = catalogue()
    if faults:
        sys.exit("\n".join(faults))
    if "--check" not in sys.argv:
        CATALOGUE.write_bytes(fresh)
    elif CATALOGUE.read_bytes() != fresh:
        sys.exit("The catalogue is out of date. Run: python .ci/catalogue/extract.py")
