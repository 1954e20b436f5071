"""The table as company: what people and bots say, and the faces that they pull."""
