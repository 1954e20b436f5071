"""Layouts with the players side by side, and one row or several for each round."""
