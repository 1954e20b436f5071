"""Games in which everyone gets the same cards."""
