"""One module for each command, with a function `run`: parse, call, print."""
