"""The charts of the one-card round, and of a game's totals."""
