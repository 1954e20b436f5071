"""A score pad's state, commands, events and view. No I/O, threads, clock or database."""
