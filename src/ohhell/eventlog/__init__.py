"""A game as a log of events: what a table and a pad have in common. No I/O, threads or clock."""
