"""Models of how other players bid and play."""
