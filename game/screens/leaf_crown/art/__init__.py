"""Leaf Crown's pictures."""
