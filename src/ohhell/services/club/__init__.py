"""Who the people in the games are, and their seasons."""
