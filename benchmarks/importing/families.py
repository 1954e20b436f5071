"""How many made-up families' files come in right with no help. It needs LibreOffice.

python -m benchmarks.importing.families [COUNT] [FIRST_SEED]
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.sheets.made_up.families import FamilyFile, family_file

SAVED_AGAIN = 240
"""At most, of the workbooks."""


def save_again(files: dict[int, FamilyFile], suffix: str) -> None:
    """As LibreOffice saves them."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{seed}.{file.suffix}") for seed, file in files.items()]
        for path, file in zip(paths, files.values(), strict=True):
            path.write_bytes(file.data)
        convert = ["soffice", "--headless", "--convert-to", suffix, "--outdir", f"{folder}/saved"]
        subprocess.run([*convert, *paths], check=True, capture_output=True)
        for seed, file in files.items():
            file.data, file.suffix = Path(folder, "saved", f"{seed}.{suffix}").read_bytes(), suffix
            file.traits.append(f"LibreOffice {suffix}")


def main(count: int = 2000, first: int = 100_000) -> None:
    files = {seed: family_file(seed) for seed in range(first, first + count)}
    workbooks = [seed for seed, file in files.items() if file.suffix == "xlsx"][:SAVED_AGAIN]
    for at, suffix in enumerate(("xls", "xlsx", "ods")):
        save_again({seed: files[seed] for seed in workbooks[at::3]}, suffix)
    verdicts: Counter[str] = Counter()
    for seed, file in files.items():
        verdicts[verdict := file.verdict()] += 1
        if verdict != "right":
            print(seed, verdict, ", ".join(file.traits), flush=True)
    print(f"{count:,} files, {len(workbooks)} of them saved by LibreOffice: {dict(verdicts)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
