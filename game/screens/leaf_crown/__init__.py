"""The Leaf Crown table."""
