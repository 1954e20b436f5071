"""A public link for far-away friends, through a tunnel."""
