"""Score sheets in files: people's own, and the ones that we write. See docs/sheets.md."""

from ohhell.formats.records import LARGEST_FILE
from ohhell.sheets.export.writing import EXPORT_TYPES, write_games
from ohhell.sheets.found import Found
from ohhell.sheets.reading import read_games

__all__ = ["EXPORT_TYPES", "LARGEST_FILE", "Found", "read_games", "write_games"]
