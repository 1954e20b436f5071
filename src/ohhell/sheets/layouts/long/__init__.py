"""The layout with a row for each player in each round."""
