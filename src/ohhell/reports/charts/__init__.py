"""The charts of the one-card round."""
