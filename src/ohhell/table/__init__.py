"""A table's state, commands, events and views. No I/O, threads, clock or database."""
