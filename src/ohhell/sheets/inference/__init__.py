"""From a player's cells to bids, tricks and a scoring."""
