"""From rows of text to each player's cells, round by round."""
