"""Teaching the network by self-play."""
