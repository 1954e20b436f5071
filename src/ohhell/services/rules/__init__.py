"""Choosing house rules, and saving them."""
