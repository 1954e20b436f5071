"""What a person can learn from their errors: the kinds, their habits, and puzzles on them."""
