"""Asking the coach: advice, reviews, puzzles and lessons."""
