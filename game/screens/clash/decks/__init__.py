"""Decks of a player’s own: the list of them, the builder, and their links."""
