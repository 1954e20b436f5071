"""A dealt game, from the cut to the last trick."""
