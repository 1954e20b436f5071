"""Pyodide, its wheels and esbuild: fetched once, against checksums, by the user's own settings."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from deno import find_deno_bin
from platformdirs import user_cache_path

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

HERE = Path(__file__).parent
PINS = "deno.json", "deno.lock", "wheels.txt", "bytecode.mjs", "bundle.mjs"
PLATFORM = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"
_PIP_DOWNLOAD = "-m", "pip", "download", "--no-deps", "--only-binary", ":all:", "--require-hashes"


class Tools:
    def __init__(self) -> None:
        pins = hashlib.sha256(b"".join((HERE / name).read_bytes() for name in PINS))
        cache = user_cache_path("ohhell", appauthor=False, ensure_exists=True)
        self.folder = cache / f"site-{pins.hexdigest()[:12]}"
        self.pyodide = self.folder / "node_modules" / "pyodide"
        self._compiled = self.folder / "compiled"

    def fetch(self) -> None:
        if self._compiled.exists():
            return
        # The folder appears whole or not at all, even if two builds start together.
        with tempfile.TemporaryDirectory(dir=self.folder.parent) as name:
            draft = Path(name, "tools")
            (draft / self._compiled.name).mkdir(parents=True)
            for pin in PINS:
                shutil.copyfile(HERE / pin, draft / pin)
            _run(draft, find_deno_bin(), "install", "--quiet")
            _run(draft, sys.executable, *_PIP_DOWNLOAD, *PLATFORM, "--quiet", "-r", "wheels.txt")
            with suppress(OSError):
                draft.rename(self.folder)

    def wheel(self, name: str) -> Path:
        return next(self.folder.glob(f"{name}-*.whl"))

    def bytecode(self, sources: Mapping[str, bytes]) -> dict[str, bytes]:
        """By path. What an earlier build compiled is not compiled again."""
        keys = {
            path: hashlib.sha256(path.encode() + source).hexdigest()
            for path, source in sources.items()
        }
        if new := {key: path for path, key in keys.items() if not (self._compiled / key).exists()}:
            with tempfile.TemporaryDirectory(dir=self.folder) as folder:
                Path(folder, "paths.json").write_text(json.dumps(new))
                for key, path in new.items():
                    Path(folder, f"{key}.py").write_bytes(sources[path])
                self._run_script("bytecode.mjs", folder)
                for key in new:
                    Path(folder, f"{key}.pyc").replace(self._compiled / key)
        return {path: (self._compiled / key).read_bytes() for path, key in keys.items()}

    def bundle(self, script: Path) -> bytes:
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            self._run_script("bundle.mjs", str(script), str(joined := Path(folder, "joined.js")))
            return joined.read_bytes()

    def _run_script(self, *arguments: str) -> None:
        allowed = (f"--allow-{each}" for each in ("read", "write", "env", "run", "sys"))
        _run(self.folder, find_deno_bin(), "run", "--cached-only", *allowed, *arguments)


def _run(folder: Path, *command: str) -> None:
    # Deno reads `.npmrc` itself, but npm's variables only in capitals.
    for_npm = {key.upper(): each for key, each in os.environ.items() if "npm_config" in key}
    for_deno = {"DENO_NO_UPDATE_CHECK": "1", "DENO_TLS_CA_STORE": "system,mozilla"}
    environment = for_deno | for_npm | {"NO_COLOR": "1", **os.environ}
    ran = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, errors="replace"
    )
    if ran.returncode:
        raise OhHellError(
            Message(
                "site_tool_failed",
                "Python for browsers could not be set up. It needs the internet, once.\n{said}",
                said="\n".join(ran.stderr.strip().splitlines()[-6:]),
            )
        )
