"""The bidding charts, and the guide."""
