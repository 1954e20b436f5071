"""Aids to bidding, by simulation: the two-card chart, and the guide for more cards."""
