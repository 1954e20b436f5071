"""Score sheets and rules, on paper."""
