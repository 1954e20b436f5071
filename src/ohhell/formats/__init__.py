"""Records, positions and rules as JSON and TOML. docs/formats.md describes each."""
