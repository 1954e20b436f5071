"""The network: what it is shown, its forward pass, and the games that it learns from."""
