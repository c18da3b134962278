"""Jester's pictures."""
