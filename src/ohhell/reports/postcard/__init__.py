"""The postcard: its artwork, its addresses, and mailing it."""
