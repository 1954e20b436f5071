"""Score sheets in files: people's own, and the ones that we write. See docs/sheets.md."""

from ohhell.formats.records import LARGEST_FILE
from ohhell.sheets.export.writing import EXPORT_TYPES, write_games
from ohhell.sheets.parsed_game import ParsedGame
from ohhell.sheets.reading import read_games

__all__ = ["EXPORT_TYPES", "LARGEST_FILE", "ParsedGame", "read_games", "write_games"]
