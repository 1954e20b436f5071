"""Putting the site into a folder, in place of an earlier build."""

import shutil
from pathlib import Path

from ohhell.core.errors import OhHellError
from ohhell.formats import files
from ohhell.formats.files import cannot_write
from ohhell.site.layout import BUILD_FOLDER, SERVICE_WORKER, site_files
from ohhell.site.tools import Tools
from ohhell.text.message import Message


def write_site(folder: Path) -> int:
    """Gives its size in bytes. Files that no build made are left as they are."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = [each for each in folder.iterdir() if BUILD_FOLDER.fullmatch(each.name)]
        _check_is_ours(folder, has_a_build=bool(earlier))
        (tools := Tools()).fetch()
        site = site_files(tools)
        for path, content in site.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            files.write_bytes(folder / path, content)
        for build in earlier:
            if not next(iter(site)).startswith(build.name):
                shutil.rmtree(build)
    except OSError as error:
        raise OhHellError(cannot_write(error.filename or folder, error)) from None
    return sum(map(len, site.values()))


def _check_is_ours(folder: Path, *, has_a_build: bool) -> None:
    for name in ("index.html", "manifest.json", SERVICE_WORKER):
        if (folder / name).exists() and not has_a_build:
            raise OhHellError(
                Message(
                    "another_site_there",
                    "{folder} has another site's {name}. Choose an empty folder.",
                    folder=folder,
                    name=name,
                )
            )
