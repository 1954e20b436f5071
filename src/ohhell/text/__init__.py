"""Messages, and the pieces of language that they are made from."""
