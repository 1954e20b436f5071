"""Figures over many games. docs/statistics.md says what each one means."""

from ohhell.stats.library import statistics

__all__ = ["statistics"]
