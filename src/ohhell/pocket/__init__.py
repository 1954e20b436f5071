"""The pages' calls, answered inside a phone's browser by the same use cases as on a server."""
