"""How moves are acted out."""
