"""Other programs' JSON, which is read by its structure and laid out as a table."""
