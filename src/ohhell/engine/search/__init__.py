"""Search: likely deals of the unseen cards, and each move played out on them."""
