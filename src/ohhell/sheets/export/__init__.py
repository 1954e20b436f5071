"""The sheets that we write."""
