"""A game against bots, played line by line."""
