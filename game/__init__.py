"""Velvet Court. Only `game.rules` and its three game packages are public."""
