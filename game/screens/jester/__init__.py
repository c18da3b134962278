"""The Jester table."""
