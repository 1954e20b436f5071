"""Which addresses the server listens on."""
