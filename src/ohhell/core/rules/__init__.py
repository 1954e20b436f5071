"""A family's house rules: the options, the scoring, and the value that holds them."""

from ohhell.core.rules.rule_set import Rules

__all__ = ["Rules"]
