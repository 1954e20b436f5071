"""Building the pocket app: the pages, this package and a Python for browsers, as static files."""
