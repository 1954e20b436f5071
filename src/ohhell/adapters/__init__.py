"""Bridges to other people's tools. docs/library/research.md says which modules are public."""
