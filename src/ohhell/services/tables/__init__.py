"""Playing at a table, with the bots and the clocks that keep it going."""
