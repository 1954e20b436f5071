"""Where the games are kept."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ohhell.cli.extras import needs_extra

if TYPE_CHECKING:
    from ohhell.services.container import Services


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(
        os.environ.get("OHHELL_DATA") or user_data_path("ohhell", appauthor=False)
    ).expanduser()


def has_database() -> bool:
    """So that a command which only looks need not make one."""
    from ohhell.storage.database import FILE_NAME

    return bool(os.environ.get("OHHELL_DATABASE")) or (data_folder() / FILE_NAME).exists()


def open_services(database: str | None = None) -> "Services":
    from ohhell.services.container import Services

    with needs_extra("postgresql", "psycopg"):
        return Services(data_folder(), database or os.environ.get("OHHELL_DATABASE"))
