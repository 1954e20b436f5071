class Overtaken(Exception):
    """Another writer got there first. Read again, and decide again."""
